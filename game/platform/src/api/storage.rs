//! Work on files, done in order and away from the frame.

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use super::{FileSystem, Pending};

/// Works on files.
pub type StorageTask = Box<dyn FnOnce(&dyn FileSystem) + Send>;

/// A panic drops its promise, which tells whoever waits for it.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn run_task(task: StorageTask, files: &dyn FileSystem) {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| task(files))).ok();
}

/// Where storage tasks run: one at a time, in the order in which they came.
pub trait StorageQueue {
    /// Adds one, and returns at once.
    fn push(&self, task: StorageTask);

    /// See [`Platform::wait_until_idle`](super::Platform::wait_until_idle).
    fn wait_until_idle(&self);
}

/// The way to files from a frame.
#[derive(Clone)]
pub struct Storage {
    home: PathBuf,
    queue: Rc<dyn StorageQueue>,
}

impl Storage {
    /// With the player's files under `home`.
    pub fn new(home: PathBuf, queue: Rc<dyn StorageQueue>) -> Self {
        Self { home, queue }
    }

    /// The folder of the player's files. It may not exist yet.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Queues a task, which sees all that earlier ones wrote. It runs even if nobody waits for its result.
    ///
    /// Later tasks wait for it, and a browser runs it between frames. So it should only move bytes and read small
    /// saves: work that grows with a level or a run is a [`Job`](super::Job).
    pub fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&dyn FileSystem) -> T + Send + 'static,
    ) -> Pending<T> {
        let (promise, pending) = Pending::channel();
        self.queue.push(Box::new(|files| promise.resolve(Ok(task(files)))));
        pending
    }

    pub(super) fn wait_until_idle(&self) {
        self.queue.wait_until_idle();
    }
}
