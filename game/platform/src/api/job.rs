//! Work that may take longer than a frame.

use std::{marker::PhantomData, time::Duration};

use serde::{Serialize, de::DeserializeOwned};

use super::{Clock, FileSystem, Packet};

/// What can be sent to a job or back. On some systems it crosses as bytes.
pub trait Message: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Message for T {}

/// One kind of background work, with whatever it keeps between requests. A [`Worker`](super::Worker) runs it.
pub trait Job: Default + 'static {
    /// Tells it from every other kind.
    const NAME: &'static str;
    /// Whether it writes nothing and may take seconds. Quitting and the stepped clock do not wait for such a job.
    const IS_SEARCH: bool = false;
    /// What it is asked.
    type Request: Message;
    /// What it answers, any number of times for a request.
    type Reply: Message;

    /// Handles all the requests that came while it was busy, oldest first. There is at least one.
    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<Self::Reply>);

    /// Called after [`Self::run`] has panicked.
    fn recover(&mut self) {
        *self = Self::default();
    }
}

/// In place of a reply: the job panicked. It takes further requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panicked;

/// What a system lends a job while it runs.
pub trait JobHost {
    /// The files.
    fn files(&self) -> &dyn FileSystem;
    /// The time.
    fn clock(&self) -> &dyn Clock;
    /// Those of some characters that none of the system's fonts has.
    fn missing_glyphs(&self, characters: &[char]) -> Vec<char>;
    /// Whether a newer request is waiting, or the worker has been dropped.
    fn is_superseded(&self) -> bool;
    /// Whether the worker has been dropped.
    fn is_cancelled(&self) -> bool;
    /// Rests for so long, or until it is superseded. With no time, it only lets other threads run.
    fn sleep(&self, duration: Duration);
    /// Sends a reply.
    fn reply(&self, reply: Packet);
}

/// A job's view of its [`JobHost`].
pub struct JobContext<'a, Reply> {
    host: &'a dyn JobHost,
    reply: PhantomData<fn(Reply)>,
}

impl<'a, Reply: Message> JobContext<'a, Reply> {
    pub(super) fn new(host: &'a dyn JobHost) -> Self {
        Self { host, reply: PhantomData }
    }

    /// The files. What a job does to them is in no order with [storage tasks](super::Storage::run) or other jobs.
    pub fn files(&self) -> &'a dyn FileSystem {
        self.host.files()
    }

    /// The time. A budget that must give the same result on two machines is counted in ticks instead.
    pub fn clock(&self) -> &'a dyn Clock {
        self.host.clock()
    }

    /// Those of some characters that none of the system's fonts has.
    pub fn missing_glyphs(&self, characters: &[char]) -> Vec<char> {
        self.host.missing_glyphs(characters)
    }

    /// Whether a newer request is waiting, or the worker has been dropped. Long work asks every few milliseconds.
    pub fn is_superseded(&self) -> bool {
        self.host.is_superseded()
    }

    /// Whether the worker has been dropped. Requests that were sent before that still arrive, so a save is not lost.
    pub fn is_cancelled(&self) -> bool {
        self.host.is_cancelled()
    }

    /// Rests for so long, or until it is superseded.
    pub fn sleep(&self, duration: Duration) {
        self.host.sleep(duration);
    }

    /// Lets the threads that draw have the processor.
    pub fn yield_now(&self) {
        self.host.sleep(Duration::ZERO);
    }

    /// Answers the newest of the requests in hand.
    pub fn reply(&self, reply: Reply) {
        self.host.reply(Box::new(reply));
    }
}
