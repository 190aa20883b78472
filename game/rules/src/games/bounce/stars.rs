//! Stars that drop from balloons, to tempt the trampoline away from the ninja.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{BED_Y, Bounce, Event};
use crate::{
    ecs::{
        Entities,
        components::{Gravity, Position, Velocity},
        systems,
    },
    geometry::FIELD,
};

const TOSS: Velocity = Velocity(Vec2::new(0.0, -120.0));
const DRIFT: Gravity = Gravity { acceleration: 300.0, top_speed: 150.0 };
/// A star can be caught while it is within this many pixels of the bed's height.
const CATCH_RANGE: f32 = 20.0;

/// It is a falling star.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Star;

pub(super) fn drop_from(at: Vec2, entities: &mut Entities<Bounce>) {
    entities.spawn((Star, Position::at(at), TOSS, DRIFT));
}

/// The x of the leftmost star that is about level with the bed.
pub(super) fn at_the_bed(game: &Bounce) -> Option<f32> {
    game.state.entities.leftmost::<Star>(is_at_the_bed)
}

/// Scores the stars that touch the trampoline, and removes those that fell past it.
pub(super) fn catch(Bounce { state, events, tuning, .. }: &mut Bounce) {
    let ending =
        systems::take_out::<(&Star, &Position), _>(&mut state.entities, |(_, &Position { now, .. })| {
            let is_caught = is_at_the_bed(now) && state.trampoline.offset_of(now.x).is_some();
            (is_caught || now.y > FIELD.max.y + CATCH_RANGE).then_some(is_caught.then_some(now))
        });
    for at in ending.into_iter().flatten() {
        state.award(tuning.star_points);
        events.push(Event::StarCaught { at, points: tuning.star_points });
    }
}

fn is_at_the_bed(star: Vec2) -> bool {
    (star.y - BED_Y).abs() <= CATCH_RANGE
}
