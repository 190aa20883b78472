//! Jobs on a level that is being edited or played: validating, proving and sharing it, and decoding its pictures.

mod missing_glyphs;
pub(crate) mod pictures;
mod proof_status;
pub(crate) mod prover;
pub(crate) mod share;
mod trail;
pub(crate) mod validation;

pub use missing_glyphs::{pack_font_warnings, problems_with_fonts};
pub use proof_status::{ProofResult, ProofStatus};
pub use prover::{ProverWorker, prove_within};
pub use trail::{Dot, Trail};
pub use validation::{ValidationResult, ValidationWorker};
