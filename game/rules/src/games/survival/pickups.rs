//! Things that float down, lie on the ground for a while, and help the ninja who touches them.

use glam::Vec2;
use hecs::Entity;
use serde::{Deserialize, Serialize};

use super::{
    GROUND_Y, Mode, Survival,
    settings::{COIN_SECONDS, GONG_SECONDS, SHIELD_SECONDS},
};
use crate::{
    TICKS_PER_SECOND,
    ecs::{
        Entities, Id,
        components::{Extent, Lifetime, Position, Velocity},
        spawner::{self, Spawner},
    },
    geometry::{FIELD, Rect},
    level::{Setting, Settings},
    time::ticks,
};

/// The height of the middle of one that has landed.
pub const RESTING_Y: f32 = GROUND_Y - RADIUS - 6.0;
const RADIUS: f32 = 26.0;
/// Pixels a second.
const FALL_SPEED: f32 = 210.0;
/// From when it appears. It spends about three seconds of these on its way down.
const LIFETIME: Lifetime = Lifetime(7 * TICKS_PER_SECOND);
/// None comes nearer to a side than this.
const MARGIN: f32 = 110.0;
/// What picks one up, about the ninja's feet.
const REACH: Rect = Rect::new(-24.0, -104.0, 48.0, 104.0);
/// They come no more often than this, which bounds their number.
const SHORTEST_INTERVAL_SECONDS: f32 = 0.5;

/// It is a pick-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pickup {
    /// It scores.
    Coin,
    /// It forgives one mistake.
    Shield,
    /// It drives off all that is falling.
    Gong,
}

impl Pickup {
    pub(super) const ALL: [Self; 3] = [Self::Coin, Self::Shield, Self::Gong];

    const fn interval(self) -> &'static Setting<f32> {
        match self {
            Self::Coin => &COIN_SECONDS,
            Self::Shield => &SHIELD_SECONDS,
            Self::Gong => &GONG_SECONDS,
        }
    }

    /// Whether a level has any.
    pub(crate) fn comes_in(self, settings: &Settings) -> bool {
        settings.get(self.interval()) > 0.0
    }
}

/// The first of each kind comes after half its interval.
pub(super) fn spawn_sources<G>(settings: &Settings, entities: &mut Entities<G>) {
    let line = [MARGIN, FIELD.max.x - MARGIN].map(|x| Vec2::new(x, -RADIUS));
    for pickup in Pickup::ALL.into_iter().filter(|pickup| pickup.comes_in(settings)) {
        let interval = ticks(settings.get(pickup.interval()).max(SHORTEST_INTERVAL_SECONDS));
        entities.spawn((Spawner::new(pickup, interval, line).after(interval / 2),));
    }
}

pub(crate) fn add<G>(entities: &mut Entities<G>, pickup: Pickup, at: Vec2) {
    let column = Extent(Rect { min: at, max: at.with_y(GROUND_Y) }.grown(RADIUS));
    entities.spawn((pickup, Position::at(at), Velocity(Vec2::Y * FALL_SPEED), column, LIFETIME));
}

/// Drops those that are due, lands them, and gives the ninja any that he touches.
pub(super) fn update<M: Mode>(game: &mut Survival<M>) {
    let state = &mut game.state;
    for (pickup, at) in spawner::copies::<Pickup>(&mut state.entities, &mut state.rng, 1.0) {
        add(&mut state.entities, pickup, at);
    }
    for position in state.entities.query_mut::<&mut Position>().with::<&Pickup>() {
        position.now.y = position.now.y.min(RESTING_Y);
    }
    let feet = state.ninja.position.now;
    let reach = Rect { min: REACH.min + feet, max: REACH.max + feet };
    let mut touched: Vec<(Id, Entity, Pickup, Vec2)> = Vec::new();
    state.entities.visit_near::<(&Id, Entity, &Pickup, &Position)>(
        reach,
        |(&id, entity, &pickup, position)| {
            touched.extend(reach.grown(RADIUS).contains(position.now).then_some((
                id,
                entity,
                pickup,
                position.now,
            )));
        },
    );
    touched.sort_unstable_by_key(|&(id, ..)| id);
    for (_, entity, pickup, at) in touched {
        game.state.entities.remove(entity);
        game.picked_up.push((pickup, at));
        match pickup {
            Pickup::Coin => game.state.stats.add_coin(&game.scoring),
            Pickup::Shield => game.state.has_shield = true,
            Pickup::Gong => M::drive_off(game),
        }
    }
}

/// For a bot: where the leftmost one is that has landed, or is about to.
pub(crate) fn to_fetch<G>(entities: &Entities<G>) -> Option<f32> {
    entities.leftmost::<Pickup>(|at| at.y > RESTING_Y - FALL_SPEED)
}
