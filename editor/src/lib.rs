//! The plugin that opens and saves levels in the Fyrox editor.
//!
//! A level opens as a [`scene`] of ordinary nodes, and that scene is all the state there is: whatever changes
//! it, the level is read back from it, and the problems, the picture and the forms follow from that.
//! The scene itself is never saved.

pub mod built_in_files;
mod commands;
mod launch;
pub mod level_file;
mod panels;
mod plugin;
pub mod scene;
mod tool;
mod viewport;
mod widgets;

pub use launch::launch;
