//! The one thread on which storage tasks run.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use super::{
    Disk,
    work_counter::{WorkCounter, WorkGuard},
};
use crate::api::{StorageQueue, StorageTask, run_task};

pub(super) struct StorageThread {
    tasks: Sender<(StorageTask, WorkGuard)>,
    work: WorkCounter,
}

impl StorageThread {
    pub fn spawn(disk: Disk) -> Self {
        let (tasks, queue) = mpsc::channel::<(StorageTask, WorkGuard)>();
        thread::spawn(move || {
            for (task, _guard) in queue {
                run_task(task, &disk);
            }
        });
        Self { tasks, work: WorkCounter::default() }
    }
}

impl StorageQueue for StorageThread {
    fn push(&self, task: StorageTask) {
        // The thread catches every panic, so it is there for as long as this is.
        self.tasks.send((task, self.work.begin())).ok();
    }

    fn wait_until_idle(&self) {
        self.work.wait_until_idle();
    }
}

/// What was saved last must reach the disk before the process ends.
impl Drop for StorageThread {
    fn drop(&mut self) {
        self.wait_until_idle();
    }
}
