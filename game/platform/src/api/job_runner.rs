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

/// All that a system needs to ask for one kind of job.
///
/// Messages become bytes where jobs share no memory with frames. Both ends are the same build, so a message that
/// does not read back is a bug, and panics.
#[derive(Clone, Copy)]
pub struct JobKind {
    /// [`Job::NAME`].
    pub name: &'static str,
    /// [`Job::IS_SEARCH`].
    pub is_search: bool,
    /// To bytes.
    pub encode_request: fn(Packet) -> Vec<u8>,
    /// From bytes.
    pub decode_reply: fn(&[u8]) -> Packet,
    /// A browser's page lacks this, so that it downloads none of the code that only its workers run.
    #[cfg(not(target_family = "wasm"))]
    pub server: JobServer,
}

impl JobKind {
    /// That of `J`.
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            is_search: J::IS_SEARCH,
            encode_request: encode::<J::Request>,
            decode_reply: decode::<J::Reply>,
            #[cfg(not(target_family = "wasm"))]
            server: JobServer::of::<J>(),
        }
    }
}

/// All that a system needs to run one kind of job.
#[derive(Clone, Copy)]
pub struct JobServer {
    /// [`Job::NAME`].
    pub name: &'static str,
    /// Makes one.
    pub new: fn() -> Box<dyn JobRunner>,
    /// From bytes.
    pub decode_request: fn(&[u8]) -> Packet,
    /// To bytes.
    pub encode_reply: fn(Packet) -> Vec<u8>,
}

impl JobServer {
    /// That of `J`.
    pub const fn of<J: Job>() -> Self {
        Self {
            name: J::NAME,
            new: || Box::new(J::default()),
            decode_request: decode::<J::Request>,
            encode_reply: encode::<J::Reply>,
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

/// With the fields' names, since levels leave out the fields that are empty.
fn encode<T: Message>(packet: Packet) -> Vec<u8> {
    rmp_serde::to_vec_named(&unpack::<T>(packet)).expect("a message is plain data")
}

fn decode<T: Message>(bytes: &[u8]) -> Packet {
    Box::new(rmp_serde::from_slice::<T>(bytes).expect("a message reads back"))
}
