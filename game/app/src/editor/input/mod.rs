//! Turns events into commands and gestures, and those into edits.

mod clipboard;
mod events;
mod execute;
mod gesture;
mod path_tool;
mod pointer;
mod text_entry;
mod touch;
mod workspace;

pub(super) use events::EventRouter;
pub(super) use execute::{go_to_problem, is_enabled};
pub(super) use gesture::{Gesture, ToolGesture};
pub(super) use workspace::Workspace;
