//! Bosses. Each piece is one round: the boss flies its path and attacks, then rests where it can be landed on.

use std::f32::consts::TAU;

use glam::Vec2;

use super::{
    TILE,
    declaration::{Attack, BOSS_ATTACK, BOSS_REST_SECONDS, BOSS_SPEED},
};
use crate::{
    TICK_SECONDS,
    geometry::{Rect, direction},
    level::{Piece, route::Route},
    time::ticks,
};

/// Pixels from a boss's middle to its edge.
pub const BOSS_RADIUS: f32 = 40.0;
/// The same for what it throws.
pub const SHOT_RADIUS: f32 = 12.0;
const SHOT_TICKS: u32 = 110;
const SHOT_PIXELS_A_TICK: f32 = 5.5 * TILE * TICK_SECONDS;
const RING_SHOTS: u32 = 6;

/// One round against a boss.
#[derive(Clone, Debug)]
pub struct Boss {
    /// Where its middle is while it rests.
    pub home: Vec2,
    /// What it throws.
    pub attack: Attack,
    /// The path of its foot.
    route: Route,
    flight_ticks: u32,
    rest_ticks: u32,
}

impl Boss {
    /// The round that a piece stands for.
    pub fn of(piece: &Piece) -> Self {
        let route = Route::of(piece, piece.settings.get(&BOSS_SPEED) * TILE);
        Self {
            home: piece.at - Vec2::Y * BOSS_RADIUS,
            attack: piece.settings.get(&BOSS_ATTACK),
            flight_ticks: route.lap_ticks(),
            rest_ticks: ticks(piece.settings.get(&BOSS_REST_SECONDS)),
            route,
        }
    }

    /// The ticks after which its flights and rests repeat.
    pub fn period(&self) -> u32 {
        self.flight_ticks + self.rest_ticks
    }

    /// The share of its rest that has passed after this many ticks, or nothing while it flies.
    pub fn rest_share(&self, tick: u32) -> Option<f32> {
        let rested = (tick % self.period()).checked_sub(self.flight_ticks)?;
        Some(rested as f32 / self.rest_ticks as f32)
    }

    /// None while it rests.
    pub(super) fn ticks_until_rest(&self, tick: u32) -> u32 {
        self.flight_ticks.saturating_sub(tick % self.period())
    }

    /// Whether it is harmless then, and can be landed on.
    pub fn is_resting(&self, tick: u32) -> bool {
        self.rest_share(tick).is_some()
    }

    /// Where its middle is then.
    pub fn position(&self, tick: u32) -> Vec2 {
        if self.is_resting(tick) {
            return self.home;
        }
        self.route.position(tick % self.period()) - Vec2::Y * BOSS_RADIUS
    }

    /// The middles of what it has thrown and is in the air then. Walls do not stop them.
    pub fn shots(&self, tick: u32) -> impl Iterator<Item = Vec2> {
        let (gap_ticks, count): (u32, u32) = match self.attack {
            Attack::None => (SHOT_TICKS, 0),
            Attack::Drop => (30, 1),
            Attack::Roll => (80, 2),
            Attack::Ring => (75, RING_SHOTS),
        };
        let volleys = tick.saturating_sub(SHOT_TICKS) / gap_ticks + 1..=tick / gap_ticks;
        let thrown = volleys.map(move |volley| volley * gap_ticks).filter(|&thrown| !self.is_resting(thrown));
        thrown.flat_map(move |thrown| {
            let (from, distance) = (self.position(thrown), (tick - thrown) as f32 * SHOT_PIXELS_A_TICK);
            (0..count).map(move |index| {
                let around = direction(index as f32 * TAU / count as f32) * distance;
                match self.attack {
                    Attack::None | Attack::Drop => from + Vec2::Y * distance,
                    Attack::Roll => Vec2::new(from.x + around.x, self.home.y + BOSS_RADIUS - SHOT_RADIUS),
                    Attack::Ring => from + around,
                }
            })
        })
    }

    /// Around everywhere that it and its shots go.
    pub(super) fn extent(&self) -> Rect {
        self.route.curve.bounds().grown(2.0 * BOSS_RADIUS + SHOT_TICKS as f32 * SHOT_PIXELS_A_TICK)
    }
}
