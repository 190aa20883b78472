//! A clock that no real time moves.

use std::{cell::Cell, time::Duration};

use crate::api::{Clock, Sleep};

/// Each reading takes this long, so that work which watches the clock comes to an end.
const STEP: Duration = Duration::from_micros(100);
/// The start of 2020.
const EPOCH: Duration = Duration::from_secs(1_577_836_800);

/// It moves when it is read or told to.
#[derive(Default)]
pub struct ManualClock {
    elapsed: Cell<Duration>,
    /// Seconds by which the user has set the calendar forward, and those of the time zone.
    setting: Cell<(i64, i32)>,
}

impl ManualClock {
    /// Lets time pass.
    pub fn advance(&self, duration: Duration) {
        self.elapsed.set(self.elapsed.get() + duration);
    }

    /// Sets the calendar, in seconds since 1970, and the time zone, as a user can.
    pub fn set_calendar(&self, unix_seconds: i64, utc_offset: i32) {
        self.setting.set((unix_seconds - (EPOCH + self.elapsed.get()).as_secs().cast_signed(), utc_offset));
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
        self.elapsed.get()
    }

    fn unix_time(&self) -> Duration {
        let time = EPOCH + self.now();
        Duration::new(time.as_secs().saturating_add_signed(self.setting.get().0), time.subsec_nanos())
    }

    fn utc_offset(&self) -> i32 {
        self.setting.get().1
    }
}
