//! Jobs on a level that is being edited or played: validating, proving, reviewing and sharing it, and decoding its pictures.

pub(crate) mod generate;
mod missing_glyphs;
mod ordered_worker;
pub(crate) mod pictures;
mod proof_status;
pub(crate) mod prover;
mod review_result;
pub mod review_text;
pub(crate) mod serde_draft;
pub(crate) mod share;
mod trail;
pub(crate) mod validation;

pub use missing_glyphs::{pack_font_warnings, problems_with_fonts};
pub(crate) use ordered_worker::OrderedWorker;
pub use pictures::PictureLoader;
pub use proof_status::{ProofResult, ProofStatus};
pub use prover::{ProverWorker, prove_within};
pub use review_result::{Note, NoteKind, ReviewResult, medal_edits};
pub use trail::{Dot, Trail};
pub use validation::{ValidationResult, ValidationWorker};
