//! Where an atlas hides what lies behind it.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

/// For each block of an atlas, whether all of its texels are opaque. By default, none is.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OpacityMap {
    /// The atlas's size in blocks, of which the last may be cut short.
    size: Vec2,
    columns: usize,
    blocks: Vec<bool>,
}

impl OpacityMap {
    /// From RGBA texels, row by row.
    #[cfg(not(target_family = "wasm"))]
    pub fn of(size: UVec2, bytes: &[u8]) -> Self {
        /// Texels along a block.
        const BLOCK: usize = 2;
        let (width, columns) = (size.x as usize, (size.x as usize).div_ceil(BLOCK));
        let mut blocks = vec![true; columns * (size.y as usize).div_ceil(BLOCK)];
        for (index, row) in bytes.as_chunks::<4>().0.chunks(width).enumerate() {
            for (block, texels) in blocks[index / BLOCK * columns..].iter_mut().zip(row.chunks(BLOCK)) {
                *block = *block && texels.iter().all(|texel| texel[3] == u8::MAX);
            }
        }
        Self { size: size.as_vec2() / BLOCK as f32, columns, blocks }
    }

    /// The atlas reaches from 0 to 1.
    pub fn is_opaque_at(&self, place: Vec2) -> bool {
        let UVec2 { x, y } = (place * self.size).as_uvec2();
        (x as usize) < self.columns && self.blocks.get(y as usize * self.columns + x as usize) == Some(&true)
    }
}
