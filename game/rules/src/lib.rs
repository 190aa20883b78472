//! The rules of every Fairground game.
//!
//! Nothing here touches the engine, a file or a clock, so a run is a pure function of its level, its
//! seed and its inputs. A [`Level`] that passes validation becomes a [`Playable`]; a [`Session`] ticks
//! it and records a [`Replay`]. Only the [`registry`] knows which games there are.
#![forbid(unsafe_code)]

pub mod ecs;
pub mod edit;
pub mod games;
pub mod generator;
pub mod geometry;
pub mod level;
pub mod limits;
pub mod registry;
pub mod rng;
pub mod session;
pub mod solver;
#[cfg(test)]
mod testing;
pub mod text;
pub mod time;

pub use level::Level;
pub use session::{Buttons, Digest, Game, Input, Playable, Replay, Session, Snapshot, Status};
pub use time::{TICK_SECONDS, TICKS_PER_SECOND};
