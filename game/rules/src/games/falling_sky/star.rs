//! The ninja's one star, which is either with him or on its way up.

use glam::Vec2;
use hecs::{Entity, World};
use serde::{Deserialize, Serialize};

use super::{Cloud, Event, FallingSky, State, clouds};
use crate::{
    Buttons, Input, TICK_SECONDS,
    ecs::{Id, components::Position},
    games::ninja::Ninja,
    geometry::spatial::{Capsule, Index},
};

pub(super) const RADIUS: f32 = 16.0;
/// Where it waits, from his feet.
const PERCH: Vec2 = Vec2::new(0.0, -126.0);

/// The star.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Star {
    /// Of its middle.
    pub position: Position,
    /// Whether it has left him.
    pub is_flying: bool,
    /// Ticks since it was last thrown, which stops counting at its highest value.
    pub ticks_since_throw: u8,
}

impl Star {
    pub(super) fn with(ninja: &Ninja) -> Self {
        let Position { now, before } = ninja.position;
        let position = Position { now: now + PERCH, before: before + PERCH };
        Self { position, is_flying: false, ticks_since_throw: u8::MAX }
    }

    fn come_back(&mut self, ninja: &Ninja) {
        *self = Self { ticks_since_throw: self.ticks_since_throw, ..Self::with(ninja) };
    }
}

pub(super) fn follow_or_fly(game: &mut FallingSky, input: Input) {
    let State { star, ninja, .. } = &mut game.state;
    star.ticks_since_throw = star.ticks_since_throw.saturating_add(1);
    if star.is_flying {
        star.position.move_to(star.position.now - Vec2::Y * game.tuning.star_speed * TICK_SECONDS);
    } else if input.pressed.any(Buttons::PRIMARY | Buttons::UP) {
        // It is swept up from his feet, so that a cloud which has sunk below its perch can still be saved.
        let position = Position { before: ninja.position.now, now: ninja.position.now + PERCH };
        *star = Star { position, is_flying: true, ticks_since_throw: 0 };
        game.events.push(Event::Thrown);
    } else {
        star.come_back(ninja);
    }
}

/// Brings the star back if it has hit a cloud or left the screen.
pub(super) fn strike(game: &mut FallingSky) {
    let Star { position, is_flying: true, .. } = game.state.star else { return };
    // What is above the screen is out of reach, however fast the star.
    let path = Capsule { to: position.now.with_y(position.now.y.max(0.0)), ..position.swept(RADIUS) };
    let sky = index_of_clouds(&mut game.state.entities, path);
    if let Some(&(contact, &entity)) = sky.sweep(path).first()
        && let Some((kind, earns_bonus)) = clouds::push(game, entity)
    {
        let reward = if earns_bonus { game.state.tally.reward(&game.tuning.terms) } else { None };
        game.events.push(Event::Hit { at: path.at(contact.time), kind, reward });
    } else if position.now.y < 0.0 {
        game.state.tally.streak = 0;
        game.events.push(Event::Missed { x: position.now.x });
    } else {
        return;
    }
    game.state.star.come_back(&game.state.ninja);
}

/// The clouds that are level with `path`, oldest first so that a tie always goes the same way.
fn index_of_clouds(world: &mut World, path: Capsule) -> Index<Entity> {
    let heights = path.bounds();
    let clouds = world.query_mut::<(&Id, &Cloud, &Position, Entity)>().into_iter();
    let mut shapes: Vec<(Id, Capsule, Entity)> = clouds
        .map(|(&id, cloud, position, entity)| (id, cloud.kind.shape(position.now), entity))
        .filter(|(_, shape, _)| {
            shape.bounds().min.y <= heights.max.y && heights.min.y <= shape.bounds().max.y
        })
        .collect();
    shapes.sort_unstable_by_key(|shape| shape.0);
    shapes.into_iter().map(|(_, shape, entity)| (shape, entity)).collect()
}
