//! Draws a canvas through Fyrox's graphics server.

mod atlas_decoder;
mod batching;
mod gl;
mod presenter;
mod quad_renderer;
mod render_target;
mod texture_cache;

pub use atlas_decoder::{AtlasDecoder, AtlasLoader, preload};
pub use presenter::Presenter;
