//! The grand tour: new levels of four games in turn, each harder than the last, on three lives.

use fairground_rules::registry::GENERATED_GAMES;
use serde::{Deserialize, Serialize};

use crate::jobs::generate::LevelOrder;

pub(crate) const STAGES: u32 = 12;
pub(crate) const LIVES: u32 = 3;
const FIRST_DIFFICULTY: u32 = 5;
const DIFFICULTY_STEP: u32 = 5;

/// One tour, under way or over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tour {
    pub seed: u32,
    pub result: TourResult,
    pub lives: u32,
    /// That of the next stage, once it has been made.
    pub level_id: Option<String>,
    /// Whether a run of it has begun and not ended. To begin another then costs a life.
    pub has_open_run: bool,
}

/// How far a tour has got. More stages beat any score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TourResult {
    pub stages: u32,
    pub score: u32,
}

impl Tour {
    pub fn new(seed: u32) -> Self {
        Self { seed, lives: LIVES, ..Self::default() }
    }

    pub fn is_over(&self) -> bool {
        self.lives == 0 || self.result.stages >= STAGES
    }

    /// Whether this is the level that must be cleared next.
    pub fn is_at(&self, level_id: &str) -> bool {
        !self.is_over() && self.level_id.as_deref() == Some(level_id)
    }

    pub fn order(&self, stage: u32) -> LevelOrder {
        let number = u64::from(self.seed) + u64::from(stage);
        LevelOrder {
            game: GENERATED_GAMES[stage as usize % GENERATED_GAMES.len()].to_owned(),
            // Far from the seeds of the days.
            seed: number | 1 << 40,
            difficulty: FIRST_DIFFICULTY + DIFFICULTY_STEP * stage,
        }
    }

    pub fn begin_run(&mut self) {
        self.lives -= u32::from(std::mem::replace(&mut self.has_open_run, true));
    }

    /// With the score of a run that has cleared its level.
    pub fn end_run(&mut self, cleared: Option<u32>) {
        self.has_open_run = false;
        match cleared {
            Some(score) => {
                let TourResult { stages, score: before } = self.result;
                self.result = TourResult { stages: stages + 1, score: before.saturating_add(score) };
                self.level_id = None;
            }
            None => self.lives -= 1,
        }
    }
}
