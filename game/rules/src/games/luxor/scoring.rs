//! Matches, and what they are worth.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Event, Luxor, Slot, boss, chain::MATCH_LENGTH, drops, special_marbles};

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

impl Score {
    pub fn add(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
    }
}

/// A run that has been taken.
struct Match {
    at: Vec2,
    /// Whether any of its spheres scores. One that is all the player's own earns no bonus and drops nothing.
    scores: bool,
}

/// A shot sphere has settled: it matches, or it ends the streak.
pub(super) fn score_shot(game: &mut Luxor, lane: usize, slot: Slot, came_through_gap: bool) {
    if game.state.chains[lane].get(slot).is_vanishing {
        return;
    }
    let Some(Match { at, scores: true }) = take_run(game, lane, slot, 1) else {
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
    drops::maybe_drop(game, at, streak > 1 || came_through_gap);
}

/// Two groups have met with the same colour on both sides.
pub(super) fn score_join(game: &mut Luxor, lane: usize, slot: Slot, cascade_step: u8) {
    if let Some(Match { at, scores: true }) = take_run(game, lane, slot, cascade_step.saturating_add(1)) {
        drops::maybe_drop(game, at, true);
    }
}

/// Marks spheres to go, and scores each that was not going already.
pub(super) fn take(
    game: &mut Luxor,
    spheres: impl IntoIterator<Item = (usize, Slot)>,
    at: Vec2,
    multiplier: u8,
) {
    let (mut taken, mut scoring) = (0_u32, 0_u32);
    for (lane, slot) in spheres {
        if game.state.chains[lane].make_vanish(slot, multiplier) {
            taken += 1;
            scoring += u32::from(game.state.chains[lane].get(slot).scores);
        }
    }
    if taken > 0 {
        let doubling = if game.state.timers.double > 0 { 2 } else { 1 };
        let points = scoring.saturating_mul(SPHERE_POINTS * doubling * u32::from(multiplier));
        game.state.score.add(points);
        game.state.counts.best_cascade = game.state.counts.best_cascade.max(multiplier);
        game.events.push(Event::Scored { at, points, multiplier });
    }
}

/// Takes the run through a slot if it is long enough, and wears down the stone or ice at its ends.
fn take_run(game: &mut Luxor, lane: usize, slot: Slot, multiplier: u8) -> Option<Match> {
    let chain = &game.state.chains[lane];
    let run = chain.run_through(slot);
    if run.len() < MATCH_LENGTH || chain.get(slot).is_vanishing {
        return None;
    }
    let (at, scores) = (game.place_of(lane, slot), run.clone().any(|slot| chain.get(slot).scores));
    let neighbors = chain.beside(run.clone().next()?, run.clone().last()?);
    take(game, run.map(|slot| (lane, slot)), at, multiplier);
    neighbors.into_iter().flatten().for_each(|slot| special_marbles::wear(game, lane, slot, multiplier));
    boss::note_match(game);
    Some(Match { at, scores })
}

fn award(game: &mut Luxor, at: Vec2, bonus: Bonus, points: u32) {
    game.state.score.add(points);
    game.events.push(Event::Bonus { at, points, bonus });
}
