//! Turns baked atlases into textures, with the decoding done away from the frame.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod png_job;

use fairground_platform::Platform;
use fairground_ui::{
    common::art,
    draw::{Atlas, Canvas},
};

#[cfg(target_family = "wasm")]
pub use browser::AtlasLoader;
#[cfg(not(target_family = "wasm"))]
pub use png_job::AtlasLoader;

/// Particles and titles grow in every game, and loading their atlas at full size then would cost a few long frames.
const COMMON_FULL_SIZE: AtlasKey = (art::DOT.atlas, 0);

/// An atlas, and how often it is halved. Downsampling once, and not by mipmaps in each frame, spares software OpenGL
/// a second look-up for every pixel.
pub type AtlasKey = (&'static Atlas, u8);

/// A loader that has started on the atlases of the first frame. It needs no window.
pub fn preload(platform: &Platform, first_frame: &Canvas) -> AtlasLoader {
    let mut loader = AtlasLoader::new(platform);
    for key in first_frame.atlases().chain([COMMON_FULL_SIZE]) {
        loader.request(key);
    }
    loader
}
