//! A platform for tests, with no thread, disk or real time.
//!
//! Jobs, storage tasks, assets and fonts make progress only in [`Platform::wait_until_idle`], so a test decides what is
//! done between which frames. Messages cross as bytes, as they do in a browser.

mod audio;
mod clipboard;
mod clock;
mod file_dialogs;
mod file_system;
mod fonts;
mod jobs;
mod scheduler;
mod site_files;

use std::{cell::Cell, rc::Rc};

pub use audio::MemoryAudio;
pub use clipboard::MemoryClipboard;
pub use clock::ManualClock;
pub use file_dialogs::MemoryDialogs;
pub use file_system::MemoryFiles;
pub use site_files::MemorySite;

use crate::api::{FileSystem, Platform, Storage};
use scheduler::Scheduler;

/// One simulated machine. Its files and its clock outlast any program that runs on it.
#[derive(Clone, Default)]
pub struct Memory {
    /// Its disk.
    pub files: Rc<MemoryFiles>,
    /// Its clock.
    pub clock: Rc<ManualClock>,
    /// Its file chooser and its downloads.
    pub dialogs: Rc<MemoryDialogs>,
    /// The site that is installed on it.
    pub site: Rc<MemorySite>,
    /// Stands in for its randomness.
    counter: Rc<Cell<u64>>,
}

impl Memory {
    /// For one program on this machine. A second call is a second window.
    pub fn platform(&self) -> Platform {
        self.platform_on(self.files.clone())
    }

    /// The same with other files, such as a real folder.
    pub fn platform_on(&self, files: Rc<dyn FileSystem>) -> Platform {
        let home = files.home().to_owned();
        let (scheduler, counter) = (Rc::new(Scheduler::new(files, self.clock.clone())), self.counter.clone());
        Platform {
            jobs: scheduler.clone(),
            storage: Storage::new(home, scheduler.clone()),
            clock: self.clock.clone(),
            fonts: Rc::new(fonts::BoxFont::new(scheduler.queue.clone())),
            assets: scheduler,
            dialogs: self.dialogs.clone(),
            site: self.site.clone(),
            random: Rc::new(move || counter.replace(counter.get() + 1)),
        }
    }
}
