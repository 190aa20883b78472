//! What is worked out about a level while it is edited, away from the thread that draws: the verdict, and
//! the way that a run goes.

mod follower;
mod judge;
mod trail;

pub(crate) use follower::{Breakdown, Follower, Job, Task};
pub use judge::{Judge, Ruling, Standing};
pub use trail::{Dot, Trail};
