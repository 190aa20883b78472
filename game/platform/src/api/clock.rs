//! The time.

use std::time::Duration;

/// A system's clocks.
pub trait Clock {
    /// The time since some fixed moment. It never goes back, and means nothing to another process.
    fn now(&self) -> Duration;

    /// The calendar's time, since 1970. The user can set it to anything.
    fn unix_time(&self) -> Duration;

    /// Seconds by which the user's time zone is ahead of UTC just now.
    fn utc_offset(&self) -> i32;

    /// The time since an earlier [`Self::now`].
    fn since(&self, earlier: Duration) -> Duration {
        self.now().saturating_sub(earlier)
    }
}

/// Rests between frames, for a front end that runs a loop of its own. A browser calls its frames, and needs none.
pub trait Sleep {
    /// Blocks for so long.
    fn sleep(&self, duration: Duration);
}
