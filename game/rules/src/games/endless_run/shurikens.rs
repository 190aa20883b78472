//! Shurikens: the patterns that they are thrown in, and their end on the ground.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    EndlessRun, Event, Pattern,
    collisions::NearMiss,
    declaration::{COUNT, FALL_SPEED, GAP, SPACING},
};
use crate::{
    Level, TICK_SECONDS,
    ecs::{
        Entities,
        components::{Extent, Hazard, Position, Velocity},
        systems,
    },
    games::survival::{GROUND_Y, spawners, spawners::Source},
    geometry::{FIELD, spatial::Capsule},
};

/// Of its picture.
pub const SHURIKEN_RADIUS: f32 = 26.0;
pub(super) const HAZARD: Hazard = Hazard { radius: 16.0 };
/// Pixels from where one appears to where it touches the ground.
const DROP: f32 = GROUND_Y;
/// Pixels between neighbours in a wall: too few for the ninja to slip through.
const WALL_SPACING: f32 = 64.0;
/// The share of a wall's fall in which the ninja can run to its gap. The rest is for thinking, and for rocks.
const GAP_REACH: f32 = 0.4;
/// Pixels by which each of the stairs is higher than the last.
const STAIR_RISE: f32 = 60.0;

/// One shuriken, and the pattern that it came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuriken(pub Pattern);

/// The prototype that a spawner copies.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Volley {
    pattern: Pattern,
    fall_speed: f32,
    count: u32,
    /// The width of a wall's gap, or else the pixels between landing places.
    opening: f32,
}

impl Volley {
    fn of(source: &Source) -> Self {
        let (pattern, settings) = (source.kind(), source.settings);
        Self {
            pattern,
            fall_speed: settings.get(&FALL_SPEED),
            count: settings.get(&COUNT),
            opening: settings.get(if pattern == Pattern::Wall { &GAP } else { &SPACING }),
        }
    }

    /// Where each of its shurikens starts, and how far aside of that it lands. `reach` is how far the
    /// ninja can run while it falls.
    fn lay_out(self, at: Vec2, ninja_x: f32, reach: f32) -> Vec<(Vec2, f32)> {
        let steps = (0..self.count).map(|index| index as f32);
        match self.pattern {
            Pattern::Single => vec![(at, 0.0)],
            Pattern::Aimed => vec![(at, ninja_x - at.x)],
            Pattern::Wall => {
                let (half, leeway) = (self.opening / 2.0, reach * GAP_REACH);
                let middle = at.x.clamp(ninja_x - leeway, ninja_x + leeway).clamp(half, FIELD.max.x - half);
                let offsets =
                    (0..(FIELD.max.x / WALL_SPACING) as u32).map(|index| half + index as f32 * WALL_SPACING);
                let places = offsets.flat_map(|offset| [middle - offset, middle + offset]);
                let in_sight =
                    places.filter(|x| (-SHURIKEN_RADIUS..FIELD.max.x + SHURIKEN_RADIUS).contains(x));
                in_sight.map(|x| (at.with_x(x), 0.0)).collect()
            }
            Pattern::Fan => {
                steps.map(|step| (at, (step - (self.count - 1) as f32 / 2.0) * self.opening)).collect()
            }
            Pattern::Stairs => {
                let stair = Vec2::new(self.opening.copysign(FIELD.center().x - at.x), -STAIR_RISE);
                steps.map(|step| (at + stair * step, 0.0)).collect()
            }
        }
    }
}

pub(super) fn spawn_sources(level: &Level, entities: &mut Entities<EndlessRun>) {
    for source in spawners::of(level) {
        source.spawn(entities, Volley::of(&source), SHURIKEN_RADIUS);
    }
}

pub(super) fn add(entities: &mut Entities<EndlessRun>, pattern: Pattern, at: Vec2, velocity: Vec2) {
    // It flies straight until the tick in which it lands. One more pixel covers the rounding of its steps.
    let seconds = (GROUND_Y - at.y).max(0.0) / velocity.y + TICK_SECONDS;
    let extent =
        Extent(Capsule { from: at, to: at + velocity * seconds, radius: HAZARD.radius + 1.0 }.bounds());
    entities.spawn((
        Shuriken(pattern),
        Position::at(at),
        Velocity(velocity),
        extent,
        HAZARD,
        NearMiss::default(),
    ));
}

/// Lets go the volleys that are due.
pub(super) fn throw(game: &mut EndlessRun) {
    game.run_spawners::<Volley, Shuriken>(|game, volley, at| {
        let speed = volley.fall_speed * game.pace();
        let seconds = DROP / speed;
        for (start, aside) in volley.lay_out(at, game.state.ninja.x(), game.movement.run_speed * seconds) {
            add(&mut game.state.entities, volley.pattern, start, Vec2::new(aside / seconds, speed));
        }
        game.events.push(Event::Thrown { x: at.x, pattern: volley.pattern });
    });
}

pub(super) fn has_landed(position: &Position) -> bool {
    position.now.y + SHURIKEN_RADIUS >= GROUND_Y
}

/// Removes the shurikens that touch the ground.
pub(super) fn remove_landed(game: &mut EndlessRun) {
    let landed = systems::take_out::<(&Shuriken, &Position), _>(&mut game.state.entities, |(_, position)| {
        has_landed(position).then_some(Event::Grounded { x: position.now.x })
    });
    game.events.extend(landed);
}
