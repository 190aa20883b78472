//! Leaves decoding to the browser, and downsampling to the graphics card.

use std::io;

use fairground_platform::{
    Platform,
    browser::{self, MediaLoader},
};
use fyrox_graphics::{error::FrameworkError, gpu_texture::GpuTexture, server::GraphicsServer};
use glam::UVec2;
use web_sys::ImageBitmap;

use super::AtlasKey;
use crate::render::{gl, opacity_map::OpacityMap};

/// The atlases that are on their way.
pub struct AtlasLoader(MediaLoader<AtlasKey, ImageBitmap>);

impl AtlasLoader {
    pub(super) fn new(_: &Platform) -> Self {
        Self(MediaLoader::default())
    }

    /// Starts on an atlas, unless it is on its way already. Says whether it did.
    pub(crate) fn request(&mut self, key @ (atlas, _): AtlasKey) -> bool {
        self.0.request(key, || browser::load_picture(&atlas.asset))
    }

    pub(crate) fn poll(&mut self) -> Option<(AtlasKey, io::Result<Image>)> {
        let (key @ (_, halvings), bitmap) = self.0.poll()?;
        Some((key, bitmap.map(|bitmap| Image { bitmap, halvings })))
    }
}

pub(crate) struct Image {
    bitmap: ImageBitmap,
    halvings: u8,
}

impl Image {
    /// Gives the texture, and how many texels it has. They cannot be read here, so none is known to be opaque.
    pub fn upload(
        self,
        server: &dyn GraphicsServer,
    ) -> Result<(GpuTexture, u32, OpacityMap), FrameworkError> {
        let (texture, texels) =
            (gl::create_texture(server, UVec2::ONE)?, self.bitmap.width() * self.bitmap.height());
        gl::write_bitmap(server, &texture, &self.bitmap, self.halvings);
        self.bitmap.close();
        Ok((texture, texels, OpacityMap::default()))
    }
}
