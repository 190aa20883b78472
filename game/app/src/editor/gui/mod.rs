//! Binds the shared widgets to the editor's commands.
//!
//! Showing a widget changes nothing. The next frame's events are matched against where it was, so that a frame
//! already shows what its events did.

mod builder;
mod panel_focus;
mod problem_style;
mod tooltip;

pub(super) use builder::Gui;
pub(super) use panel_focus::{Panel, PanelFocus};
pub(super) use problem_style::problem_tooltip;
pub use problem_style::{problem_icon, problem_summary};
pub(super) use tooltip::{Tooltip, draw_shortcut};
