//! The second acrobat, whom a star brings. She pops balloons as the ninja does, and her fall costs nothing.

use glam::Vec2;
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::{BED_Y, Bounce, Event, Flight, RADIUS, TENT, targets};
use crate::ecs::components::Position;

/// Radians by which she leaves a bed at a wall toward the middle, and the least by which she leans.
const LEAN: f32 = 0.35;
const LEAST_LEAN: f32 = 0.1;

/// It is the second acrobat, and this is her flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Acrobat(pub Flight);

/// Sends her up from the trampoline, unless she is in the air already.
pub(super) fn launch(game: &mut Bounce) {
    if find(game).is_none() {
        let x = game.state.trampoline.position.now.x;
        let inward = 1.0 - x / TENT.center().x;
        let flight = Flight::launched(x, LEAN * inward + LEAST_LEAN.copysign(inward), &game.tuning);
        game.state.entities.spawn((Acrobat(flight), Position::at(flight.at)));
    }
}

/// Flies her and bounces her. She leaves if she falls, or is stuck.
pub(super) fn fly(game: &mut Bounce) {
    let Some((entity, before)) = find(game) else { return };
    let next = targets::fly_and_score(game, before).filter(|next| next.at.y - RADIUS <= BED_Y);
    let Some(mut next) = next else {
        game.state.entities.remove(entity);
        return game.events.push(Event::AcrobatLeft { at: before.at });
    };
    if let Some(x) = next.landing(before.at)
        && let Some(offset) = game.state.trampoline.offset_of(x)
    {
        next = Flight::launched(x, offset * game.tuning.steering, &game.tuning);
        game.events.push(Event::AcrobatBounced { at: Vec2::new(x, BED_Y) });
    }
    for (Acrobat(flight), position) in game.state.entities.query_mut::<(&mut Acrobat, &mut Position)>() {
        *flight = next;
        position.move_to(next.at);
    }
}

fn find(game: &mut Bounce) -> Option<(Entity, Flight)> {
    let mut acrobats = game.state.entities.query_mut::<(Entity, &Acrobat)>().into_iter();
    acrobats.next().map(|(entity, &Acrobat(flight))| (entity, flight))
}
