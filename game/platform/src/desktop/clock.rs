//! The system's clocks.

use std::{
    sync::LazyLock,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use crate::api::{Clock, Sleep};

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The real time.
pub struct SystemClock;

impl SystemClock {
    /// Blocks this thread. It is for a command with no window, which has nothing to do but poll a job.
    pub fn sleep(&self, duration: Duration) {
        std::thread::sleep(duration);
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        START.elapsed()
    }

    fn unix_time(&self) -> Duration {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    fn utc_offset(&self) -> i32 {
        chrono::Local::now().offset().local_minus_utc()
    }
}

impl Sleep for SystemClock {
    fn sleep(&self, duration: Duration) {
        std::thread::sleep(duration);
    }
}
