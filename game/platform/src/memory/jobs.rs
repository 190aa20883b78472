//! Jobs that run on the caller's thread, when it waits for them.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
    time::Duration,
};

use super::scheduler::{Queue, Scheduler};
use crate::api::{Channel, Clock, Envelope, FileSystem, JobHost, JobKind, JobRunner, Jobs, Packet, Sleep};

impl Jobs for Scheduler {
    fn spawn(&self, kind: JobKind) -> Box<dyn Channel> {
        let job = InlineJob {
            kind,
            runner: RefCell::new((kind.server.new)()),
            requests: RefCell::default(),
            replies: RefCell::default(),
            sent: Cell::new(0),
            is_cancelled: Cell::new(false),
        };
        Box::new(InlineChannel { job: Rc::new(job), queue: self.queue.clone() })
    }

    fn wait_until_idle(&self) {
        self.run_all();
    }
}

struct InlineJob {
    kind: JobKind,
    runner: RefCell<Box<dyn JobRunner>>,
    requests: RefCell<Vec<Packet>>,
    replies: RefCell<VecDeque<Envelope>>,
    sent: Cell<u64>,
    is_cancelled: Cell<bool>,
}

impl InlineJob {
    fn run(&self, scheduler: &Scheduler) {
        let requests = self.requests.take();
        if !requests.is_empty()
            && let Err(panicked) = self.runner.borrow_mut().run(requests, &Host { job: self, scheduler })
        {
            self.replies.borrow_mut().push_back((self.sent.get(), Err(panicked)));
        }
    }
}

struct InlineChannel {
    job: Rc<InlineJob>,
    queue: Queue,
}

impl Channel for InlineChannel {
    fn send(&mut self, request: Packet) {
        let job = Rc::clone(&self.job);
        job.sent.update(|sent| sent + 1);
        job.requests.borrow_mut().push((job.kind.server.decode_request)(&(job.kind.encode_request)(request)));
        self.queue.borrow_mut().push_back(Box::new(move |scheduler| job.run(scheduler)));
    }

    fn poll(&mut self) -> Option<Envelope> {
        // Outside the job, so that a reply which does not read back fails the test and is not taken for its panic.
        let (answered, reply) = self.job.replies.borrow_mut().pop_front()?;
        let kind = self.job.kind;
        Some((answered, reply.map(|reply| (kind.decode_reply)(&(kind.server.encode_reply)(reply)))))
    }
}

impl Drop for InlineChannel {
    fn drop(&mut self) {
        self.job.is_cancelled.set(true);
    }
}

struct Host<'a> {
    job: &'a InlineJob,
    scheduler: &'a Scheduler,
}

impl JobHost for Host<'_> {
    fn files(&self) -> &dyn FileSystem {
        &*self.scheduler.files
    }

    fn clock(&self) -> &dyn Clock {
        &*self.scheduler.clock
    }

    fn missing_glyphs(&self, characters: &[char]) -> Vec<char> {
        characters.iter().copied().filter(|&character| !super::fonts::has_glyph(character)).collect()
    }

    fn is_superseded(&self) -> bool {
        self.is_cancelled()
    }

    fn is_cancelled(&self) -> bool {
        self.job.is_cancelled.get()
    }

    fn sleep(&self, duration: Duration) {
        self.scheduler.clock.sleep(duration);
    }

    fn reply(&self, reply: Packet) {
        self.job.replies.borrow_mut().push_back((self.job.sent.get(), Ok(reply)));
    }
}
