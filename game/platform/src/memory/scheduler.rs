//! The one queue of all that a test has started and not yet waited for.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use super::ManualClock;
use crate::api::{Asset, Assets, Bytes, FileSystem, Pending, StorageQueue, StorageTask, run_task};

type Step = Box<dyn FnOnce(&Scheduler)>;
pub(super) type Queue = Rc<RefCell<VecDeque<Step>>>;

pub(super) struct Scheduler {
    pub files: Rc<dyn FileSystem>,
    pub clock: Rc<ManualClock>,
    pub queue: Queue,
}

impl Scheduler {
    pub fn new(files: Rc<dyn FileSystem>, clock: Rc<ManualClock>) -> Self {
        Self { files, clock, queue: Queue::default() }
    }

    pub fn run_all(&self) {
        while let Some(step) = self.next_step() {
            step(self);
        }
    }

    fn next_step(&self) -> Option<Step> {
        self.queue.borrow_mut().pop_front()
    }
}

impl StorageQueue for Scheduler {
    fn push(&self, task: StorageTask) {
        self.queue.borrow_mut().push_back(Box::new(|scheduler| run_task(task, &*scheduler.files)));
    }

    fn wait_until_idle(&self) {
        self.run_all();
    }
}

impl Assets for Scheduler {
    fn load(&self, asset: &'static Asset) -> Pending<Bytes> {
        let (promise, pending) = Pending::channel();
        self.queue.borrow_mut().push_back(Box::new(|_| promise.resolve(asset.embedded_bytes())));
        pending
    }
}
