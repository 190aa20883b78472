//! What the game uses, and the traits that each system implements.

mod asset_loader;
mod assets;
mod audio;
mod bytes;
mod clipboard;
mod clock;
mod file_dialogs;
mod file_system;
mod fonts;
mod job;
mod job_runner;
mod pending;
mod serde_arc;
mod site_files;
mod storage;
mod worker;

use std::rc::Rc;

pub use asset_loader::{AssetLoader, DecodeJob, Decoder};
pub use assets::{Asset, Assets, EmbeddedAssets};
pub use audio::{AudioCallback, AudioDevice, AudioStream};
pub use bytes::Bytes;
pub use clipboard::SystemClipboard;
pub use clock::{Clock, Sleep};
pub use file_dialogs::FileDialogs;
pub use file_system::{FileLock, FileSystem, Metadata};
pub use fonts::{Fonts, RunPicture, TextRun, is_emoji, is_invisible};
pub use job::{Job, JobContext, JobHost, Message, Panicked};
pub use job_runner::{Channel, Envelope, JobKind, JobRunner, JobServer, Jobs, Packet};
pub use pending::{Pending, Promise};
pub use serde_arc::Shared;
pub use site_files::SiteFiles;
#[cfg(not(target_family = "wasm"))]
pub(crate) use storage::run_task;
pub use storage::{Storage, StorageQueue, StorageTask};
pub use worker::Worker;

/// One system's implementations. Cloning it is cheap.
#[derive(Clone)]
pub struct Platform {
    /// Runs a [`Worker`]'s job.
    pub jobs: Rc<dyn Jobs>,
    /// The player's files.
    pub storage: Storage,
    /// The time.
    pub clock: Rc<dyn Clock>,
    /// The built-in art and sound.
    pub assets: Rc<dyn Assets>,
    /// For text that the built-in font cannot set.
    pub fonts: Rc<dyn Fonts>,
    /// Picks and downloads files.
    pub dialogs: Rc<dyn FileDialogs>,
    /// The browser version, from which a web page is made.
    pub site: Rc<dyn SiteFiles>,
    /// Gives a number that nobody can guess, for a seed, a salt or a file's name.
    pub random: Rc<dyn Fn() -> u64>,
}

impl Platform {
    /// Blocks until every job and storage task that has been started is done, where the system can.
    /// A [search](Job::IS_SEARCH) on a thread of its own is left to run.
    /// It is for starting up, quitting and tests, and never for a frame.
    pub fn wait_until_idle(&self) {
        self.jobs.wait_until_idle();
        self.storage.wait_until_idle();
    }
}
