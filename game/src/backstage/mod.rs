//! What is worked out about a level while it is edited, away from the thread that draws: its problems, the
//! verdict, and the way that a run goes.

mod critic;
mod follower;
mod judge;
mod trail;

pub use critic::Critic;
pub(crate) use follower::{Breakdown, Follower, Job, Task};
pub use judge::{Judge, Ruling, Standing};
pub use trail::{Dot, Trail};
