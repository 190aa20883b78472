//! The screens and the level editor: an [`App`] that takes events and fills a canvas, with no window.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

mod app;
mod archive;
mod arrivals;
pub mod assets;
mod bookmarks;
pub mod context;
mod device_input;
pub mod editor;
mod exports;
mod frame_pacer;
mod imports;
mod job_list;
pub mod jobs;
mod links;
mod pack_cover;
mod packs;
pub mod progress;
mod rewards;
mod router;
mod run;
mod screen_log;
pub mod screens;
mod sprite_benchmark;
#[cfg(test)]
mod tests;

pub use app::{App, Launch};
pub use frame_pacer::FramePacer;
pub use job_list::JOBS;
pub use screen_log::ScreenLog;
pub use sprite_benchmark::sprite_benchmark;
