//! A job that keeps its own copy of a level in step with the edits, so that a frame pays only for what it changed.

use std::{collections::VecDeque, time::Duration};

use fairground_platform::{Job, JobContext, JobServer, Panicked, Platform, Worker, api::Message};
use fairground_rules::{Level, edit::Edit};
use serde::{Deserialize, Serialize};

/// Work that is done again whenever the level changes or a request comes.
pub trait LevelJob: Default + 'static {
    /// [`Job::NAME`].
    const NAME: &'static str;
    /// [`Job::IS_SEARCH`].
    const IS_SEARCH: bool = false;
    /// What is sent with the edits.
    type Request: Message;
    /// [`Job::Reply`].
    type Reply: Message;

    /// Takes one request, with the level as it was when that was sent, and whether edits came with it.
    fn receive(
        &mut self,
        request: Self::Request,
        level: &Level,
        has_changed: bool,
        context: &JobContext<Self::Reply>,
    );

    /// Works on the newest level, once all the requests that were waiting have been received.
    fn run(&mut self, level: &Level, context: &JobContext<Self::Reply>);

    /// Called after a panic. The requests that were waiting are lost, and their edits are not.
    fn recover(&mut self) {
        *self = Self::default();
    }
}

/// A frame's handle to a [`LevelJob`]. No method waits, and dropping it cancels the job.
pub struct LevelWorker<J: LevelJob> {
    worker: Worker<WithLevel<J>>,
    /// It goes with the first request.
    first_level: Option<Level>,
}

impl<J: LevelJob> LevelWorker<J> {
    /// Its other end.
    pub const SERVER: JobServer = JobServer::of::<WithLevel<J>>();

    /// It does nothing until it is sent a request.
    pub fn spawn(platform: &Platform, level: Level) -> Self {
        Self { worker: Worker::spawn(platform), first_level: Some(level) }
    }

    /// Sends the edits since the last request, and another.
    pub fn send(&mut self, edits: Vec<Edit>, request: J::Request) {
        self.worker.send(Update { level: self.first_level.take(), edits, request });
    }

    /// [`Worker::poll`].
    pub fn poll(&mut self) -> Option<Result<J::Reply, Panicked>> {
        self.worker.poll()
    }

    /// [`Worker::poll_latest`].
    pub fn poll_latest(&mut self) -> Option<Result<J::Reply, Panicked>> {
        self.worker.poll_latest()
    }

    /// [`Worker::is_current`].
    pub fn is_current(&self) -> bool {
        self.worker.is_current()
    }
}

/// Puts a job's work off until the edits pause.
#[derive(Default)]
pub struct Debounce {
    deadline: Option<Duration>,
}

impl Debounce {
    const PAUSE: Duration = Duration::from_millis(120);
    /// This leaves time to write the largest level within two seconds of an edit.
    const LONGEST_WAIT: Duration = Duration::from_millis(600);

    /// Does the work after a pause, unless a newer request comes first and the work is not yet overdue.
    pub fn run<Reply: Message>(&mut self, context: &JobContext<Reply>, work: impl FnOnce()) {
        let now = context.clock().now();
        let deadline = *self.deadline.get_or_insert(now + Self::LONGEST_WAIT);
        context.sleep(Self::PAUSE.min(deadline.saturating_sub(now)));
        let start = context.clock().now();
        if start >= deadline || !context.is_superseded() || context.is_cancelled() {
            work();
            // An edit that came meanwhile has already begun to wait.
            self.deadline = context.is_superseded().then_some(start + Self::LONGEST_WAIT);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Update<Request> {
    level: Option<Level>,
    edits: Vec<Edit>,
    request: Request,
}

impl<Request> Update<Request> {
    fn apply(self, level: &mut Level) -> Request {
        if let Some(first) = self.level {
            *level = first;
        }
        self.edits.into_iter().for_each(|edit| drop(edit.apply(level)));
        self.request
    }
}

struct WithLevel<J: LevelJob> {
    level: Level,
    job: J,
    /// Kept here, so that a panic loses no edit.
    waiting: VecDeque<Update<J::Request>>,
}

impl<J: LevelJob> Default for WithLevel<J> {
    fn default() -> Self {
        Self { level: Level::default(), job: J::default(), waiting: VecDeque::new() }
    }
}

impl<J: LevelJob> Job for WithLevel<J> {
    const NAME: &'static str = J::NAME;
    const IS_SEARCH: bool = J::IS_SEARCH;
    type Request = Update<J::Request>;
    type Reply = J::Reply;

    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<J::Reply>) {
        self.waiting = requests.into();
        while let Some(update) = self.waiting.pop_front() {
            let has_changed = !update.edits.is_empty();
            let request = update.apply(&mut self.level);
            self.job.receive(request, &self.level, has_changed, context);
        }
        self.job.run(&self.level, context);
    }

    fn recover(&mut self) {
        self.waiting.drain(..).for_each(|update| drop(update.apply(&mut self.level)));
        self.job.recover();
    }
}

#[cfg(test)]
mod tests {
    use fairground_platform::memory::Memory;

    use super::*;

    /// Replies with the level's name at each request, and panics at one that is `true`.
    #[derive(Default)]
    struct NameJob;

    impl LevelJob for NameJob {
        const NAME: &'static str = "name";
        type Request = bool;
        type Reply = String;

        fn receive(&mut self, must_panic: bool, level: &Level, _: bool, context: &JobContext<String>) {
            assert!(!must_panic, "as it was told to");
            context.reply(level.name.clone());
        }

        fn run(&mut self, _: &Level, _: &JobContext<String>) {}
    }

    fn rename(name: &str) -> Vec<Edit> {
        vec![Edit::Name(name.to_owned())]
    }

    #[test]
    fn each_request_sees_the_level_as_it_was_when_that_was_sent() {
        let platform = Memory::default().platform();
        let mut worker: LevelWorker<NameJob> = LevelWorker::spawn(&platform, Level::default());
        worker.send(rename("Old"), false);
        worker.send(rename("New"), false);
        assert!(!worker.is_current());
        platform.wait_until_idle();
        assert_eq!([worker.poll(), worker.poll()], ["Old", "New"].map(|name| Some(Ok(name.to_owned()))));
        assert!(worker.is_current());
    }

    #[test]
    fn a_panic_is_reported_and_the_next_request_is_answered_with_every_edit_kept() {
        let platform = Memory::default().platform();
        let mut worker: LevelWorker<NameJob> = LevelWorker::spawn(&platform, Level::default());
        worker.send(rename("First"), true);
        worker.send(rename("Kept"), false);
        platform.wait_until_idle();
        assert_eq!(worker.poll(), Some(Err(Panicked)));
        worker.send(Vec::new(), false);
        platform.wait_until_idle();
        assert_eq!(worker.poll(), Some(Ok("Kept".to_owned())));
    }
}
