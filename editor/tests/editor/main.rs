//! Tests of the editor's plugin: editing, its jobs and its files with no window, and then the real window.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")]
#![cfg(test)]

mod campaign;
mod editing;
mod editor_window;
mod files;
mod forms;
mod harness;
mod open_level;
mod pictures;
mod same_picture;
mod window;
#[path = "../../../executor/tests/program/x_server.rs"]
mod x_server;
