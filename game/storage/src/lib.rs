//! Reads and writes levels, replays and the player's saves, through the platform's files.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

mod built_in;
pub mod files;
pub mod levels;
mod saves;
pub mod store;

pub use built_in::BuiltIn;
pub use saves::{Stored, as_text};
pub use store::{Store, fingerprint};
