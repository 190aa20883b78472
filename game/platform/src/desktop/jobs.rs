//! A thread for each job. Messages cross as they are, and are never turned into bytes.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, Thread},
    time::Duration,
};

use super::{
    Disk, SystemClock,
    work_counter::{WorkCounter, WorkGuard},
};
use crate::api::{Channel, Clock, Envelope, FileSystem, JobHost, JobKind, Jobs, Packet};

/// The count of requests sent, once there will be no more.
const CANCELLED: u64 = u64::MAX;

pub(super) struct Threads {
    disk: Disk,
    work: WorkCounter,
}

impl Threads {
    pub fn new(disk: Disk, work: WorkCounter) -> Self {
        Self { disk, work }
    }
}

impl Jobs for Threads {
    fn spawn(&self, kind: JobKind) -> Box<dyn Channel> {
        let ((requests, inbox), (outbox, replies)) = (mpsc::channel(), mpsc::channel());
        let sent: Arc<AtomicU64> = Arc::default();
        let host = Host { disk: self.disk.clone(), sent: Arc::clone(&sent), received: 0, outbox };
        let thread = thread::spawn(move || serve(kind, &inbox, host)).thread().clone();
        let work = if kind.is_search { WorkCounter::default() } else { self.work.clone() };
        Box::new(ThreadChannel { requests, replies, sent, thread, work })
    }

    fn wait_until_idle(&self) {
        self.work.wait_until_idle();
    }
}

struct ThreadChannel {
    requests: Sender<(Packet, WorkGuard)>,
    replies: Receiver<Envelope>,
    sent: Arc<AtomicU64>,
    thread: Thread,
    work: WorkCounter,
}

impl Channel for ThreadChannel {
    fn send(&mut self, request: Packet) {
        self.sent.fetch_add(1, Ordering::Relaxed);
        // The thread catches every panic, so it is there for as long as this is.
        self.requests.send((request, self.work.begin())).ok();
        self.thread.unpark();
    }

    fn poll(&mut self) -> Option<Envelope> {
        self.replies.try_recv().ok()
    }
}

impl Drop for ThreadChannel {
    fn drop(&mut self) {
        self.sent.store(CANCELLED, Ordering::Relaxed);
        self.thread.unpark();
    }
}

fn serve(kind: JobKind, inbox: &Receiver<(Packet, WorkGuard)>, mut host: Host) {
    if kind.is_search {
        lower_priority();
    }
    let mut job = (kind.server.new)();
    while let Ok(first) = inbox.recv() {
        let (requests, _guard): (Vec<Packet>, Vec<WorkGuard>) =
            std::iter::once(first).chain(inbox.try_iter()).unzip();
        host.received += requests.len() as u64;
        if let Err(panicked) = job.run(requests, &host) {
            host.outbox.send((host.received, Err(panicked))).ok();
        }
    }
}

/// Software OpenGL wants every core for a moment in each frame, and a search would keep one from it.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code, reason = "no crate of ours wraps this call")]
    // SAFETY: it takes only a number. On Linux it applies to the calling thread alone.
    unsafe {
        libc::nice(10);
    }
}

struct Host {
    disk: Disk,
    sent: Arc<AtomicU64>,
    received: u64,
    outbox: Sender<Envelope>,
}

impl JobHost for Host {
    fn files(&self) -> &dyn FileSystem {
        &self.disk
    }

    fn clock(&self) -> &dyn Clock {
        &SystemClock
    }

    fn missing_glyphs(&self, characters: &[char]) -> Vec<char> {
        super::missing_glyphs(characters)
    }

    fn is_superseded(&self) -> bool {
        self.sent.load(Ordering::Relaxed) != self.received
    }

    fn is_cancelled(&self) -> bool {
        self.sent.load(Ordering::Relaxed) == CANCELLED
    }

    fn sleep(&self, duration: Duration) {
        let start = SystemClock.now();
        thread::yield_now();
        while let Some(left) = duration.checked_sub(SystemClock.since(start)).filter(|left| !left.is_zero())
            && !self.is_superseded()
        {
            thread::park_timeout(left);
        }
    }

    fn reply(&self, reply: Packet) {
        // Once it is cancelled, nobody listens.
        self.outbox.send((self.received, Ok(reply))).ok();
    }
}
