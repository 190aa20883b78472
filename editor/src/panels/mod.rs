//! The plugin's widgets: the Fairground panel, its part of the inspector, and its dialogs.

mod dialogs;
mod form;
mod inspector;
mod layout;
mod panel;
mod verdict;
pub mod widgets;

pub use dialogs::{Answer, Dialogs};
pub use form::Form;
pub use inspector::Inspector;
pub use layout::{dock, fold_3d_controls};
pub use panel::{Action, Panel};
