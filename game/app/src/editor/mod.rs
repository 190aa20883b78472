//! The level editor. It is one editor for every game, driven by the game's declaration.
//!
//! ```text
//! events ─► input ─► state ─► viewport, panels ─► canvas, and the widgets for the next events (gui)
//!                      ├─► document   saves and autosaves
//!                      ├─► analysis   problems, overview, verdict
//!                      └─► ghost      a trail, and a session at any moment ─► playtest
//! ```
//!
//! `screen` owns the parts, and is the only module that knows them all.

mod analysis;
mod buttons;
mod commands;
mod document;
mod draw;
pub mod ghost;
mod gui;
pub mod guides;
mod help;
mod hints;
mod input;
mod layout;
pub mod level_drawing;
pub(crate) mod my_levels;
mod panels;
pub(crate) mod pictures;
mod playtest;
mod screen;
mod slider_scale;
pub mod stamps;
mod state;
#[cfg(test)]
mod tests;
mod timedemo;
mod viewport;

use std::path::PathBuf;

use fairground_rules::level::Declaration;

pub use document::LevelToEdit;
pub use ghost::rerun;
pub use gui::{problem_icon, problem_summary};
pub(crate) use screen::EditorSnapshot;
pub use state::display_name;
pub use timedemo::{ScriptStep, timedemo};
pub use viewport::ending_style;

use crate::context::{ScreenFactory, screen_factory};
use screen::Editor;

/// Opens the editor, and offers back any work on this level that was left unsaved.
pub fn open(level: LevelToEdit) -> ScreenFactory {
    screen_factory(|context| Editor::open(level, context))
}

/// Opens on the player's own levels, of one game or of all.
pub fn my_levels(game: Option<&'static Declaration>) -> ScreenFactory {
    screen_factory(move |context| my_levels::MyLevels::new(game, context))
}

/// Opens on My levels, and imports a file as if it had been dropped there.
pub fn import(file: PathBuf) -> ScreenFactory {
    screen_factory(|context| {
        context.imports.add_file(file);
        my_levels::MyLevels::new(None, context)
    })
}

/// Opens on one of the player's packs, by its manifest's file.
pub fn open_pack(file: PathBuf) -> ScreenFactory {
    screen_factory(|context| my_levels::pack_editor::PackEditor::new(Some(file), Vec::new(), context))
}
