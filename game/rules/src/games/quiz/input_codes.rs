//! What a player can pick, and the numbers under which a replay records it.

use super::Lifeline;
use crate::Input;

/// One press of a widget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The mode or the answer in this slot, counted from 0.
    Pick(usize),
    /// On to the next question.
    Next,
    /// Help with this one.
    Use(Lifeline),
    /// Ends a round that cannot be won.
    GiveUp,
}

impl Choice {
    /// The order is part of the replay format.
    pub const ALL: [Self; 9] = [
        Self::Pick(0),
        Self::Pick(1),
        Self::Pick(2),
        Self::Pick(3),
        Self::Use(Lifeline::Halve),
        Self::Use(Lifeline::Crowd),
        Self::Use(Lifeline::TimeOut),
        Self::Next,
        Self::GiveUp,
    ];

    /// What an [`Input::choice`] stands for, if anything.
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        Self::ALL.get(number as usize).copied()
    }

    /// Its [`Input::choice`]. A slot that no question has gives none.
    pub fn number(self) -> Option<u32> {
        Self::ALL.iter().position(|&choice| choice == self).map(|index| index as u32)
    }
}

impl From<Choice> for Input {
    fn from(choice: Choice) -> Self {
        Self { choice: choice.number(), ..Self::IDLE }
    }
}
