//! Reads and writes levels, replays and the player's saves, through the platform's files.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

pub mod autosave;
mod built_in;
mod document;
pub mod files;
pub mod level_worker;
pub mod levels;
pub mod library;
pub mod recovery;
mod saves;
pub mod store;

pub use built_in::BuiltIn;
pub use document::Document;
pub use recovery::RecoveredLevel;
pub use saves::{Stored, as_text};
pub use store::{Store, fingerprint};
