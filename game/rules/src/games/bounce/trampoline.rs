//! The trampoline, which the player slides along the ring.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{BED_Y, Bounce, TENT};
use crate::{Input, TICK_SECONDS, ecs::components::Position, geometry::approach};

/// Pixels past either end at which the ninja's middle still counts as on the bed, since his body is.
const OVERHANG: f32 = 20.0;
/// Seconds that a held key takes to bring it to full speed.
const KEY_RUN_UP_SECONDS: f32 = 0.18;

/// How much wider a star makes it, and the pixels by which each end grows or shrinks in a tick.
const WIDE_FACTOR: f32 = 1.6;
const GROWTH_A_TICK: f32 = 2.0;

/// The player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Trampoline {
    /// The middle of its bed.
    pub position: Position,
    /// Pixels from there to either end.
    pub half_width: f32,
    /// Ticks for which a star still widens it.
    pub wide_ticks: u32,
    key_velocity: f32,
}

impl Trampoline {
    pub(super) fn new(width: f32) -> Self {
        Self {
            position: Position::at(TENT.center().with_y(BED_Y)),
            half_width: width / 2.0,
            wide_ticks: 0,
            key_velocity: 0.0,
        }
    }

    /// Where on the bed `x` is, from -1 at its left end to 1 at its right, or nothing if it is a miss.
    pub(super) fn offset_of(self, x: f32) -> Option<f32> {
        let offset = x - self.position.now.x;
        (offset.abs() <= self.half_width + OVERHANG).then(|| (offset / self.half_width).clamp(-1.0, 1.0))
    }

    /// The same with its middle as near to `x` as the walls allow.
    pub(super) fn moved_to(mut self, x: f32) -> Self {
        let x = x.clamp(TENT.min.x + self.half_width, TENT.max.x - self.half_width);
        self.position.move_to(Vec2::new(x, BED_Y));
        self
    }
}

pub(super) fn resize(Bounce { state, tuning, .. }: &mut Bounce) {
    let trampoline = &mut state.trampoline;
    trampoline.wide_ticks = trampoline.wide_ticks.saturating_sub(1);
    let width = tuning.trampoline_width * if trampoline.wide_ticks > 0 { WIDE_FACTOR } else { 1.0 };
    trampoline.half_width = approach(trampoline.half_width, width / 2.0, GROWTH_A_TICK);
}

pub(super) fn steer(game: &mut Bounce, input: Input) {
    let (trampoline, speed) = (&mut game.state.trampoline, game.tuning.key_speed);
    trampoline.key_velocity = input.slide(trampoline.key_velocity, speed, speed / KEY_RUN_UP_SECONDS);
    let by_keys = trampoline.position.now.x + trampoline.key_velocity * TICK_SECONDS;
    *trampoline = trampoline.moved_to(input.pointer().map_or(by_keys, |pointer| pointer.x));
}
