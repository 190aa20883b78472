//! Celebrations that the games share: stars, fireworks, and sounds that climb a scale.

use fairground_rules::Status;
use fairground_ui::{
    common::art,
    draw::{Color, cycle},
    effects::{Burst, Effects},
    widgets::theme,
};
use glam::Vec2;

use crate::api::Scene;

/// For how many seconds after a win fireworks go up, and the seconds between them.
const DISPLAY_SECONDS: f32 = 1.5;
const FIREWORK_SECONDS: f64 = 0.16;

pub(super) const STARS: Burst =
    Burst { speed: 420.0, gravity: 160.0, seconds: 0.9, ..Burst::of(art::TWINKLE, 12) };
pub(super) const RIPPLE: Burst = Burst::flash(art::RING, (0.3, 1.3), 0.3);
const FIREWORK: Burst = Burst { count: 16, speed: 620.0, seconds: 1.2, size: (0.5, 1.15), ..STARS };
const EMBERS: Burst =
    Burst { speed: 360.0, seconds: 1.0, size: (0.7, 0.4), spin: 0.0, sprite: art::DOT, ..STARS };
const FLARE: Burst = Burst::flash(art::GLOW, (1.0, 3.0), 0.5);
const FIREWORK_COLORS: [Color; 5] = [theme::GOLD, theme::PINK, theme::SKY, theme::GREEN, theme::AMBER];
/// Where an announcement is shown.
pub(super) const HEADLINE: Vec2 = Vec2::new(640.0, 170.0);

pub(super) fn is_firework_due(status: Status, scene: &Scene) -> bool {
    status == Status::Won
        && scene.since_end.is_some_and(|seconds| seconds < DISPLAY_SECONDS)
        && scene.is_due(FIREWORK_SECONDS)
}

/// Bursts one, in a colour of its own.
pub fn set_off_firework(effects: &mut Effects, at: Vec2) {
    let color = cycle(&FIREWORK_COLORS, effects.random(0.0, FIREWORK_COLORS.len() as f32).into());
    effects.burst(FLARE, at, color);
    effects.burst(EMBERS, at, theme::CREAM);
    effects.burst(FIREWORK, at, color);
}

/// Announces a win.
pub(super) fn announce(effects: &mut Effects, words: &str, at: Vec2) {
    effects.label(words.to_owned(), at, 64.0, theme::GOLD);
}

/// The semitones of a step up a scale, counted from 0. Past the top it stays there.
pub(super) fn rising_pitch(scale: &[f32], step: usize) -> f32 {
    scale[step.min(scale.len() - 1)]
}
