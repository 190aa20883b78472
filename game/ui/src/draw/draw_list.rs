//! A picture as the renderer takes it: textured quads, in order.

use fairground_rules::geometry::Rect;

use super::{Atlas, Quad, Vertex};

/// What quads are painted with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Texture {
    /// An atlas, halved in size this many times.
    Atlas(&'static Atlas, u8),
    /// The letters of the body font.
    Glyphs,
    /// A user's picture, by the id that it was uploaded with.
    Picture(u32),
    /// The static layer.
    StaticLayer,
}

/// Quads in a row that share a texture and a clip.
#[derive(PartialEq)]
pub struct Batch {
    /// What they are painted with.
    pub texture: Texture,
    /// The pixels that they may touch.
    pub clip: Rect,
    /// How many there are.
    pub quads: usize,
}

/// Quads, from the bottom of the picture to the top.
#[derive(Default, PartialEq)]
pub struct DrawList {
    /// The lowest first.
    pub quads: Vec<Quad>,
    /// Between them they take every quad, in order.
    pub batches: Vec<Batch>,
}

impl DrawList {
    /// The atlas of each batch that has one, and how often it is halved.
    pub fn atlases(&self) -> impl Iterator<Item = (&'static Atlas, u8)> {
        self.batches.iter().filter_map(|batch| match batch.texture {
            Texture::Atlas(atlas, halvings) => Some((atlas, halvings)),
            Texture::Glyphs | Texture::Picture(_) | Texture::StaticLayer => None,
        })
    }

    /// Four for each quad.
    pub fn vertices(&self) -> Vec<Vertex> {
        self.quads.iter().flat_map(Quad::vertices).collect()
    }

    /// Each batch, and the quads that it takes.
    pub fn batches_with_quads(&self) -> impl Iterator<Item = (&Batch, &[Quad])> {
        let mut rest: &[Quad] = &self.quads;
        self.batches.iter().map(move |batch| (batch, rest.split_off(..batch.quads).unwrap_or_default()))
    }

    /// Lays one more quad over the others.
    #[inline]
    pub fn push(&mut self, texture: Texture, clip: Rect, quad: Quad) {
        self.quads.push(quad);
        self.batch_last(1, texture, clip);
    }

    /// Puts the quads that were added last in a batch.
    #[inline(always)]
    pub(super) fn batch_last(&mut self, quads: usize, texture: Texture, clip: Rect) {
        match self.batches.last_mut() {
            _ if quads == 0 => {}
            Some(batch) if batch.texture == texture && batch.clip == clip => batch.quads += quads,
            _ => self.batches.push(Batch { texture, clip, quads }),
        }
    }

    /// Lays another list over this one.
    pub fn append(&mut self, above: Self) {
        self.quads.extend(above.quads);
        self.batches.extend(above.batches);
    }
}
