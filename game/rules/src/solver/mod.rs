//! Code that plays: bots with human limits, which measure difficulty, and the prover, which has none.

pub mod bot;
pub mod difficulty;
pub mod heat_map;
pub mod prover;
pub mod review;

use crate::Playable;
use bot::{Bot, NewBot};
use prover::{KeepGoing, SearchResult};
use review::Reviewer;

/// Finds out whether a level can be won with a seed, and with at least a score. The bot has the first go.
pub(crate) type Prove = fn(&Playable, NewBot, u64, u32, KeepGoing) -> SearchResult;

/// One game's bot, its search and its part in the review.
pub struct Solver {
    /// Makes a player for one run.
    pub bot: NewBot,
    prove: Prove,
    pub(crate) reviewer: Reviewer,
}

impl Solver {
    pub(crate) const fn of<B: Bot>(prove: Prove) -> Self {
        Self { bot: |skill, seed| Box::new(B::new(skill, seed)), prove, reviewer: Reviewer::NONE }
    }

    pub(crate) const fn with_reviewer(self, reviewer: Reviewer) -> Self {
        Self { reviewer, ..self }
    }
}
