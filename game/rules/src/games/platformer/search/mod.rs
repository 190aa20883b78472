//! Finding keys to hold that take the rabbit somewhere. The bot and the prover both play by it.
//!
//! A [`Field`] guesses how far each place is from the end of an [`Errand`], from the level's [`Launches`].
//! The search follows that guess with real inputs, and has the last word.

mod arcs;
mod best_first;
mod boarding;
mod effort;
mod errand;
mod field;
mod futures;
mod launches;
mod layer;
mod manner;

pub(super) use arcs::{Arc, Launch};
pub(super) use best_first::Quest;
pub(super) use effort::{Effort, Halt};
pub(super) use errand::{End, Errand};
pub(super) use field::{Daring, Field};
pub(super) use futures::{Step, input_for};
pub(super) use launches::Launches;
pub(super) use layer::{Fronts, Layer};
pub(super) use manner::Manner;
