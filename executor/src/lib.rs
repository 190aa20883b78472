//! The players' program: its command line and its window.

pub mod arguments;
pub mod commands;
mod failure;
mod frame_times;
pub mod terminal;
mod time_limit;
pub mod window;

pub use failure::Failure;
