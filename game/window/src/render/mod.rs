//! Draws a canvas through Fyrox's graphics server.

mod atlas_loader;
mod batching;
mod damage;
mod gl;
mod occlusion;
mod opacity_map;
mod presenter;
mod quad_buffer;
mod quad_renderer;
mod regrouping;
mod render_target;
mod texture_cache;

pub use atlas_loader::{AtlasLoader, preload};
pub use presenter::Presenter;
pub use render_target::RenderTarget;

/// A browser draws on a graphics card, so it has no Mesa to suit. It pays for each call, and for work on its one thread.
const IS_TUNED_FOR_SOFTWARE: bool = !cfg!(target_family = "wasm");
