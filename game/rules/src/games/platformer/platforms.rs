//! Moving platforms. They are one-way, so they never crush.

use glam::Vec2;

use super::{
    TILE,
    cells::{GRAIN, snapped},
    declaration::{PLATFORM_SPEED, PLATFORM_WIDTH},
};
use crate::{
    ecs::components::Position,
    geometry::{Rect, spatial::Capsule},
    level::{Piece, route::Route},
};

/// A moving platform during one tick.
#[derive(Clone, Copy, Debug)]
pub struct Platform {
    /// The middle of its top.
    pub top: Position,
    /// In pixels.
    pub width: f32,
}

impl Platform {
    pub(super) fn on(route: &Route, width: f32, tick: u32) -> Self {
        // To the nearest grain, so that a level route stays level whatever the curve's rounding.
        let at = |tick: u32| snapped(route.position(tick) + GRAIN / 2.0);
        Self { top: Position { now: at(tick), before: at(tick.saturating_sub(1)) }, width }
    }

    /// How far it moves in this tick.
    pub(super) fn step(self) -> Vec2 {
        self.top.now - self.top.before
    }
}

/// A piece's route, and its width in pixels.
pub(super) fn of(piece: &Piece) -> (Route, f32) {
    let speed = piece.settings.get(&PLATFORM_SPEED) * TILE;
    (Route::of(piece, speed), piece.settings.get(&PLATFORM_WIDTH) as f32 * TILE)
}

/// Around everywhere that a platform goes.
pub(super) fn extent((route, width): (&Route, &f32)) -> Capsule {
    let Rect { min, max } = route.curve.bounds();
    let half = Vec2::X * width / 2.0;
    Capsule::spanning(Rect { min: min - half, max: max + half }, 1.0)
}
