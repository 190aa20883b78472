//! Drawing: every picture is a list of textured quads, in the coordinates of the 1280×720 field.

mod canvas;
mod color;
pub(crate) mod glyphs;
mod list;
mod sprite;
mod viewport;

pub use canvas::{Canvas, Pen};
pub use color::Color;
pub use glyphs::{GLYPH_SHEET_SIDE, Glyphs};
pub use list::{Batch, DrawList, Texture, Vertex};
pub use sprite::{Sheet, Sprite, Stamp, cycle};
pub use viewport::Viewport;
