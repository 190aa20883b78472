//! The system's clocks.

use std::{
    sync::LazyLock,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use crate::api::Clock;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The real time.
pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        START.elapsed()
    }

    fn unix_time(&self) -> Duration {
        SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }
}
