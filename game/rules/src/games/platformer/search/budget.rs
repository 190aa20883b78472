//! Counting work, so that budgets need no clock and a cancellation is noticed soon.

use crate::solver::prover::{KeepGoing, Progress};

/// Units of work between two questions. One takes about a tenth of a microsecond.
const POLL_INTERVAL: u64 = 4_000;

/// The search has been cancelled.
#[derive(Debug)]
pub struct Cancelled;

/// The work done so far, in cells looked at and bodies moved.
pub struct Budget<'a> {
    pub progress: Progress,
    spent: u64,
    polls_at: u64,
    /// Dropped at its first no.
    keep_going: Option<KeepGoing<'a>>,
}

impl<'a> Budget<'a> {
    pub fn new(keep_going: KeepGoing<'a>) -> Self {
        Self { progress: Progress::default(), spent: 0, polls_at: 0, keep_going: Some(keep_going) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Once it has failed it always does, even for no units.
    pub fn spend(&mut self, units: u64) -> Result<(), Cancelled> {
        self.spent += units;
        if self.spent >= self.polls_at {
            self.keep_going.take_if(|keep_going| !keep_going(self.progress));
            self.keep_going.as_ref().ok_or(Cancelled)?;
            self.polls_at = self.spent + POLL_INTERVAL;
        }
        Ok(())
    }
}
