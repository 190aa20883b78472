//! Stars that drop from balloons, to tempt the trampoline away from the ninja.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{BED_Y, Bounce, Event, acrobat, declaration::PowerUp};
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

/// It is a falling star, with what it gives besides points.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Star(pub PowerUp);

pub(super) fn drop_from(at: Vec2, power_up: PowerUp, entities: &mut Entities<Bounce>) {
    entities.spawn((Star(power_up), Position::at(at), TOSS, DRIFT));
}

/// The x of the leftmost star that is about level with the bed.
pub(super) fn at_the_bed(game: &Bounce) -> Option<f32> {
    game.state.entities.leftmost::<Star>(is_at_the_bed)
}

/// Scores the stars that touch the trampoline, and removes those that fell past it.
pub(super) fn catch(game: &mut Bounce) {
    let trampoline = game.state.trampoline;
    let ending = systems::take_out::<(&Star, &Position), _>(
        &mut game.state.entities,
        |(&Star(power_up), &Position { now, .. })| {
            let is_caught = is_at_the_bed(now) && trampoline.offset_of(now.x).is_some();
            (is_caught || now.y > FIELD.max.y + CATCH_RANGE).then_some(is_caught.then_some((now, power_up)))
        },
    );
    for (at, power_up) in ending.into_iter().flatten() {
        let points = game.tuning.star_points;
        game.state.award(points);
        game.state.stars_caught += 1;
        game.events.push(Event::StarCaught { at, points, power_up });
        match power_up {
            PowerUp::None => {}
            PowerUp::Wide => game.state.trampoline.wide_ticks = game.tuning.wide_ticks,
            PowerUp::Net => game.state.has_net = true,
            PowerUp::Acrobat => acrobat::launch(game),
        }
    }
}

fn is_at_the_bed(star: Vec2) -> bool {
    (star.y - BED_Y).abs() <= CATCH_RANGE
}
