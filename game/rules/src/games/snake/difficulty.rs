//! What comes before the first step: the choice of difficulty, and a moment to get ready.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Event, Phase, Snake};
use crate::Input;

/// A line of the difficulty menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Few apples, slowly.
    Easy,
    /// More, and faster.
    Normal,
    /// Many, and faster still.
    Hard,
    /// No goal, at this many cells a second.
    Infinite(u32),
}

impl Difficulty {
    /// The speeds that Infinite offers.
    pub const SPEEDS: RangeInclusive<u32> = 1..=20;

    /// Those that a number of apples wins.
    pub(super) const WITH_GOALS: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its number as an [`Input::choice`], which is part of the replay format.
    pub fn choice(self) -> u32 {
        match self {
            Self::Easy => 0,
            Self::Normal => 1,
            Self::Hard => 2,
            Self::Infinite(speed) => 2 + speed,
        }
    }

    fn numbered(choice: u32) -> Option<Self> {
        let mut all = Self::WITH_GOALS.into_iter().chain(Self::SPEEDS.map(Self::Infinite));
        all.find(|difficulty| difficulty.choice() == choice)
    }
}

/// What a run asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DifficultyParams {
    /// The apples that win. With none, only a full board does.
    pub goal: Option<u32>,
    /// Cells a second.
    pub speed: f32,
}

pub(super) fn choose(game: &mut Snake, input: Input) {
    if game.state.phase == Phase::Choosing
        && let Some(difficulty) = input.choice.and_then(Difficulty::numbered)
    {
        game.state.params = game.params_of(difficulty);
        game.state.phase = Phase::Ready(game.tuning.ready_ticks);
    }
}

pub(super) fn count_down(Snake { state, events, .. }: &mut Snake) {
    match state.phase {
        Phase::Ready(0) => {
            state.phase = Phase::Moving;
            events.push(Event::SetOff);
        }
        Phase::Ready(ticks) => state.phase = Phase::Ready(ticks - 1),
        _ => {}
    }
}
