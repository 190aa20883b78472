//! The clock, the score and the status of a run.

use serde::{Deserialize, Serialize};

use super::{
    Pickup,
    settings::{COIN_POINTS, PACE_GAIN, POINTS_A_SECOND, SURVIVE_SECONDS, TOP_MULTIPLIER, TOP_PACE},
};
use crate::{Status, TICK_SECONDS, TICKS_PER_SECOND, level::Settings, time::ticks};

/// What a level asks, and what it pays.
#[derive(Clone, Copy, Debug)]
pub struct Scoring {
    /// Ticks to survive, unless the level has no end.
    pub goal: Option<u32>,
    /// For a near miss or a low hit, before the multiplier. With 0, only time scores.
    pub bonus_points: u32,
    /// Bonuses in a row for each step of the multiplier.
    pub bonuses_a_step: u32,
    /// For a coin.
    pub coin_points: u32,
    /// Whether any pick-ups come. With them, nothing is known to be impossible.
    pub(crate) has_pickups: bool,
    top_multiplier: u32,
    points_a_second: u32,
    pace_gain: f32,
    top_pace: f32,
}

impl Scoring {
    pub(crate) fn of(settings: &Settings, bonus_points: u32, bonuses_a_step: u32) -> Self {
        Self {
            goal: Some(ticks(settings.get(&SURVIVE_SECONDS))).filter(|&goal| goal > 0),
            bonus_points,
            bonuses_a_step,
            coin_points: settings.get(&COIN_POINTS),
            has_pickups: Pickup::ALL.iter().any(|pickup| pickup.comes_in(settings)),
            top_multiplier: settings.get(&TOP_MULTIPLIER),
            points_a_second: settings.get(&POINTS_A_SECOND),
            pace_gain: settings.get(&PACE_GAIN),
            top_pace: settings.get(&TOP_PACE),
        }
    }

    /// Why lasting for ever would not clear the level, if it would not.
    pub(crate) fn unbeatable_reason(&self, target: Option<u32>) -> Option<String> {
        let reason = match target {
            _ if self.goal.is_some() => None,
            None => Some("it has no end; set `target_score` or `survive_seconds`"),
            Some(_) if self.points_a_second + self.bonus_points == 0 && !self.has_pickups => {
                Some("nothing in it scores")
            }
            Some(_) => None,
        };
        reason.map(str::to_owned)
    }

    /// Whether a run that lasts for so many ticks might have cleared the level.
    pub(crate) fn may_be_cleared_by(&self, ticks: u32, target: Option<u32>) -> bool {
        let for_time = RunStats { ticks, ..RunStats::default() }.score(self);
        self.has_pickups
            || self.goal.is_some_and(|goal| goal <= ticks)
            || target.is_some_and(|target| self.bonus_points > 0 || target <= for_time)
    }
}

/// What a bonus earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reward {
    /// With the multiplier counted in.
    pub points: u32,
    /// From 1 up.
    pub multiplier: u32,
}

/// How a run stands.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct RunStats {
    /// Ticks survived.
    pub ticks: u32,
    /// Bonuses in a row.
    pub streak: u32,
    /// Coins picked up.
    pub coins: u32,
    /// Whether it goes on.
    pub status: Status,
    bonus: u32,
}

impl RunStats {
    /// The points for time and for skill.
    pub fn score(&self, scoring: &Scoring) -> u32 {
        let for_time =
            u64::from(self.ticks) * u64::from(scoring.points_a_second) / u64::from(TICKS_PER_SECOND);
        u32::try_from(for_time).unwrap_or(u32::MAX).saturating_add(self.bonus)
    }

    /// How much faster than at the start things now come.
    pub(super) fn pace(&self, scoring: &Scoring) -> f32 {
        let minutes = self.ticks as f32 * TICK_SECONDS / 60.0;
        (1.0 + scoring.pace_gain * minutes).min(scoring.top_pace)
    }

    /// What the next bonus will be multiplied by.
    pub fn multiplier(&self, scoring: &Scoring) -> u32 {
        (1 + self.streak / scoring.bonuses_a_step).min(scoring.top_multiplier)
    }

    /// Pays a bonus, in a level that has them.
    pub(crate) fn reward(&mut self, scoring: &Scoring) -> Option<Reward> {
        if scoring.bonus_points == 0 {
            return None;
        }
        let multiplier = self.multiplier(scoring);
        let points = scoring.bonus_points * multiplier;
        (self.bonus, self.streak) = (self.bonus.saturating_add(points), self.streak.saturating_add(1));
        Some(Reward { points, multiplier })
    }

    pub(super) fn add_coin(&mut self, scoring: &Scoring) {
        (self.coins, self.bonus) = (self.coins + 1, self.bonus.saturating_add(scoring.coin_points));
    }

    /// Counts a tick survived, and wins if the time is up. A loss in the same tick stands.
    pub(crate) fn count_tick(&mut self, scoring: &Scoring) {
        if self.status == Status::Playing {
            self.ticks = self.ticks.saturating_add(1);
            if Some(self.ticks) == scoring.goal {
                self.status = Status::Won;
            }
        }
    }
}
