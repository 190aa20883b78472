//! Word Scramble for the prover: a player who has seen the word.

use super::{Choice, Slot, WordScramble};
use crate::{
    Input,
    prover::{Ace, Trial},
};

/// Between letters, so that they can be followed. A run that is after a score does not wait.
const PAUSE_TICKS: u32 = 30;

#[derive(Default)]
pub(super) struct Seer;

impl Ace for Seer {
    type Game = WordScramble;

    fn play(&mut self, trial: &mut Trial<WordScramble>) -> Option<()> {
        trial.hold(Input::IDLE, if trial.least_score == 0 { PAUSE_TICKS } else { 0 })?;
        let game = trial.game();
        let missing = game.word().iter().zip(game.slots()).find(|&(_, slot)| slot == Slot::Dash);
        trial.tick(missing.map_or(Input::IDLE, |(&letter, _)| Choice::Letter(letter).input()))
    }

    fn progress(game: &WordScramble) -> f32 {
        game.slots().filter(|&slot| slot != Slot::Dash).count() as f32 / game.word().len().max(1) as f32
    }
}
