//! Stars that drop from balloons, to tempt the trampoline away from the ninja.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{BED_Y, Bounce, Event};
use crate::{
    ecs::{
        Entities, Id,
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
    let mut stars = game.state.entities.query::<&Position>().with::<&Star>();
    let level = stars.iter().filter(|position| (position.now.y - BED_Y).abs() <= CATCH_RANGE);
    level.map(|position| position.now.x).reduce(f32::min)
}

pub(super) fn catch(game: &mut Bounce) {
    let Bounce { state, events, tuning, .. } = game;
    let mut caught: Vec<(Id, Vec2)> = Vec::new();
    systems::remove_where::<(&Star, &Id, &Position)>(
        &mut state.entities,
        |(_, &id, &Position { now, .. })| {
            let is_caught =
                (now.y - BED_Y).abs() <= CATCH_RANGE && state.trampoline.offset_of(now.x).is_some();
            caught.extend(is_caught.then_some((id, now)));
            is_caught || now.y > FIELD.max.y + CATCH_RANGE
        },
    );
    caught.sort_unstable_by_key(|&(id, _)| id);
    for (_, at) in caught {
        state.award(tuning.star_points);
        events.push(Event::StarCaught { at, points: tuning.star_points });
    }
}
