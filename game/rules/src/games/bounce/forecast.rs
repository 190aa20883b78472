//! Looking ahead along a flight, for the guide and for the bot.

use std::collections::BTreeSet;

use glam::Vec2;

use super::{Arena, Bounce, Flight, Trampoline, flight::FlightEvent};

/// The guide appears this many ticks before a landing.
const GUIDE_WARNING_TICKS: u32 = 60;
/// It shows this many ticks of the next flight.
const GUIDE_PATH_TICKS: u32 = 24;

/// A hint about the next bounce.
pub struct Guide {
    /// Where he will come down.
    pub x: f32,
    /// How near that moment is, from 0 to 1.
    pub nearness: f32,
    /// How he would leave, wobble apart, with a place for each tick. It is empty if he would miss the bed.
    pub path: Vec<Vec2>,
}

/// Where a forecast stops.
#[derive(Clone, Copy)]
pub(super) struct ForecastEnd {
    pub tick: u32,
    /// Where he reaches the bed's height, unless he gets stuck or the forecast runs out first.
    pub landing: Option<f32>,
}

/// Where and when he reaches the bed's height.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Landing {
    pub x: f32,
    pub tick: u32,
}

pub(super) fn guide(game: &Bounce) -> Option<Guide> {
    let Landing { x, tick } = marked_landing(game, game.ninja().1, game.state.tick)?;
    let mut path: Vec<Vec2> = Vec::new();
    let mut flight = launch_from(game, game.state.trampoline, x);
    for tick in (tick + 1..).take(GUIDE_PATH_TICKS as usize) {
        flight = flight.and_then(|flight| flight.step(&game.arena, &game.tuning, tick, |_| {}));
        path.extend(flight.map(|flight| flight.at));
    }
    Some(Guide { x, nearness: 1.0 - (tick - game.state.tick) as f32 / GUIDE_WARNING_TICKS as f32, path })
}

/// The landing that the guide marks for a flight as it stands after tick `now`.
pub(super) fn marked_landing(game: &Bounce, flight: Flight, now: u32) -> Option<Landing> {
    landing_in(game, &game.arena, flight, now, GUIDE_WARNING_TICKS)
}

/// How that flight would end among the pieces of any arena, if it lands within so many ticks.
pub(super) fn landing_in(
    game: &Bounce,
    arena: &Arena,
    flight: Flight,
    now: u32,
    most_ticks: u32,
) -> Option<Landing> {
    let ForecastEnd { tick, landing } = follow_in(game, arena, flight, now, most_ticks, |_| {});
    landing.map(|x| Landing { x, tick })
}

/// The flight that follows a landing at `x`, wobble apart, or nothing if that misses the trampoline.
pub(super) fn launch_from(game: &Bounce, trampoline: Trampoline, x: f32) -> Option<Flight> {
    trampoline.offset_of(x).map(|offset| Flight::launched(x, offset * game.tuning.steering, &game.tuning))
}

/// Follows a flight as it stands after tick `now`, and tells `observe` what it meets.
pub(super) fn follow(
    game: &Bounce,
    flight: Flight,
    now: u32,
    most_ticks: u32,
    observe: impl FnMut(FlightEvent),
) -> ForecastEnd {
    follow_in(game, &game.arena, flight, now, most_ticks, observe)
}

/// The balloons and hoops that it would take on the way.
pub(super) fn targets_of(game: &Bounce, flight: Flight, now: u32, most_ticks: u32) -> BTreeSet<usize> {
    let mut taken: BTreeSet<usize> = BTreeSet::new();
    follow(game, flight, now, most_ticks, |event| {
        if let FlightEvent::Clear(segment) = event {
            taken.extend(game.arena.targets_on(segment, &game.state.taken));
        }
    });
    taken
}

fn follow_in(
    game: &Bounce,
    arena: &Arena,
    mut flight: Flight,
    now: u32,
    most_ticks: u32,
    mut observe: impl FnMut(FlightEvent),
) -> ForecastEnd {
    for tick in now + 1..=now + most_ticks {
        let Some(next) = flight.step(arena, &game.tuning, tick, &mut observe) else {
            return ForecastEnd { tick, landing: None };
        };
        if let Some(x) = next.landing(flight.at) {
            return ForecastEnd { tick, landing: Some(x) };
        }
        flight = next;
    }
    ForecastEnd { tick: now + most_ticks, landing: None }
}
