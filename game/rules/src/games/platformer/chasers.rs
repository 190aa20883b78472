//! Chasers: a front that crosses the whole map, and ends the run of a rabbit that falls behind it.

use glam::Vec2;

use super::{
    TILE,
    declaration::{CHASER_SPEED, DELAY},
};
use crate::{TICK_SECONDS, level::Piece, time::ticks};

/// One chaser.
#[derive(Clone, Copy, Debug)]
pub struct Chaser {
    /// The unit vector along which it goes. Its front lies across that.
    pub direction: Vec2,
    from: Vec2,
    /// Pixels after which it stops.
    length: f32,
    pixels_a_tick: f32,
    delay: u32,
}

impl Chaser {
    /// The chaser of a run that begins `skipped` pixels on from the level's start. It keeps the same distance behind.
    pub fn of(piece: &Piece, skipped: Vec2) -> Self {
        let way = piece.points.last().copied().unwrap_or_default();
        let direction = way.normalize_or(Vec2::X);
        let head_start = skipped.dot(direction).clamp(0.0, way.length());
        Self {
            direction,
            from: piece.at + direction * head_start,
            length: way.length() - head_start,
            pixels_a_tick: piece.settings.get(&CHASER_SPEED) * TILE * TICK_SECONDS,
            delay: ticks(piece.settings.get(&DELAY)),
        }
    }

    /// The point of its path that its front has come to after this many ticks.
    pub fn front(&self, tick: u32) -> Vec2 {
        let travelled = tick.saturating_sub(self.delay) as f32 * self.pixels_a_tick;
        self.from + self.direction * travelled.min(self.length)
    }

    /// Pixels by which a point is ahead of it then.
    pub fn lead(&self, point: Vec2, tick: u32) -> f32 {
        (point - self.front(tick)).dot(self.direction)
    }
}
