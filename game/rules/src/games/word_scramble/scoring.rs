//! The score, which follows from the guesses and the time. Every word is worth the same, so that scores compare.

use super::{Slot, WordScramble, letters::is_letter};

impl WordScramble {
    /// The points for the dashes that have been filled.
    pub(crate) fn letter_points(&self) -> u32 {
        let found = self.slots().filter(|slot| matches!(slot, Slot::Found(_))).count();
        let letters = self.word().iter().filter(|&&character| is_letter(character)).count();
        self.tuning.word_points * found as u32 / letters.max(1) as u32
    }

    /// What the parts that are left add to a win.
    pub fn part_points(&self) -> u32 {
        self.tuning.part_points * self.parts_left().count() as u32
    }

    /// What speed adds to a win at this moment.
    pub fn speed_points(&self) -> u32 {
        (self.tuning.speed_points as f32 * self.speed_share()).round() as u32
    }

    /// The share of the points for speed that has not yet run down.
    pub fn speed_share(&self) -> f32 {
        let spent = self.state.deal.map_or(0, |deal| self.state.tick - deal.tick);
        self.tuning.speed_ticks.saturating_sub(spent) as f32 / self.tuning.speed_ticks as f32
    }
}
