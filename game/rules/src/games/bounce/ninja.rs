//! The systems that fly the ninja, land him and end the run.

use glam::Vec2;

use super::{BED_Y, Bounce, Event, Flight, RADIUS, TENT, targets};
use crate::{Status, ecs::components::Position};

/// Radians by which the net, at a wall, sends him toward the middle.
const NET_LEAN: f32 = 0.3;

pub(super) fn fly(game: &mut Bounce) {
    let (_, &mut flight) = find(game);
    let Some(next) = targets::fly_and_score(game, flight) else { return escape(game, flight.at) };
    if next.is_blown && !flight.is_blown {
        game.events.push(Event::Blown { at: next.at });
    }
    put(game, flight.at, next);
}

pub(super) fn land(game: &mut Bounce) {
    let (&mut position, &mut flight) = find(game);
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

/// The net takes one fall, once it is too late for the trampoline.
pub(super) fn land_in_net(game: &mut Bounce) {
    let (&mut position, &mut Flight { at, .. }) = find(game);
    if at.y >= BED_Y && std::mem::take(&mut game.state.has_net) {
        let lean = NET_LEAN * (1.0 - at.x / TENT.center().x);
        put(game, position.before, Flight::launched(at.x, lean, &game.tuning));
        game.state.multiplier = 0;
        game.events.push(Event::Netted { at });
    }
}

/// The last balloon wins, even on the tick of a fall.
pub(super) fn check_end(game: &mut Bounce) {
    let (_, &mut Flight { at, .. }) = find(game);
    if game.arena.balloons > 0 && game.state.balloons_left == 0 {
        game.state.status = Status::Won;
    } else if at.y - RADIUS > BED_Y {
        game.state.status = Status::Lost;
        game.events.push(Event::Fell { at });
    }
}

/// Gives the ninja a new state, having come from `before` in this tick.
pub(super) fn put(game: &mut Bounce, before: Vec2, next: Flight) {
    let (position, flight) = find(game);
    (*position, *flight) = (Position { now: next.at, before }, next);
}

/// [`Bounce::ninja`] for a system, which has the world to itself and so need lock nothing.
fn find(game: &mut Bounce) -> (&mut Position, &mut Flight) {
    let mut ninjas = game.state.entities.query_mut::<(&mut Position, &mut Flight)>().into_iter();
    ninjas.next().expect("the ninja lasts for the whole run")
}

/// Whatever holds him, this brings him back to the player, so no arena can trap him.
fn escape(game: &mut Bounce, from: Vec2) {
    let flight = Flight::escaped_to(game.state.trampoline.position.now.x);
    put(game, flight.at, flight);
    game.state.multiplier = 0;
    game.events.push(Event::Escaped { from, to: flight.at });
}

pub(super) fn position(game: &Bounce) -> Vec2 {
    game.state.entities.query::<&Flight>().iter().next().map_or(Vec2::ZERO, |flight| flight.at)
}
