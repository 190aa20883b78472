//! Drawing: every picture is a list of textured quads, in the coordinates of the 1280×720 field.

mod canvas;
mod color;
pub(crate) mod coverage;
mod draw_list;
pub(crate) mod glyph_cache;
pub(crate) mod line_layout;
mod pictures;
mod quad;
mod sprite;
mod viewport;

pub use canvas::{Canvas, DrawState};
pub use color::Color;
pub use coverage::is_built_in;
pub use draw_list::{Batch, DrawList, Texture};
pub use glyph_cache::{GLYPH_ATLAS_SIDE, GlyphCache};
pub use line_layout::FontCache;
pub use pictures::{LoadedPicture, PictureCache, PictureKey, PictureUpload};
pub use quad::{Quad, Vertex};
pub use sprite::{Atlas, PlacedSprite, Sprite, cycle};
pub use viewport::Viewport;
