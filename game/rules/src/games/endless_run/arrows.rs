//! Arrows, which cross the field at one height. Each sets out from far enough off to be warned of.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    EndlessRun, Event, Pattern,
    collisions::NearMiss,
    declaration::{ARROW_HEIGHT, ARROW_SPEED},
};
use crate::{
    ecs::components::{Extent, Hazard, Lifetime, Position, Velocity},
    games::survival::{GROUND_Y, spawners::Source},
    geometry::FIELD,
    time::ticks,
};

const HAZARD: Hazard = Hazard { radius: 14.0 };
/// How long it flies before it comes into sight.
const WARNING_SECONDS: f32 = 1.0;
/// Pixels beyond the far side at which all of its picture has left.
const OVERSHOOT: f32 = 140.0;

/// It is an arrow. Its position is that of its head.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arrow;

/// The prototype that a spawner copies.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Shot {
    /// Pixels a second, to the right.
    speed: f32,
    y: f32,
}

impl Shot {
    pub(super) fn of(Source { x, settings, .. }: &Source) -> Self {
        Self {
            speed: settings.get(&ARROW_SPEED).copysign(FIELD.center().x - x),
            y: GROUND_Y - settings.get(&ARROW_HEIGHT),
        }
    }
}

/// Lets go those that are due.
pub(super) fn shoot(game: &mut EndlessRun) {
    game.run_spawners::<Shot, Arrow>(|game, Shot { speed, y }, _| {
        let (speed, side) = (speed * game.pace(), if speed > 0.0 { 0.0 } else { FIELD.max.x });
        let at = Position::at(Vec2::new(side - speed * WARNING_SECONDS, y));
        let lifetime = Lifetime(ticks(WARNING_SECONDS + (FIELD.max.x + OVERSHOOT) / speed.abs()));
        let (velocity, near_miss) = (Velocity(Vec2::X * speed), NearMiss::default());
        game.state.entities.spawn((Arrow, at, velocity, Extent(FIELD), HAZARD, near_miss, lifetime));
        game.events.push(Event::Thrown { x: side, pattern: Pattern::Arrow });
    });
}
