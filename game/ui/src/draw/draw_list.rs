//! A picture as the renderer takes it: textured quads, in order.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{Atlas, Color};

/// One corner of a quad.
#[derive(Clone, Copy)]
pub struct Vertex {
    /// Window pixels from the field's top left corner.
    pub position: Vec2,
    /// From 0 to 1 across the texture.
    pub texture_position: Vec2,
    /// Multiplies the texture.
    pub tint: Color,
}

/// What quads are painted with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Texture {
    /// An atlas, halved in size this many times.
    Atlas(&'static Atlas, u8),
    /// The letters of the body font.
    Glyphs,
    /// The static layer.
    StaticLayer,
}

/// Quads in a row that share a texture and a clip.
pub struct Batch {
    /// What they are painted with.
    pub texture: Texture,
    /// The pixels that they may touch.
    pub clip: Rect,
    /// Each clockwise from its top left.
    pub quads: usize,
}

/// Quads, from the bottom of the picture to the top.
#[derive(Default)]
pub struct DrawList {
    /// Four for each quad.
    pub vertices: Vec<Vertex>,
    /// Between them they take every quad, in order.
    pub batches: Vec<Batch>,
}

impl DrawList {
    /// The atlas of each batch that has one, and how often it is halved.
    pub fn atlases(&self) -> impl Iterator<Item = (&'static Atlas, u8)> {
        self.batches.iter().filter_map(|batch| match batch.texture {
            Texture::Atlas(atlas, halvings) => Some((atlas, halvings)),
            Texture::Glyphs | Texture::StaticLayer => None,
        })
    }

    /// Lays another list over this one.
    pub fn append(&mut self, above: Self) {
        self.vertices.extend(above.vertices);
        self.batches.extend(above.batches);
    }
}
