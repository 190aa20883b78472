//! Draws a canvas through Fyrox's graphics server.

mod atlas_loader;
mod batching;
mod gl;
mod presenter;
mod quad_buffer;
mod quad_renderer;
mod render_target;
mod texture_cache;

pub use atlas_loader::{AtlasLoader, preload};
pub use presenter::Presenter;
pub use render_target::RenderTarget;
