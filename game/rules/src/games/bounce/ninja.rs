//! The systems that fly the ninja, land him and end the run.

use glam::Vec2;

use super::{BED_Y, Bounce, Event, Flight, Kind, RADIUS, Rebound, flight::Touch, targets};
use crate::{Status, ecs::components::Position};

pub(super) fn fly(game: &mut Bounce) {
    let (_, flight) = game.ninja();
    let mut touches: Vec<Touch> = Vec::new();
    let next = flight.step(&game.arena, &game.tuning, game.state.tick, |touch| touches.push(touch));
    for touch in touches {
        match touch {
            Touch::Solid(rebound) => score_rebound(game, rebound),
            Touch::Target(fixture) => targets::take(game, fixture),
        }
    }
    let Some(next) = next else { return escape(game, flight.at) };
    if next.is_blown && !flight.is_blown {
        game.events.push(Event::Blown { at: next.at });
    }
    put(game, flight.at, next);
}

pub(super) fn land(game: &mut Bounce) {
    let (position, flight) = game.ninja();
    let trampoline = &game.state.trampoline;
    let Some(x) = flight.landing(position.before) else { return };
    let Some(offset) = trampoline.offset_of(x) else { return };
    let wobble = game.state.rng.either_way(game.tuning.wobble);
    put(game, position.before, Flight::launched(x, offset * game.tuning.steering + wobble, &game.tuning));
    game.state.bounces += 1;
    game.state.multiplier = 0;
    game.state.award(game.tuning.bounce_points);
    game.events.push(Event::Bounced { at: Vec2::new(x, BED_Y), points: game.tuning.bounce_points });
}

/// The last balloon wins, even on the tick of a fall.
pub(super) fn judge(game: &mut Bounce) {
    let (_, Flight { at, .. }) = game.ninja();
    if game.arena.balloons > 0 && game.state.balloons_left == 0 {
        game.state.status = Status::Won;
    } else if at.y - RADIUS > BED_Y {
        game.state.status = Status::Lost;
        game.events.push(Event::Fell { at });
    }
}

/// Gives the ninja a new state, having come from `before` in this tick.
pub(super) fn put(game: &mut Bounce, before: Vec2, next: Flight) {
    for (position, flight) in game.state.entities.query_mut::<(&mut Position, &mut Flight)>() {
        (*position, *flight) = (Position { now: next.at, before }, next);
    }
}

/// Whatever holds him, this brings him back to the player, so no arena can trap him.
fn escape(game: &mut Bounce, from: Vec2) {
    let flight = Flight::escaped_to(game.state.trampoline.position.now.x);
    put(game, flight.at, flight);
    game.state.multiplier = 0;
    game.events.push(Event::Escaped { from, to: flight.at });
}

fn score_rebound(game: &mut Bounce, rebound: Rebound) {
    let kind = rebound.fixture.map(|fixture| &game.arena.fixtures[fixture].kind);
    let points = if matches!(kind, Some(Kind::Bumper { .. })) { game.tuning.bumper_points } else { 0 };
    game.state.award(points);
    game.events.push(Event::Rebounded { rebound, points });
}
