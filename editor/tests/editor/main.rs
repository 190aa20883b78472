//! Tests of the editor's plugin: levels as scenes, their files, and the real window.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")]
#![cfg(test)]

mod files;
mod scenes;
mod window;
#[path = "../../../executor/tests/program/x_server.rs"]
mod x_server;
