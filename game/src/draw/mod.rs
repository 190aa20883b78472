//! Drawing: every picture is a list of textured quads, in the coordinates of the 1280×720 field.

mod canvas;
mod color;
mod glyphs;
mod list;
mod shapes;
mod sprite;
mod surround;
mod text;
mod viewport;

pub use canvas::{Canvas, Pen};
pub use color::Color;
pub(crate) use glyphs::{GLYPH_SHEET_SIDE, Glyphs};
pub use list::{Batch, DrawList, Texture, Vertex};
pub use shapes::Frame;
pub use sprite::{Sheet, Sprite, Stamp, cycle};
pub(crate) use surround::surround;
pub use text::Text;
pub use viewport::Viewport;
