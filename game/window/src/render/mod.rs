//! Draws a canvas through Fyrox's graphics server.

mod batching;
mod decoding;
mod gl;
mod presenter;
mod quads;
mod render_target;
mod textures;

pub use decoding::{Decoding, Key};
pub use presenter::Presenter;
