//! Jobs with their types erased, which is how a system sees them.

use std::{
    any::Any,
    panic::{self, AssertUnwindSafe},
};

use super::{Job, JobContext, JobHost, Message, Panicked};

/// A request or a reply of any job.
pub type Packet = Box<dyn Any + Send>;

/// A reply, with the count of requests that the job had been given by then.
pub type Envelope = (u64, Result<Packet, Panicked>);

/// Where jobs run.
pub trait Jobs {
    /// Makes a job of this kind, which waits for requests.
    fn spawn(&self, kind: JobKind) -> Box<dyn Channel>;

    /// See [`Platform::wait_until_idle`](super::Platform::wait_until_idle).
    fn wait_until_idle(&self);
}

/// The caller's end of one job. No method waits, and dropping it cancels the job.
pub trait Channel {
    /// Queues a request.
    fn send(&mut self, request: Packet);

    /// The oldest reply that has not been taken.
    fn poll(&mut self) -> Option<Envelope>;
}

/// All that a system needs to run one kind of job.
#[derive(Clone, Copy)]
pub struct JobKind {
    /// [`Job::NAME`].
    pub name: &'static str,
    /// [`Job::IS_SEARCH`].
    pub is_search: bool,
    /// Makes one.
    pub new: fn() -> Box<dyn JobRunner>,
    /// For its requests.
    pub requests: Codec,
    /// For its replies.
    pub replies: Codec,
}

impl JobKind {
    /// That of `J`.
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            is_search: J::IS_SEARCH,
            new: || Box::new(J::default()),
            requests: Codec::of::<J::Request>(),
            replies: Codec::of::<J::Reply>(),
        }
    }
}

/// Turns one type of message into bytes and back, for a system whose jobs share no memory with its frames.
/// Both ends are the same build, so either failing is a bug, and panics.
#[derive(Clone, Copy)]
pub struct Codec {
    /// To bytes.
    pub encode: fn(Packet) -> Vec<u8>,
    /// From bytes.
    pub decode: fn(&[u8]) -> Packet,
}

impl Codec {
    const fn of<T: Message>() -> Self {
        Self {
            // With the fields' names, since levels leave out the fields that are empty.
            encode: |packet| rmp_serde::to_vec_named(&unpack::<T>(packet)).expect("a message is plain data"),
            decode: |bytes| Box::new(rmp_serde::from_slice::<T>(bytes).expect("a message reads back")),
        }
    }
}

/// A job of any kind.
pub trait JobRunner {
    /// [`Job::run`].
    fn run(&mut self, requests: Vec<Packet>, host: &dyn JobHost) -> Result<(), Panicked>;
}

impl<J: Job> JobRunner for J {
    fn run(&mut self, requests: Vec<Packet>, host: &dyn JobHost) -> Result<(), Panicked> {
        let requests: Vec<J::Request> = requests.into_iter().map(unpack).collect();
        let run = AssertUnwindSafe(|| Job::run(self, requests, &JobContext::new(host)));
        panic::catch_unwind(run).map_err(|_| {
            self.recover();
            Panicked
        })
    }
}

pub(super) fn unpack<T: Message>(packet: Packet) -> T {
    *packet.downcast().expect("a channel carries the messages of one kind of job")
}
