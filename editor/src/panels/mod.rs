//! The plugin's widgets: the Fairground panel, its part of the inspector, and its dialogs.

mod dialogs;
mod docking;
mod inspector;
mod inspector_form;
mod main_panel;
mod verdict_row;

pub use dialogs::{Answer, Dialogs};
pub use docking::{collapse_3d_controls, dock};
pub use inspector::Inspector;
pub use inspector_form::InspectorForm;
pub use main_panel::{MainPanel, PanelAction};
