//! What is seen and done in the scene's own window.

mod camera;
mod mode;
mod overlay;
mod painter;
mod picking;
mod shaper;
mod tool;

pub use camera::Camera;
pub use mode::ShapeMode;
pub use overlay::Overlay;
pub use painter::Painter;
pub use shaper::{Pointer, Shaper};
pub use tool::Tool;
