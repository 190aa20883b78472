//! What scores in flight. A balloon or a hoop does once, and more for every one taken before it in the same flight.

use super::{Arena, Bounce, Event, FixtureKind, Flight, Rebound, State, Tuning, flight::FlightEvent, stars};

/// Takes a flight one tick on, and scores what it meets. It gives nothing if the flight is stuck.
pub(super) fn fly_and_score(
    Bounce { arena, state, events, tuning }: &mut Bounce,
    flight: Flight,
) -> Option<Flight> {
    flight.step(arena, tuning, state.tick, |event| match event {
        FlightEvent::Clear(segment) => {
            let reached = arena.targets_on(segment, &state.taken);
            events.extend(reached.map(|fixture| take(fixture, arena, tuning, state)));
        }
        FlightEvent::Rebound(rebound) => events.push(score_rebound(rebound, arena, tuning, state)),
    })
}

fn score_rebound(rebound: Rebound, arena: &Arena, tuning: &Tuning, state: &mut State) -> Event {
    let kind = rebound.fixture.map(|fixture| &arena.fixtures[fixture].kind);
    let points = if matches!(kind, Some(FixtureKind::Bumper { .. })) { tuning.bumper_points } else { 0 };
    state.award(points);
    Event::Rebounded { rebound, points }
}

/// Scores one that has not been taken yet.
fn take(fixture: usize, arena: &Arena, tuning: &Tuning, state: &mut State) -> Event {
    state.taken[fixture] = true;
    let at = arena.place_of(fixture, state.tick);
    let mut worth = tuning.hoop_points;
    if let FixtureKind::Balloon { star, .. } = arena.fixtures[fixture].kind {
        worth = tuning.balloon_points;
        state.balloons_left -= u32::from(arena.must_pop(&arena.fixtures[fixture]));
        if let Some(power_up) = star {
            stars::drop_from(at, power_up, &mut state.entities);
        }
    }
    state.multiplier = (state.multiplier + 1).min(tuning.top_multiplier);
    let points = worth * state.multiplier;
    state.award(points);
    Event::Took { fixture, at, points, multiplier: state.multiplier }
}
