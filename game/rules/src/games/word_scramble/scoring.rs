//! The points for letters. Every word is worth the same, so that scores compare.

use super::{Part, Slot, Tuning, WordScramble, letters::is_letter};
use crate::Level;

/// The points for the dashes that have been filled.
pub(super) fn letter_points(game: &WordScramble) -> u32 {
    let found = game.slots().filter(|slot| matches!(slot, Slot::Found(_))).count();
    let letters = game.word().iter().filter(|&&character| is_letter(character)).count();
    game.tuning.word_points * found as u32 / letters.max(1) as u32
}

/// For a word that is found at once, with no miss.
pub(super) fn most_points(level: &Level) -> u32 {
    let tuning = Tuning::of(level);
    tuning.word_points + tuning.part_points * Part::ALL.len() as u32 + tuning.speed_points
}
