//! The ninja's one star, which is either with him or on its way up.

use glam::Vec2;
use hecs::{Entity, World};
use serde::{Deserialize, Serialize};

use super::{Cloud, Event, FallingSky, clouds};
use crate::{
    Buttons, Input, TICK_SECONDS,
    ecs::{Entities, Id, components::Position},
    games::survival::Ninja,
    geometry::spatial::Capsule,
};

const RADIUS: f32 = 16.0;
/// Where it waits, from his feet.
const HELD_OFFSET: Vec2 = Vec2::new(0.0, -126.0);

/// It is the star. Its position is that of its middle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Star {
    /// Whether it has left him.
    pub is_flying: bool,
    /// Ticks since it was last thrown, which stops counting at its highest value.
    pub ticks_since_throw: u8,
}

pub(super) fn spawn(FallingSky { state, .. }: &mut FallingSky) {
    state.entities.spawn((Star { is_flying: false, ticks_since_throw: u8::MAX }, held_by(&state.ninja)));
}

/// Where it is while he has it.
pub(super) fn held_by(ninja: &Ninja) -> Position {
    Position { now: ninja.position.now + HELD_OFFSET, before: ninja.position.before + HELD_OFFSET }
}

/// Moves it, and gives its step if it is flying.
pub(super) fn follow_or_fly(game: &mut FallingSky, input: Input) -> Option<Position> {
    let (ninja, (position, star)) = (&game.state.ninja, find(&mut game.state.entities));
    star.ticks_since_throw = star.ticks_since_throw.saturating_add(1);
    if star.is_flying {
        position.move_to(position.now - Vec2::Y * game.tuning.star_speed * TICK_SECONDS);
    } else if input.pressed.any(Buttons::PRIMARY | Buttons::UP) {
        // It is swept up from his feet, so that a cloud which has sunk below where he holds it can still be saved.
        *position = Position { before: ninja.position.now, ..held_by(ninja) };
        *star = Star { is_flying: true, ticks_since_throw: 0 };
        game.events.push(Event::Thrown);
    } else {
        *position = held_by(ninja);
    }
    star.is_flying.then_some(*position)
}

/// Brings the star back if this step of its flight has hit a cloud or left the screen.
pub(super) fn strike(game: &mut FallingSky, step: Position) {
    // What is above the screen is out of reach, however fast the star.
    let path = Capsule { to: step.now.with_y(step.now.y.max(0.0)), ..step.swept(RADIUS) };
    if let Some((time, cloud)) = first_cloud_on(path, &mut game.state.entities)
        && let Some((kind, earns_bonus)) = clouds::push(game, cloud)
    {
        let reward = if earns_bonus { game.state.stats.reward(&game.scoring) } else { None };
        game.events.push(Event::Hit { at: path.at(time), kind, reward });
    } else if step.now.y < 0.0 {
        game.state.stats.streak = 0;
        game.state.mode.misses += 1;
        game.events.push(Event::Missed { x: step.now.x });
    } else {
        return;
    }
    let (position, star) = find(&mut game.state.entities);
    (*position, star.is_flying) = (held_by(&game.state.ninja), false);
}

/// [`FallingSky::star`] for a system, which has the world to itself and so need lock nothing.
fn find(world: &mut World) -> (&mut Position, &mut Star) {
    let mut stars = world.query_mut::<(&mut Position, &mut Star)>().into_iter();
    stars.next().expect("the star lasts for the whole run")
}

/// With the share of the path that is done by then. A tie goes to the oldest.
fn first_cloud_on(path: Capsule, entities: &mut Entities<FallingSky>) -> Option<(f32, Entity)> {
    let (area, mut first) = (path.bounds(), None::<(f32, Id, Entity)>);
    entities.visit_near::<(&Id, Entity, &Cloud, &Position)>(area, |(&id, entity, cloud, position)| {
        let shape = cloud.kind.shape(position.now);
        if area.meets(shape.bounds())
            && let Some(contact) = path.sweep(shape)
            && first.is_none_or(|(time, other, _)| (contact.time, id) < (time, other))
        {
            first = Some((contact.time, id, entity));
        }
    });
    first.map(|(time, _, entity)| (time, entity))
}
