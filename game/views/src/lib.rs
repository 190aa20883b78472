//! How each game looks and sounds. A view draws a session, and knows no screen.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

pub mod api;
mod cadence;
pub mod catalogue;
mod celebration;
pub mod data;
mod host_card;
pub mod stalls;

pub use host_card::Dialogue;
