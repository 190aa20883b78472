//! The game in a web page. The scripts in `site/` load this module, and call [`Game`] for each frame and for what
//! winit does not report.
#![cfg(target_family = "wasm")]

mod event_loop;
mod game;
mod game_loop;

pub use game::Game;
