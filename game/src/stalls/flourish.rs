//! How the stalls cheer a player on: stars, fireworks, and sounds that climb a scale.

use fairground_rules::Status;
use glam::Vec2;

use super::Scene;
use crate::{
    common::art,
    effects::{Burst, Effects},
    ui::theme,
};

/// For how many seconds after a win fireworks go up, and the seconds between them.
const DISPLAY_SECONDS: f32 = 1.5;
const FIREWORK_SECONDS: f64 = 0.16;

pub(super) const STARS: Burst =
    Burst { speed: 420.0, gravity: 160.0, seconds: 0.9, ..Burst::of(art::TWINKLE, 12) };
pub(super) const RIPPLE: Burst = Burst::flash(art::RING, (0.3, 1.3), 0.3);

pub(super) fn is_firework_due(status: Status, scene: &Scene) -> bool {
    status == Status::Won
        && scene.since_end.is_some_and(|seconds| seconds < DISPLAY_SECONDS)
        && scene.is_due(FIREWORK_SECONDS)
}

pub(super) fn set_off_firework(effects: &mut Effects, at: Vec2) {
    let color = theme::GOLD.mixed(theme::PINK, effects.random(0.0, 1.0));
    effects.burst(STARS, at, color);
    effects.burst(RIPPLE, at, theme::CREAM);
}

/// The semitones of a step up a scale, counted from 0. Past the top it stays there.
pub(super) fn climb(scale: &[f32], step: usize) -> f32 {
    scale[step.min(scale.len() - 1)]
}
