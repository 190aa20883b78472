//! What a game brings to the review, beyond its bot and its search.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Playable, Replay, Session, session::InputLog, solver::prover::KeepGoing};

/// A place that a player can reach alive, and from which it is certain that neither a win nor a loss is possible.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    /// In the level's pixels.
    pub at: Vec2,
    /// Where it is and why there is no way on, for a person: lower case, with no full stop.
    pub reason: String,
    /// A run that leads into it.
    pub run: InputLog,
}

/// A jump that a win needs, and that leaves little room for error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TightJump {
    /// Where it takes off, in the level's pixels.
    pub at: Vec2,
    /// On how many ticks it can be begun.
    pub ticks: u32,
}

/// Each function keeps to a budget of its own, counted in ticks or states, and ends early if it is told to.
#[derive(Clone, Copy)]
pub(crate) struct Reviewer {
    /// It is given a winning run, if one is known.
    pub traps: fn(&Playable, Option<&Replay>, KeepGoing) -> Vec<Trap>,
    /// Whether it is certain that this run can now be neither won nor lost. A game with no traps has none.
    pub is_trapped: Option<fn(&Session, KeepGoing) -> bool>,
    /// A few on the way of a winning run, the tightest first.
    pub tight_jumps: fn(&Replay, KeepGoing) -> Vec<TightJump>,
    /// Why no run reaches the goal, if that is certain, even though a target score may clear the level.
    pub unreachable_goal: fn(&Playable, KeepGoing) -> Option<String>,
    /// A score that no run exceeds, on any seed.
    pub score_bound: fn(&Playable, KeepGoing) -> Option<u32>,
    /// Where on the level a lost run went wrong.
    pub loss_places: fn(&Session) -> Vec<Vec2>,
}

impl Reviewer {
    /// Finds nothing, and is filled in with `..`.
    pub const NONE: Self = Self {
        traps: |_, _, _| Vec::new(),
        is_trapped: None,
        tight_jumps: |_, _| Vec::new(),
        unreachable_goal: |_, _| None,
        score_bound: |_, _| None,
        loss_places: |_| Vec::new(),
    };
}
