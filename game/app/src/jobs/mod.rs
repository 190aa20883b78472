//! What is done away from the thread that draws: a level's problems, its verdict and the way that a run goes while
//! it is edited, and errands of any kind.

mod errand;
mod level_worker;
mod prover;
pub mod proving;
mod trail;
mod validation;

pub(crate) use errand::Errand;
pub(crate) use level_worker::{Job, LevelWorker, Panicked, Task};
pub use prover::{ProofResult, ProofStatus, ProverWorker};
pub use trail::{Dot, Trail};
pub use validation::ValidationWorker;
