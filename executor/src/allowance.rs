//! Keeps a search to its time, and shows how far it has got.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use fairground_rules::{
    TICKS_PER_SECOND,
    solver::prover::{KeepGoing, Progress},
};

/// Work is told to stop this long before its time is up, or a tenth of its time if that is less.
const WINDING_UP: Duration = Duration::from_millis(200);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);
/// Goes to the start of a terminal's line, and blanks it.
const CLEAR_LINE: &str = "\r\x1b[K";

/// The time that a command may take.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    start: Instant,
    limit: Duration,
}

impl Allowance {
    pub fn starting_now(limit: Duration) -> Self {
        Self { start: Instant::now(), limit }
    }

    fn left(self) -> Duration {
        self.limit.saturating_sub(self.start.elapsed())
    }

    /// One step of work on a huge level can outlast the time that is left. So the work has a thread of its own,
    /// and gives nothing if it is late.
    pub fn spend<T: Send + 'static>(self, work: impl FnOnce(KeepGoing) -> T + Send + 'static) -> Option<T> {
        let (results, result) = mpsc::channel::<T>();
        let (reports, report) = mpsc::sync_channel::<Progress>(1);
        let winding_up = WINDING_UP.min(self.limit / 10);
        thread::spawn(move || {
            results.send(work(&mut |progress| {
                // While the last report has not been shown, there is no need for another.
                reports.try_send(progress).ok();
                self.left() > winding_up
            }))
        });
        let result = loop {
            match result.recv_timeout(PROGRESS_INTERVAL.min(self.left())) {
                Err(RecvTimeoutError::Timeout) if !self.left().is_zero() => {
                    report.try_recv().into_iter().for_each(|progress| show(&self.describe(progress)));
                }
                result => break result.ok(),
            }
        };
        show("");
        result
    }

    fn describe(self, Progress { ticks, best }: Progress) -> String {
        let (seconds, minutes) =
            (self.start.elapsed().as_secs_f32(), ticks / u64::from(60 * TICKS_PER_SECOND));
        format!("{seconds:.1} s: {:.0}% of the way, after {minutes} min of play", (100.0 * best).floor())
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
