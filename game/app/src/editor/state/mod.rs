//! What the editor holds from frame to frame. None of it takes events or draws.

mod brush;
mod camera;
mod field;
mod lists;
mod model;
mod removed_stamps;
mod status_line;
mod toolbox;

pub(super) use brush::Brush;
pub use brush::display_name;
pub(super) use camera::{Camera, MinimapLayout};
pub(super) use field::InputField;
pub(super) use lists::{ListId, Lists, ScrollArea, WORD_COLUMNS};
pub(super) use model::{InspectorPage, LOOP_RADIUS, Model};
pub use removed_stamps::RemovedStamps;
pub(super) use status_line::StatusLine;
pub(super) use toolbox::{Tool, Toolbox};
