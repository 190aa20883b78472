//! Rocks, which roll or bounce from right to left, and then come round again.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{EndlessRun, Event, Tuning, collisions::NearMiss};
use crate::{
    TICK_SECONDS,
    ecs::{
        Entities, Id,
        components::{Extent, Hazard, Position},
    },
    games::survival::GROUND_Y,
    geometry::{FIELD, arc},
};

/// Of its picture.
pub const ROCK_RADIUS: f32 = 40.0;
pub(super) const HAZARD: Hazard = Hazard { radius: 33.0 };
/// From just out of sight on the right to just out of sight on the left.
pub(super) const LAP: f32 = FIELD.max.x + 2.0 * ROCK_RADIUS;

/// A rock. Its place follows from how far it has rolled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rock {
    /// Pixels since it came in on the right. Less than 0 while it waits for its first turn.
    pub rolled: f32,
    /// Pixels that it bounces.
    pub bounce: f32,
    /// Pixels along the ground between bounces.
    hop: f32,
}

impl Rock {
    /// Pixels that it must roll before it next comes in on the right.
    pub fn to_return(self) -> f32 {
        if self.rolled < 0.0 { -self.rolled } else { LAP - self.rolled }
    }

    /// The same rock, so many pixels on.
    pub(super) fn further(self, pixels: f32) -> Self {
        Self { rolled: (self.rolled + pixels) % LAP, ..self }
    }

    pub(super) fn middle(self) -> Vec2 {
        let height = self.bounce * arc((self.rolled / self.hop).fract().abs());
        Vec2::new(FIELD.max.x + ROCK_RADIUS - self.rolled, GROUND_Y - ROCK_RADIUS - height)
    }

    fn bounces(self) -> u32 {
        if self.bounce > 0.0 { (self.rolled / self.hop) as u32 } else { 0 }
    }
}

pub(super) fn spawn(tuning: &Tuning, entities: &mut Entities<EndlessRun>) {
    for index in 0..tuning.rocks {
        let bounce = if index % 2 == 0 { tuning.rock_bounce } else { 0.0 };
        let rock = Rock { rolled: -LAP * index as f32 / tuning.rocks as f32, bounce, hop: tuning.rock_hop };
        entities.spawn((rock, Position::at(rock.middle()), Extent(FIELD), HAZARD, NearMiss::default()));
    }
}

pub(super) fn roll(game: &mut EndlessRun) {
    let step = game.rock_speed() * TICK_SECONDS;
    let rocks = game.state.entities.query_mut::<(&Id, &mut Rock, &mut Position, &mut NearMiss)>();
    for (id, rock, position, near_miss) in rocks {
        let before = std::mem::replace(rock, rock.further(step));
        if rock.rolled < before.rolled {
            // It is put back and not moved back, or it would be swept through the ninja on the way.
            (*position, *near_miss) = (Position::at(rock.middle()), NearMiss::default());
            game.state.mode.passing.retain(|passing| passing != id);
            game.events.push(Event::RockReturned);
            continue;
        }
        position.move_to(rock.middle());
        if rock.bounces() > before.bounces() {
            game.events.push(Event::RockBounced { x: position.now.x });
        }
    }
}
