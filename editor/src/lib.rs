//! The plugin that makes levels and campaigns in the Fyrox editor.
//!
//! ```text
//! plugin ─► widgets ─► panels, forms ─► open_level, campaign ─► editing, files
//! ```
//!
//! A level's tab holds a draft, and no scene. The game's own views and renderer draw it into a texture, which the
//! editor shows. Only `plugin` and `widgets` know the engine.

pub mod campaign;
pub mod editing;
pub mod files;
pub mod forms;
mod launch;
pub mod open_level;
pub mod panels;
mod plugin;
mod widgets;

pub use launch::{launch, with_plugin, without_plugin};
