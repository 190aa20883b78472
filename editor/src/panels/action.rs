//! What the buttons of the Fairground panel stand for.

use std::path::PathBuf;

use crate::{scene::SceneProblem, tool::Tool};

/// What the user asks for in the panel.
#[derive(Clone, PartialEq)]
pub enum PanelAction {
    New(&'static str),
    Open(PathBuf),
    Browse,
    Save,
    SaveAs,
    ShowAll,
    Choose(Tool),
    Show(SceneProblem),
}
