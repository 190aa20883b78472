//! Power-ups: they drop from a match, fall, and work only if the shooter catches them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Ammo, Event, Luxor};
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
const SLOW_PACE: f32 = 0.3;
/// Pixels a second.
const REVERSE_SPEED: f32 = 130.0;

/// A kind of power-up, and the component of one that is falling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PowerUp {
    /// Trains creep for a while.
    Slow,
    /// Trains stand for a while.
    Stop,
    /// Trains roll back for a while.
    Reverse,
    /// Loads [`Ammo::Bomb`].
    Bomb,
    /// Loads [`Ammo::Lightning`].
    Lightning,
    /// Loads [`Ammo::Wild`].
    Wild,
    /// Loads [`Ammo::ColorClear`].
    ColorClear,
    /// Shots fly twice as fast for a while.
    FastShot,
}

impl PowerUp {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::Slow,
        Self::Stop,
        Self::Reverse,
        Self::Bomb,
        Self::Lightning,
        Self::Wild,
        Self::ColorClear,
        Self::FastShot,
    ];
}

/// The ticks that each timed power-up has left.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each field is named for its power-up")]
pub struct PowerUpTimers {
    pub slow: u32,
    pub stop: u32,
    pub reverse: u32,
    pub fast_shot: u32,
}

impl PowerUpTimers {
    /// The pace that the strongest running effect holds trains to.
    pub(super) fn pace(self, usual: f32) -> Option<f32> {
        let paces = [(self.reverse, -REVERSE_SPEED), (self.stop, 0.0), (self.slow, usual * SLOW_PACE)];
        paces.into_iter().find(|&(ticks, _)| ticks > 0).map(|(_, pace)| pace)
    }

    pub(super) fn count_down(&mut self) {
        for ticks in [&mut self.slow, &mut self.stop, &mut self.reverse, &mut self.fast_shot] {
            *ticks = ticks.saturating_sub(1);
        }
    }
}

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

/// Applies the tokens that touch the shooter, and removes those that fell past it.
pub(super) fn catch(Luxor { state, tuning, events, .. }: &mut Luxor) {
    let shooter = state.shooter.position;
    // The wings cover the whole of the shooter's step, since a mouse can cross the field in one tick.
    let wings = Capsule {
        from: shooter.now.min(shooter.before) - Vec2::X * WING_SPAN,
        to: shooter.now.max(shooter.before) + Vec2::X * WING_SPAN,
        radius: WING_RADIUS,
    };
    let ending =
        systems::take_out::<(&PowerUp, &Position), _>(&mut state.entities, |(&power_up, position)| {
            let is_caught = position.swept(TOKEN_RADIUS).sweep(wings).is_some();
            let is_lost = position.now.y > FIELD.max.y + TOKEN_RADIUS;
            (is_caught || is_lost).then_some(is_caught.then_some((power_up, position.now)))
        });
    for (power_up, at) in ending.into_iter().flatten() {
        events.push(Event::PowerUpCaught { at, power_up });
        match power_up {
            PowerUp::Slow => state.timers.slow = tuning.effect_ticks,
            PowerUp::Stop => state.timers.stop = tuning.effect_ticks,
            PowerUp::Reverse => state.timers.reverse = tuning.effect_ticks,
            PowerUp::FastShot => state.timers.fast_shot = tuning.effect_ticks,
            PowerUp::Bomb => state.shooter.give(Ammo::Bomb),
            PowerUp::Lightning => state.shooter.give(Ammo::Lightning),
            PowerUp::Wild => state.shooter.give(Ammo::Wild),
            PowerUp::ColorClear => state.shooter.give(Ammo::ColorClear),
        }
    }
}
