//! Drawing, text, sound, input and widgets. Nothing here knows a game or a screen.

mod assets;
pub mod audio;
pub mod draw;
pub mod ease;
pub mod effects;
pub mod input;
pub mod letterbox;
pub mod shapes;
pub mod text;
pub mod widgets;

pub use assets::common;
pub use widgets::Ui;
