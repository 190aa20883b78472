//! Counts the work that is queued or under way, so that quitting can wait for it.

use std::sync::{Arc, Condvar, Mutex, PoisonError};

#[derive(Clone, Default)]
pub(super) struct WorkCounter(Arc<(Mutex<usize>, Condvar)>);

/// One piece of work, which counts until this is dropped.
pub(super) struct WorkGuard(WorkCounter);

impl WorkCounter {
    pub fn begin(&self) -> WorkGuard {
        *self.0.0.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        WorkGuard(self.clone())
    }

    pub fn wait_until_idle(&self) {
        let (count, changed) = &*self.0;
        drop(changed.wait_while(count.lock().unwrap_or_else(PoisonError::into_inner), |count| *count > 0));
    }
}

impl Drop for WorkGuard {
    fn drop(&mut self) {
        let (count, changed) = &*self.0.0;
        *count.lock().unwrap_or_else(PoisonError::into_inner) -= 1;
        changed.notify_all();
    }
}
