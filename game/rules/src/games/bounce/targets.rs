//! Balloons and hoops. Each scores once, and more for every one taken before it in the same flight.

use super::{Arena, Event, FixtureKind, State, Tuning, stars};

/// Scores one that has not been taken yet.
pub(super) fn take(fixture: usize, arena: &Arena, tuning: &Tuning, state: &mut State) -> Event {
    state.taken[fixture] = true;
    let at = arena.place_of(fixture, state.tick);
    let mut worth = tuning.hoop_points;
    if let FixtureKind::Balloon { has_star, .. } = arena.fixtures[fixture].kind {
        worth = tuning.balloon_points;
        state.balloons_left -= 1;
        if has_star {
            stars::drop_from(at, &mut state.entities);
        }
    }
    state.multiplier = (state.multiplier + 1).min(tuning.top_multiplier);
    let points = worth * state.multiplier;
    state.award(points);
    Event::Took { fixture, at, points, multiplier: state.multiplier }
}
