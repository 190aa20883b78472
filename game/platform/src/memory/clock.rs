//! A clock that no real time moves.

use std::{cell::Cell, time::Duration};

use crate::api::{Clock, Sleep};

/// Each reading takes this long, so that work which watches the clock comes to an end.
const STEP: Duration = Duration::from_micros(100);
/// The start of 2020.
const EPOCH: Duration = Duration::from_secs(1_577_836_800);

/// It moves when it is read or told to.
#[derive(Default)]
pub struct ManualClock(Cell<Duration>);

impl ManualClock {
    /// Lets time pass.
    pub fn advance(&self, duration: Duration) {
        self.0.set(self.0.get() + duration);
    }
}

impl Sleep for ManualClock {
    fn sleep(&self, duration: Duration) {
        self.advance(duration);
    }
}

impl Clock for ManualClock {
    fn now(&self) -> Duration {
        self.advance(STEP);
        self.0.get()
    }

    fn unix_time(&self) -> Duration {
        EPOCH + self.now()
    }
}
