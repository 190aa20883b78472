//! A handle to a job whose every request is answered.

use fairground_platform::{Job, Panicked, Platform, Worker};

/// A screen's handle to a job that answers each request once and in order.
pub(crate) struct OrderedWorker<J: Job> {
    worker: Worker<J>,
    unanswered: usize,
}

impl<J: Job> OrderedWorker<J> {
    pub fn spawn(platform: &Platform) -> Self {
        Self { worker: Worker::spawn(platform), unanswered: 0 }
    }

    pub fn send(&mut self, request: J::Request) {
        self.unanswered += 1;
        self.worker.send(request);
    }

    pub fn poll(&mut self) -> Option<Result<J::Reply, Panicked>> {
        let reply = self.worker.poll()?;
        self.unanswered = if reply.is_ok() { self.unanswered.saturating_sub(1) } else { 0 };
        Some(reply)
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }
}
