//! Linux, Windows and macOS: threads, real files, embedded assets and the devices.
#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the platform layer")]

mod audio;
mod clipboard;
mod clock;
mod file_dialogs;
mod file_system;
mod fonts;
mod gamepads;
mod jobs;
mod site_folder;
mod storage;
mod work_counter;

use std::{
    hash::{BuildHasher, RandomState},
    rc::Rc,
};

pub use audio::SystemAudio;
pub use clipboard::open_clipboard;
pub use clock::SystemClock;
pub use file_system::Disk;
pub use fonts::missing_glyphs;
pub use gamepads::{PadSource, system_pads};
pub use site_folder::SiteFolder;

use crate::api::{EmbeddedAssets, Platform, Storage};
use file_dialogs::SystemDialogs;
use fonts::SystemFonts;
use jobs::Threads;
use site_folder::QueuedSite;
use storage::StorageThread;
use work_counter::WorkCounter;

/// With the player's files where `disk` has them.
pub fn platform(disk: Disk) -> Platform {
    let storage = Storage::new(disk.home.clone(), Rc::new(StorageThread::spawn(disk.clone())));
    let work = WorkCounter::default();
    Platform {
        fonts: Rc::new(SystemFonts::new(work.clone())),
        jobs: Rc::new(Threads::new(disk, work)),
        dialogs: Rc::new(SystemDialogs { storage: storage.clone() }),
        site: Rc::new(QueuedSite { folder: SiteFolder::default(), storage: storage.clone() }),
        storage,
        clock: Rc::new(SystemClock),
        assets: Rc::new(EmbeddedAssets),
        random: Rc::new(random),
    }
}

fn random() -> u64 {
    // The standard library keys each of these from the system's randomness.
    RandomState::new().hash_one(())
}
