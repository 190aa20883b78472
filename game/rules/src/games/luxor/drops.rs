//! Power-ups and gems on their way down. They work only if the shooter catches them.

use glam::Vec2;
use hecs::Component;
use serde::{Deserialize, Serialize};

use super::{Event, Luxor, PowerUp, State, power_ups};
use crate::{
    ecs::{
        components::{Gravity, Position, Velocity},
        systems,
    },
    geometry::{FIELD, spatial::Capsule},
};

const TOKEN_RADIUS: f32 = 20.0;
/// Pixels a second at which a token is tossed up before it falls.
const TOSS_SPEED: f32 = 220.0;
const FALL: Gravity = Gravity { acceleration: 520.0, top_speed: 280.0 };
/// The shooter catches with its wings: a capsule this far to each side, and this thick.
const WING_SPAN: f32 = 44.0;
const WING_RADIUS: f32 = 22.0;
pub(super) const GEM_POINTS: u32 = 150;
const GEM_LOOKS: u32 = 4;
/// Pixels a second between one gem of a train and the next, upward and sideways. So they land in turn.
const GEM_SPREAD: Vec2 = Vec2::new(22.0, -70.0);
/// A gem falls no nearer than this to the side of the field.
const GEM_MARGIN: f32 = 140.0;

/// A falling gem, with the number of its look, from 0 to 3.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gem(pub u8);

/// A match may drop a power-up, and a fine one is twice as likely to.
pub(super) fn maybe_drop(game: &mut Luxor, at: Vec2, is_bonus: bool) {
    let chance = game.tuning.drop_chance * if is_bonus { 2.0 } else { 1.0 };
    if game.state.rng.chance(chance)
        && let Some(&power_up) = game.state.rng.pick(&game.tuning.drops)
    {
        drop(game, power_up, at);
    }
}

pub(super) fn drop(game: &mut Luxor, power_up: PowerUp, at: Vec2) {
    let at = at.clamp(FIELD.min + TOKEN_RADIUS, FIELD.max - TOKEN_RADIUS);
    game.state.entities.spawn((power_up, Position::at(at), Velocity(Vec2::NEG_Y * TOSS_SPEED), FALL));
    game.events.push(Event::PowerUpDropped { at });
}

/// A train has been cleared at this place.
pub(super) fn drop_gems(game: &mut Luxor, at: Vec2) {
    let (at, gems) = (at.clamp(FIELD.min + GEM_MARGIN, FIELD.max - GEM_MARGIN), game.tuning.gems);
    for gem in 0..gems {
        let place = Vec2::new(gem as f32 - (gems - 1) as f32 / 2.0, gem as f32);
        let velocity = Velocity(Vec2::NEG_Y * TOSS_SPEED + GEM_SPREAD * place);
        game.state.entities.spawn((Gem((gem % GEM_LOOKS) as u8), Position::at(at), velocity, FALL));
    }
    game.events.extend((gems > 0).then_some(Event::GemDropped { at }));
}

/// Applies what touches the shooter, and removes what fell past it.
pub(super) fn catch(game: &mut Luxor) {
    for (power_up, at) in caught::<PowerUp>(&mut game.state) {
        game.events.push(Event::PowerUpCaught { at, power_up });
        power_ups::apply(game, power_up);
    }
    if game.tuning.gems > 0 {
        caught::<Gem>(&mut game.state).for_each(|(_, at)| score_gem(game, at));
    }
}

/// A win gives the gems that are still falling.
pub(super) fn collect_gems(game: &mut Luxor) {
    let places = systems::take_out::<(&Gem, &Position), _>(&mut game.state.entities, |(_, at)| Some(at.now));
    places.into_iter().for_each(|at| score_gem(game, at));
}

fn score_gem(game: &mut Luxor, at: Vec2) {
    game.state.score.add(GEM_POINTS);
    game.state.counts.gems += 1;
    game.events.push(Event::GemCaught { at, points: GEM_POINTS });
}

fn caught<T: Component + Copy>(state: &mut State) -> impl Iterator<Item = (T, Vec2)> + use<T> {
    let shooter = state.shooter.position;
    let span = Vec2::X * if state.timers.net > 0 { FIELD.size().x } else { WING_SPAN };
    // The wings cover the whole of the shooter's step, since a mouse can cross the field in one tick.
    let wings = Capsule {
        from: shooter.now.min(shooter.before) - span,
        to: shooter.now.max(shooter.before) + span,
        radius: WING_RADIUS,
    };
    let ending = systems::take_out::<(&T, &Position), _>(&mut state.entities, |(&thing, position)| {
        let is_caught = position.swept(TOKEN_RADIUS).sweep(wings).is_some();
        let is_lost = position.now.y > FIELD.max.y + TOKEN_RADIUS;
        (is_caught || is_lost).then_some(is_caught.then_some((thing, position.now)))
    });
    ending.into_iter().flatten()
}
