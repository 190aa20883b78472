//! The driver's copy of each sheet, made when it is first drawn and dropped to make room for others.

use std::cmp::Reverse;

use fairground_ui::draw::{GLYPH_ATLAS_SIDE, GlyphCache};
use fnv::FnvHashMap;
use fyrox_graphics::{error::FrameworkError, gpu_texture::GpuTexture, server::GraphicsServer};
use glam::UVec2;

use super::{
    decoding::{Decoding, Key, Picture},
    gl,
};

/// Sheets that are out of use may take as many texels as the field has pixels, times this.
const SPARE_FIELDS: u32 = 4;
/// A sprite that swells for fewer frames than this is not worth a finer sheet, which is four times as large.
const PASSING_FRAMES: u64 = 20;

pub(super) struct Textures {
    atlases: FnvHashMap<Key, Loaded>,
    /// For each sheet that has a stand-in, the first and last of the latest frames in a row that asked for it.
    missed: FnvHashMap<Key, (u64, u64)>,
    decoding: Decoding,
    pub glyphs: GpuTexture,
    frame: u64,
}

struct Loaded {
    texture: GpuTexture,
    texels: u32,
    last_frame: u64,
}

/// Whether a sheet at another size may stand in while the right one is decoded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fidelity {
    /// For a frame that draws a layer to keep. It begins a screen or a size of window, which should be sharp at once.
    Exact,
    /// For any other, so that a sprite which swells in the middle of play does not stall it.
    Soon,
}

impl Textures {
    pub fn new(server: &dyn GraphicsServer, decoding: Decoding) -> Result<Self, FrameworkError> {
        let glyphs = gl::create_texture(server, UVec2::splat(GLYPH_ATLAS_SIDE as u32))?;
        Ok(Self { atlases: FnvHashMap::default(), missed: FnvHashMap::default(), decoding, glyphs, frame: 0 })
    }

    pub fn begin_frame(&mut self, server: &dyn GraphicsServer, glyphs: &mut GlyphCache) {
        self.missed.retain(|_, &mut (_, last)| last == self.frame);
        self.frame += 1;
        if let Some(rows) = glyphs.changed_rows.take() {
            gl::write_rows(server, &self.glyphs, glyphs.texels.as_flattened(), GLYPH_ATLAS_SIDE, rows);
        }
    }

    /// One that [`Self::load`] has seen in this frame, or its stand-in.
    pub fn atlas(&self, key: Key) -> &GpuTexture {
        &self.atlases[&nearest(&self.atlases, key).unwrap_or(key)].texture
    }

    /// Has ready every sheet that this frame draws with, for a field of this size.
    pub fn load(
        &mut self,
        server: &dyn GraphicsServer,
        keys: impl Iterator<Item = Key>,
        fidelity: Fidelity,
        size: UVec2,
    ) -> Result<(), FrameworkError> {
        let mut awaited: Vec<Key> = Vec::new();
        for key in keys {
            let found = nearest(&self.atlases, key);
            if let Some(loaded) = found.and_then(|found| self.atlases.get_mut(&found)) {
                loaded.last_frame = self.frame;
            }
            if found != Some(key) {
                let is_awaited = found.is_none() || fidelity == Fidelity::Exact;
                let (first, last) = self.missed.entry(key).or_insert((self.frame, self.frame));
                *last = self.frame;
                if is_awaited || *last - *first >= PASSING_FRAMES {
                    self.decoding.begin(key);
                }
                awaited.extend(is_awaited.then_some(key));
            }
        }
        // Only a wholly new sheet drops others: that is a new screen, and not a pause in the use of a fine sheet.
        if awaited.iter().any(|&key| nearest(&self.atlases, key).is_none()) {
            self.drop_idle(SPARE_FIELDS.saturating_mul(size.element_product()));
        }
        for (key, Picture { size, bytes }) in self.decoding.take(|key| awaited.contains(&key)) {
            let texture = gl::create_texture(server, size)?;
            gl::write_rows(server, &texture, &bytes, size.x as usize, 0..size.y as usize);
            self.atlases
                .insert(key, Loaded { texture, texels: size.element_product(), last_frame: self.frame });
        }
        Ok(())
    }

    /// Keeps the latest of the sheets that are out of use, as far as they fit in so many texels.
    fn drop_idle(&mut self, mut room: u32) {
        let mut idle: Vec<(Key, Loaded)> =
            self.atlases.extract_if(|_, loaded| loaded.last_frame < self.frame).collect();
        idle.sort_by_key(|(_, loaded)| Reverse(loaded.last_frame));
        let fits =
            |(_, loaded): &(Key, Loaded)| room.checked_sub(loaded.texels).map(|left| room = left).is_some();
        self.atlases.extend(idle.into_iter().filter(fits));
    }
}

/// The loaded sheet that is most like the one wanted.
fn nearest(atlases: &FnvHashMap<Key, Loaded>, (atlas, halvings): Key) -> Option<Key> {
    [halvings, 1, 0, 2].map(|halvings| (atlas, halvings)).into_iter().find(|key| atlases.contains_key(key))
}
