//! What a game brings to the search: a player with no human limits, and what it knows to be impossible.

use super::Attempt;
use crate::{Game, TICKS_PER_SECOND, solver::bot::Skill};

/// By now, a bot that has not finished is stuck.
const LONGEST_BOT_TICKS: u32 = 1_200 * TICKS_PER_SECOND;

/// Plays for the prover. Unlike a [`Bot`](crate::solver::bot::Bot) it may read the whole state, and move as fast as
/// the rules allow.
pub(crate) trait SearchPolicy: Default {
    /// What it plays.
    type Game: Game;

    /// How many tries of each move are compared, to begin with.
    const BREADTH: u32 = 1;

    /// Why no run can clear the level, on any seed, if that is certain. The game is at its start, and `target`
    /// is the level's target score.
    fn unbeatable_reason(_game: &Self::Game, _target: Option<u32>) -> Option<String> {
        None
    }

    /// Plays a few seconds at most, and at least a tick. The search tries a move many times over, so the
    /// attempt's generator should have a say in it. It gives nothing if the attempt ends first. By default the bot
    /// plays the whole run.
    fn play(&mut self, attempt: &mut Attempt<Self::Game>) -> Option<()> {
        attempt.let_bot_play(Skill::EXPERT, LONGEST_BOT_TICKS)
    }

    /// The share of the way to a win that has been gone, up to 1.
    fn progress(game: &Self::Game) -> f32;

    /// The points that a win from here can be expected to add.
    fn expected_points(_game: &Self::Game) -> f32 {
        0.0
    }

    /// Of two tries of a move, the one with more of this is kept.
    fn heuristic(game: &Self::Game) -> f32 {
        Self::progress(game)
    }
}
