//! A frame's handle to a job.

use std::marker::PhantomData;

use super::{Channel, Job, JobKind, Panicked, Platform, job_runner::unpack};

/// One running job. No method waits. Dropping it cancels the job, and does not wait either.
pub struct Worker<J: Job> {
    channel: Box<dyn Channel>,
    sent: u64,
    /// How many of those requests the last reply took into account.
    answered: u64,
    job: PhantomData<J>,
}

impl<J: Job> Worker<J> {
    /// It does nothing until it is sent a request.
    pub fn spawn(platform: &Platform) -> Self {
        Self { channel: platform.jobs.spawn(JobKind::of::<J>()), sent: 0, answered: 0, job: PhantomData }
    }

    /// With its first request.
    pub fn start(platform: &Platform, request: J::Request) -> Self {
        let mut worker = Self::spawn(platform);
        worker.send(request);
        worker
    }

    /// Queues a request, which supersedes any that is being worked on.
    pub fn send(&mut self, request: J::Request) {
        self.sent += 1;
        self.channel.send(Box::new(request));
    }

    /// The oldest reply that has not been taken.
    pub fn poll(&mut self) -> Option<Result<J::Reply, Panicked>> {
        let (answered, reply) = self.channel.poll()?;
        self.answered = answered;
        Some(reply.map(unpack))
    }

    /// The newest reply, with any before it thrown away.
    pub fn poll_latest(&mut self) -> Option<Result<J::Reply, Panicked>> {
        std::iter::from_fn(|| self.poll()).last()
    }

    /// Whether the last reply that was taken answers the newest request.
    pub fn is_current(&self) -> bool {
        self.answered == self.sent
    }
}
