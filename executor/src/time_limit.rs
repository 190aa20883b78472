//! Runs a command's search as a job, keeps it to its time, and shows how far it has got.

use std::{
    io::{self, IsTerminal, Write},
    marker::PhantomData,
    time::Duration,
};

use fairground_platform::{
    Clock, Job, JobContext, Worker,
    api::Message,
    desktop::{self, Disk, SystemClock},
};
use fairground_rules::{
    TICKS_PER_SECOND,
    solver::prover::{KeepGoing, Progress},
};
use serde::{Deserialize, Serialize};

/// A search is told to stop this long before its time is up, or a tenth of its time if that is less.
const STOP_MARGIN: Duration = Duration::from_millis(200);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
const POLL_INTERVAL: Duration = Duration::from_millis(1);
/// Goes to the start of a terminal's line, and blanks it.
const CLEAR_LINE: &str = "\r\x1b[K";

/// Work that asks every few milliseconds whether to go on.
pub(crate) trait Search: Message {
    /// [`Job::NAME`].
    const NAME: &'static str;
    type Output: Message;

    fn run(self, keep_going: KeepGoing) -> Self::Output;
}

/// The time that a command may take.
#[derive(Clone, Copy)]
pub(crate) struct TimeLimit {
    start: Duration,
    limit: Duration,
}

impl TimeLimit {
    pub fn starting_now(limit: Duration) -> Self {
        Self { start: SystemClock.now(), limit }
    }

    /// One step of a search on a huge level can outlast the time that is left. Then this gives nothing, on time.
    pub fn run<S: Search>(self, search: S) -> Option<S::Output> {
        let platform = desktop::platform(Disk::default());
        let budget = self.left().saturating_sub(STOP_MARGIN.min(self.limit / 10));
        let mut worker = Worker::<SearchJob<S>>::start(&platform, (search, budget));
        let output = loop {
            match worker.poll() {
                Some(Ok(Reply::Done(output))) => break Some(output),
                Some(Ok(Reply::Progress { ticks, best })) => show(&self.describe(ticks, best)),
                None if !self.left().is_zero() => SystemClock.sleep(POLL_INTERVAL.min(self.left())),
                None | Some(Err(_)) => break None,
            }
        };
        show("");
        output
    }

    fn left(self) -> Duration {
        self.limit.saturating_sub(SystemClock.since(self.start))
    }

    fn describe(self, ticks: u64, best: f32) -> String {
        let (seconds, minutes) =
            (SystemClock.since(self.start).as_secs_f32(), ticks / u64::from(60 * TICKS_PER_SECOND));
        format!("{seconds:.1} s: {:.0}% of the way, after {minutes} min of play", (100.0 * best).floor())
    }
}

struct SearchJob<S>(PhantomData<S>);

impl<S> Default for SearchJob<S> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

#[derive(Serialize, Deserialize)]
enum Reply<Output> {
    Progress { ticks: u64, best: f32 },
    Done(Output),
}

impl<S: Search> Job for SearchJob<S> {
    const NAME: &'static str = S::NAME;
    /// With the time that it may take.
    type Request = (S, Duration);
    type Reply = Reply<S::Output>;

    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<Self::Reply>) {
        for (search, budget) in requests {
            let (start, mut next_report) = (context.clock().now(), PROGRESS_INTERVAL);
            let output = search.run(&mut |Progress { ticks, best }| {
                let elapsed = context.clock().since(start);
                if elapsed >= next_report {
                    next_report = elapsed + PROGRESS_INTERVAL;
                    context.reply(Reply::Progress { ticks, best });
                }
                elapsed < budget
            });
            context.reply(Reply::Done(output));
        }
    }
}

/// Replaces the line of progress, which only a terminal gets.
fn show(line: &str) {
    let mut messages = io::stderr();
    if messages.is_terminal() {
        // The verdict is worth having even if the terminal has gone.
        write!(messages, "{CLEAR_LINE}{line}").ok();
    }
}
