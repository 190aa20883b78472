//! Jobs on a level that is being edited or played: validating it, proving it and encoding its share code.

mod errand;
mod proof_status;
mod prover;
pub mod proving;
mod search;
pub(crate) mod share;
mod trail;
mod validation;

pub(crate) use errand::Errand;
pub use proof_status::{ProofResult, ProofStatus};
pub use prover::ProverWorker;
pub use search::{ProofSearch, prove_within};
pub use trail::{Dot, Trail};
pub use validation::{ValidationResult, ValidationWorker};
