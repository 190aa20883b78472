//! Matches, and what they are worth.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Event, Luxor, Slot, chain::MATCH_LENGTH, power_ups};

pub(super) const SPHERE_POINTS: u32 = 50;
/// For each shot of a streak after its first.
pub(super) const STREAK_POINTS: u32 = 50;
pub(super) const GAP_POINTS: u32 = 500;

/// A reason for extra points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    /// This many shots in a row have each made a match.
    Streak(u32),
    /// The shot flew through a gap in a chain.
    Gap,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Score {
    pub points: u32,
    pub streak: u32,
}

/// A shot sphere has settled: it matches, or it ends the streak.
pub(super) fn score_shot(game: &mut Luxor, lane: usize, slot: Slot, came_through_gap: bool) {
    if game.state.chains[lane].get(slot).is_vanishing {
        return;
    }
    let Some(at) = take_run(game, lane, slot, 1) else {
        game.state.score.streak = 0;
        return;
    };
    game.state.score.streak += 1;
    let streak = game.state.score.streak;
    if streak > 1 {
        award(game, at, Bonus::Streak(streak), STREAK_POINTS.saturating_mul(streak - 1));
    }
    if came_through_gap {
        award(game, at, Bonus::Gap, GAP_POINTS);
    }
    power_ups::maybe_drop(game, at, streak > 1 || came_through_gap);
}

/// Two groups have met with the same colour on both sides.
pub(super) fn score_join(game: &mut Luxor, lane: usize, slot: Slot, cascade_step: u8) {
    if let Some(at) = take_run(game, lane, slot, cascade_step.saturating_add(1)) {
        power_ups::maybe_drop(game, at, true);
    }
}

/// Marks spheres to go, and scores each that was not going already.
pub(super) fn take(game: &mut Luxor, spheres: impl Iterator<Item = (usize, Slot)>, at: Vec2, multiplier: u8) {
    let count =
        spheres.filter(|&(lane, slot)| game.state.chains[lane].make_vanish(slot, multiplier)).count() as u32;
    if count > 0 {
        let points = count.saturating_mul(SPHERE_POINTS * u32::from(multiplier));
        game.state.score.points = game.state.score.points.saturating_add(points);
        game.events.push(Event::Scored { at, points, multiplier });
    }
}

/// Takes the run through a slot if it is long enough, and says where that was.
fn take_run(game: &mut Luxor, lane: usize, slot: Slot, multiplier: u8) -> Option<Vec2> {
    let chain = &game.state.chains[lane];
    let run = chain.run_through(slot);
    if run.len() < MATCH_LENGTH || chain.get(slot).is_vanishing {
        return None;
    }
    let at = game.place_of(lane, slot);
    take(game, run.map(|slot| (lane, slot)), at, multiplier);
    Some(at)
}

fn award(game: &mut Luxor, at: Vec2, bonus: Bonus, points: u32) {
    game.state.score.points = game.state.score.points.saturating_add(points);
    game.events.push(Event::Bonus { at, points, bonus });
}
