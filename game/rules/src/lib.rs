//! The rules of every Fairground game.
//!
//! Nothing here touches the engine, a file or a clock, so a run is a pure function of its level, its
//! seed and its inputs. A [`Level`] that passes validation becomes a [`Playable`]; a [`Session`] ticks
//! it and records a [`Replay`].
#![forbid(unsafe_code)]

pub mod bot;
pub mod curve;
pub mod difficulty;
mod digest;
pub mod ecs;
pub mod edit;
pub mod game;
pub mod games;
pub mod geometry;
pub mod input;
pub mod level;
pub mod limits;
pub mod prover;
pub mod rating;
pub mod replay;
pub mod rng;
pub mod route;
pub mod session;
pub mod spatial;
#[cfg(test)]
mod testing;
pub mod text;
pub mod timeline;

pub use digest::Digest;
pub use game::{Game, Snapshot, Status, TICK_SECONDS, TICKS_PER_SECOND};
pub use input::{Buttons, Input};
pub use level::{Level, Playable};
pub use replay::Replay;
pub use session::Session;
