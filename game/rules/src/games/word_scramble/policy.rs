//! Word Scramble for the prover: a player who has seen the word.

use super::{Choice, Slot, WordScramble};
use crate::{
    Input,
    solver::prover::{Attempt, SearchPolicy},
};

/// Between letters, so that they can be followed. A run that is after a score does not wait.
const PAUSE_TICKS: u32 = 30;

#[derive(Default)]
pub(super) struct WordScramblePolicy;

impl SearchPolicy for WordScramblePolicy {
    type Game = WordScramble;

    fn play(&mut self, attempt: &mut Attempt<WordScramble>) -> Option<()> {
        attempt.hold(Input::IDLE, if attempt.least_score == 0 { PAUSE_TICKS } else { 0 })?;
        let game = attempt.game();
        let missing = game.word().iter().zip(game.slots()).find(|&(_, slot)| slot == Slot::Dash);
        attempt.tick(missing.map_or(Input::IDLE, |(&letter, _)| Choice::Letter(letter).input()))
    }

    fn progress(game: &WordScramble) -> f32 {
        game.slots().filter(|&slot| slot != Slot::Dash).count() as f32 / game.word().len().max(1) as f32
    }
}
