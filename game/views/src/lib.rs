//! How each game looks and sounds. A view draws a session, and knows no screen.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

pub mod api;
pub mod assets;
pub mod backdrop;
pub mod celebration;
pub mod decorations;
mod footstep_timer;
mod mascot_dialog;
pub mod overlay;
pub mod prizes;
pub mod rides;
pub mod stalls;

pub use mascot_dialog::MascotDialog;
