//! Reads and writes levels, replays and the player's saves, through the platform's files.
#![cfg_attr(
    test,
    allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")
)]

pub mod autosave;
pub mod backup;
mod built_in;
mod document;
pub mod files;
mod fingerprint;
pub mod imports;
pub mod level_worker;
pub mod levels;
pub mod library;
pub mod packs;
pub mod pictures;
pub mod recovery;
mod save_files;
mod saves;

pub use built_in::BuiltIn;
pub use document::Document;
pub use fingerprint::fingerprint;
pub use recovery::RecoveredLevel;
pub use save_files::{SaveFiles, SaveMessage, Stored};
pub use saves::Saves;
