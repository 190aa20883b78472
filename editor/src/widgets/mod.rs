//! The plugin's part of the editor's interface: the windows of its panels, its form in the inspector, and its dialogs.

mod dialogs;
mod docking;
mod field_row;
mod inspector;
mod parts;
mod surfaces;

pub use dialogs::{Answer, DialogPurpose, Dialogs};
pub use docking::{SceneControls, dock};
pub use inspector::Inspector;
pub use parts::ui;
pub use surfaces::Surfaces;
