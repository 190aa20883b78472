//! The driver's copy of each atlas, made when it is first drawn and evicted to make room for others.

use std::cmp::Reverse;

use fairground_ui::draw::{Atlas, GLYPH_ATLAS_SIDE, GlyphCache, PictureCache, PictureUpload};
use fnv::FnvHashMap;
use fyrox_graphics::{error::FrameworkError, gpu_texture::GpuTexture, server::GraphicsServer};
use glam::UVec2;

use super::{
    atlas_loader::{AtlasKey, AtlasLoader},
    gl,
    opacity_map::OpacityMap,
};

/// Atlases that are out of use may take as many texels as the field has pixels, times this.
const SPARE_FIELDS: u32 = 4;
/// A sprite that is enlarged for fewer frames than this is not worth a finer atlas, which is four times as large.
const SUBSTITUTE_FRAMES: u64 = 20;

pub(super) struct TextureCache {
    atlases: FnvHashMap<AtlasKey, CachedAtlas>,
    /// For each atlas that has a substitute, the first and last of the latest frames in a row that asked for it.
    substituted: FnvHashMap<AtlasKey, (u64, u64)>,
    /// Those for want of which the last frame could not be drawn.
    awaited: Vec<AtlasKey>,
    pub glyphs: GpuTexture,
    pictures: FnvHashMap<u32, GpuTexture>,
    frame: u64,
    /// Rises whenever any texture changes.
    pub revision: u64,
}

struct CachedAtlas {
    texture: GpuTexture,
    texels: u32,
    opacity: OpacityMap,
    last_frame: u64,
}

/// Whether an atlas at another size may be substituted while the right one is decoded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fidelity {
    /// For a frame that draws a layer to keep. It begins a screen or a size of window, which should be sharp at once.
    Exact,
    /// For any other, so that a sprite which grows in the middle of play does not freeze the picture.
    Nearest,
}

impl TextureCache {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let glyphs = gl::create_texture(server, UVec2::splat(GLYPH_ATLAS_SIDE as u32))?;
        Ok(Self {
            atlases: FnvHashMap::default(),
            substituted: FnvHashMap::default(),
            awaited: Vec::new(),
            glyphs,
            pictures: FnvHashMap::default(),
            frame: 0,
            revision: 0,
        })
    }

    pub fn begin_frame(&mut self, server: &dyn GraphicsServer, glyphs: &mut GlyphCache) {
        self.substituted.retain(|_, &mut (_, last)| last == self.frame);
        self.frame += 1;
        if let Some(rows) = glyphs.changed_rows.take() {
            gl::write_rows(server, &self.glyphs, glyphs.texels.as_flattened(), GLYPH_ATLAS_SIDE, rows);
            self.revision += 1;
        }
    }

    /// Takes the users' pictures that have come, and drops those that made room for them.
    pub fn upload_pictures(
        &mut self,
        server: &dyn GraphicsServer,
        pictures: &mut PictureCache,
    ) -> Result<(), FrameworkError> {
        if !pictures.uploads.is_empty() {
            self.pictures.retain(|&id, _| pictures.holds(id));
        }
        for PictureUpload { id, size, texels } in pictures.uploads.drain(..) {
            let texture = gl::create_texture(server, size)?;
            gl::write_rows(server, &texture, &texels, size.x as usize, 0..size.y as usize);
            self.pictures.insert(id, texture);
            self.revision += 1;
        }
        Ok(())
    }

    /// The canvas draws only those that it has handed over. Were it wrong, any texture is better than a panic.
    pub fn picture(&self, id: u32) -> &GpuTexture {
        self.pictures.get(&id).unwrap_or(&self.glyphs)
    }

    /// One that [`Self::load`] has seen in this frame, or its substitute.
    pub fn atlas(&self, key: AtlasKey) -> &GpuTexture {
        &self.cached(key).texture
    }

    /// Of the same.
    pub fn opacity(&self, key: AtlasKey) -> &OpacityMap {
        &self.cached(key).opacity
    }

    fn cached(&self, key: AtlasKey) -> &CachedAtlas {
        &self.atlases[&nearest(&self.atlases, key).unwrap_or(key)]
    }

    /// Requests the atlases that this frame draws with, for a field of this size. Says whether it can be drawn.
    pub fn load(
        &mut self,
        server: &dyn GraphicsServer,
        loader: &mut AtlasLoader,
        keys: impl Iterator<Item = AtlasKey>,
        fidelity: Fidelity,
        size: UVec2,
    ) -> Result<bool, FrameworkError> {
        self.upload_decoded(server, loader)?;
        let (awaited_before, mut has_new_atlas) = (std::mem::take(&mut self.awaited), false);
        for key in keys {
            let found = nearest(&self.atlases, key);
            if let Some(cached) = found.and_then(|found| self.atlases.get_mut(&found)) {
                cached.last_frame = self.frame;
            }
            if found != Some(key) {
                let is_needed =
                    found.is_none() || fidelity == Fidelity::Exact || awaited_before.contains(&key);
                let (first, last) = self.substituted.entry(key).or_insert((self.frame, self.frame));
                *last = self.frame;
                if is_needed || *last - *first >= SUBSTITUTE_FRAMES {
                    has_new_atlas |= loader.request(key) && found.is_none();
                }
                self.awaited.extend(is_needed.then_some(key));
            }
        }
        // Only a wholly new atlas evicts others: that is a new screen, and not a pause in the use of a fine atlas.
        if has_new_atlas {
            self.evict_unused(SPARE_FIELDS.saturating_mul(size.element_product()));
        }
        Ok(self.awaited.is_empty())
    }

    /// Requests an atlas that is not there at any size. No frame waits for it.
    pub fn load_early(&mut self, loader: &mut AtlasLoader, key: AtlasKey) {
        if nearest(&self.atlases, key).is_none() {
            loader.request(key);
        }
    }

    /// Each atlas that is there, at any size.
    pub fn loaded(&self) -> impl Iterator<Item = &'static Atlas> {
        self.atlases.keys().map(|&(atlas, _)| atlas)
    }

    fn upload_decoded(
        &mut self,
        server: &dyn GraphicsServer,
        loader: &mut AtlasLoader,
    ) -> Result<(), FrameworkError> {
        while let Some((key @ (atlas, _), image)) = loader.poll() {
            let image = image.map_err(|error| {
                FrameworkError::Custom(format!("{} cannot be loaded: {error}", atlas.asset.path))
            })?;
            let (texture, texels, opacity) = image.upload(server)?;
            self.atlases.insert(key, CachedAtlas { texture, texels, opacity, last_frame: self.frame });
            self.revision += 1;
        }
        Ok(())
    }

    /// Keeps the latest of the atlases that are out of use, as far as they fit in so many texels.
    fn evict_unused(&mut self, mut room: u32) {
        let mut unused: Vec<(AtlasKey, CachedAtlas)> =
            self.atlases.extract_if(|_, loaded| loaded.last_frame < self.frame).collect();
        unused.sort_by_key(|(_, loaded)| Reverse(loaded.last_frame));
        let fits = |(_, loaded): &(AtlasKey, CachedAtlas)| {
            room.checked_sub(loaded.texels).map(|left| room = left).is_some()
        };
        self.atlases.extend(unused.into_iter().filter(fits));
    }
}

/// The loaded atlas that is most like the one wanted.
fn nearest(atlases: &FnvHashMap<AtlasKey, CachedAtlas>, (atlas, halvings): AtlasKey) -> Option<AtlasKey> {
    [halvings, 1, 0, 2].map(|halvings| (atlas, halvings)).into_iter().find(|key| atlases.contains_key(key))
}
