//! The Fyrox plugin, which runs the game on the desktop. It is the only crate of the game that needs the whole engine.

mod game_loop;
mod idle;
mod plugin;
mod stepped_clock;

pub use plugin::{Fairground, desktop_launch};
