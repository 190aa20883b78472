//! What is seen and done in the scene's own window.

mod camera;
mod gesture;
mod overlay;
mod pointer;
mod shape_mode;
mod shape_tool;
mod tile_painter;

pub use camera::Camera;
pub use overlay::Overlay;
pub use pointer::Pointer;
pub use shape_mode::ShapeMode;
pub use shape_tool::{Press, ShapeTool};
pub use tile_painter::TilePainter;
