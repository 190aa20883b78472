//! All that differs between systems, as a few small traits. Nothing above this crate names a thread, a file or the
//! system's clock.
//!
//! A frame can only start work and poll it. A [`FileSystem`] is handed to jobs and to storage tasks alone, so no
//! frame can wait for a disk.

pub mod api;
#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod file_table;
#[cfg(not(target_family = "wasm"))]
pub mod memory;

pub use api::{
    Asset, AssetLoader, AudioDevice, AudioStream, Bytes, Clock, Decoder, FileDialogs, FileSystem, Fonts, Job,
    JobContext, JobServer, Metadata, Panicked, Pending, Platform, RunPicture, Shared, Sleep, Storage,
    SystemClipboard, TextRun, Worker, is_emoji, is_invisible,
};

/// Whether shortcuts are made with Cmd, as on Apple's keyboards.
pub fn has_command_key() -> bool {
    #[cfg(target_family = "wasm")]
    return browser::SERVICES.with(browser::Services::has_command_key);
    #[cfg(not(target_family = "wasm"))]
    cfg!(target_os = "macos")
}
