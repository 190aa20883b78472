//! What is done away from the thread that draws: a level's problems, its verdict and the way that a run goes while
//! it is edited, and errands of any kind.

mod critic;
mod errand;
mod follower;
mod judge;
pub mod proving;
mod trail;

pub use critic::Critic;
pub(crate) use errand::Errand;
pub(crate) use follower::{Breakdown, Follower, Job, Task};
pub use judge::{Judge, Ruling, Standing};
pub use trail::{Dot, Trail};
