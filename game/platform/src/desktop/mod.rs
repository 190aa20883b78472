//! Linux, Windows and macOS: threads, real files and embedded assets.
#![expect(clippy::disallowed_methods, clippy::disallowed_types, reason = "this is the platform layer")]

mod activity;
mod clock;
mod file_system;
mod jobs;
mod storage;

use std::{
    hash::{BuildHasher, RandomState},
    rc::Rc,
};

pub use clock::SystemClock;
pub use file_system::Disk;

use crate::api::{Asset, Assets, Bytes, Pending, Platform, Storage};
use jobs::Threads;
use storage::StorageThread;

/// With the player's files where `disk` has them.
pub fn platform(disk: Disk) -> Platform {
    Platform {
        jobs: Rc::new(Threads::new(disk.clone())),
        storage: Storage::new(disk.home.clone(), Rc::new(StorageThread::spawn(disk))),
        clock: Rc::new(SystemClock),
        assets: Rc::new(Embedded),
        random: Rc::new(random),
    }
}

fn random() -> u64 {
    // The standard library keys each of these from the system's randomness.
    RandomState::new().hash_one(())
}

struct Embedded;

impl Assets for Embedded {
    fn load(&self, asset: &'static Asset) -> Pending<Bytes> {
        Pending::ready(asset.embedded_bytes())
    }
}
