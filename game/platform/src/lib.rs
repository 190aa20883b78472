//! All that differs between systems, as a few small traits. Nothing above this crate names a thread, a file or the
//! system's clock.
//!
//! A frame can only start work and poll it. A [`FileSystem`] is handed to jobs and to storage tasks alone, so no
//! frame can wait for a disk.

pub mod api;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod memory;

pub use api::{
    Asset, AssetLoader, AudioDevice, AudioStream, Bytes, Clock, Decoder, FileDialogs, FileSystem, Job,
    JobContext, Metadata, Panicked, Pending, Platform, Shared, Sleep, Storage, SystemClipboard, Worker,
};
