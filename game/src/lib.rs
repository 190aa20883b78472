//! The Fyrox plugin, which runs the game on the desktop. It is the only crate of the game that needs the whole engine.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

pub mod engine;
