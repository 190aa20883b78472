//! The one thread on which storage tasks run.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use super::{
    Disk,
    activity::{Activity, Busy},
};
use crate::api::{StorageQueue, StorageTask, run_task};

pub(super) struct StorageThread {
    tasks: Sender<(StorageTask, Busy)>,
    activity: Activity,
}

impl StorageThread {
    pub fn spawn(disk: Disk) -> Self {
        let (tasks, queue) = mpsc::channel::<(StorageTask, Busy)>();
        thread::spawn(move || {
            for (task, _busy) in queue {
                run_task(task, &disk);
            }
        });
        Self { tasks, activity: Activity::default() }
    }
}

impl StorageQueue for StorageThread {
    fn push(&self, task: StorageTask) {
        // The thread catches every panic, so it is there for as long as this is.
        self.tasks.send((task, self.activity.begin())).ok();
    }

    fn wait_until_idle(&self) {
        self.activity.wait_until_idle();
    }
}

/// What was saved last must reach the disk before the process ends.
impl Drop for StorageThread {
    fn drop(&mut self) {
        self.wait_until_idle();
    }
}
