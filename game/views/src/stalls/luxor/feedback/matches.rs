//! The burst and the sound of a match, which grow with each step of a cascade.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::games::luxor::{Ammo, Event};
use fairground_ui::{draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use super::BELOW_TRACK;
use crate::{
    api::Feedback,
    assets::luxor::{art, sound},
    celebration,
    stalls::luxor::marbles,
};

/// Semitones for each step of a cascade.
const CASCADE_SCALE: [f32; 7] = [0.0, 4.0, 7.0, 12.0, 14.0, 16.0, 19.0];
/// Past this step nothing grows any more, which bounds the cost of a frame.
const HIGHEST_STEP: u8 = 6;
/// The marbles of one tick share their shards if there are more of them than this.
const FULL_BURSTS: usize = 6;
const CHAIN_COLORS: [Color; 4] = [theme::GOLD, theme::AMBER, theme::PINK, theme::SKY];

pub(super) const SHARDS: Burst =
    Burst { gravity: 900.0, speed: 420.0, seconds: 0.75, size: (1.1, 0.55), ..Burst::of(art::SHARD, 5) };
pub(super) const FLASH: Burst = Burst::flash(art::FLASH, (0.45, 1.0), 0.26);
pub(super) const SHOCK: Burst = Burst::flash(art::SHOCK, (0.2, 1.0), 0.4);
pub(super) const SPARKLES: Burst =
    Burst { speed: 480.0, gravity: 200.0, seconds: 0.9, size: (1.1, 0.3), ..Burst::of(art::SPARKLE, 8) };
const COINS: Burst = Burst {
    aim: (-FRAC_PI_2, 2.4),
    speed: 820.0,
    gravity: 900.0,
    seconds: 1.2,
    size: (0.9, 0.7),
    ..Burst::of(art::COIN, 5)
};

/// Answers all the marbles that went in one tick. The win counts as the highest step.
pub(super) fn react(events: &[Event], is_won: bool, feedback: &mut Feedback) {
    let mut step: u8 = 1;
    for &event in events {
        if let Event::Scored { at, points, multiplier } = event {
            step = if is_won { HIGHEST_STEP } else { step.max(multiplier).min(HIGHEST_STEP) };
            burst_match(at, step, feedback);
            announce(at, points, multiplier, feedback);
        }
    }
    let vanished = events.iter().filter_map(|event| match *event {
        Event::Vanished { at, color } => Some((at, marbles::tint(Ammo::Sphere(color)))),
        _ => None,
    });
    let count = ((SHARDS.count + usize::from(step)) * FULL_BURSTS)
        .div_ceil(vanished.clone().count().max(FULL_BURSTS));
    for (at, tint) in vanished {
        feedback.effects.burst(FLASH, at, tint.mixed(Color::WHITE, 0.55));
        feedback.effects.burst(
            Burst { count, speed: SHARDS.speed + 70.0 * f32::from(step), ..SHARDS },
            at,
            tint,
        );
    }
}

fn burst_match(at: Vec2, step: u8, Feedback { effects, .. }: &mut Feedback) {
    let (size, later) = (f32::from(step), usize::from(step - 1));
    effects.burst(Burst { size: (0.2, 0.7 + 0.25 * size), ..SHOCK }, at, theme::CREAM);
    effects.burst(Burst { count: 4 + 5 * later, speed: 380.0 + 110.0 * size, ..SPARKLES }, at, theme::GOLD);
    if step > 1 {
        effects.shake(1.5 * size);
        effects.burst(Burst { count: COINS.count * (later - 1), ..COINS }, at, Color::WHITE);
    }
}

fn announce(at: Vec2, points: u32, multiplier: u8, Feedback { effects, audio }: &mut Feedback) {
    let (later, size) = (usize::from(multiplier - 1), f32::from(multiplier.min(HIGHEST_STEP)));
    let pitch = celebration::rising_pitch(&CASCADE_SCALE, later);
    audio.play_at(&sound::MATCH, at.x, pitch);
    audio.play_at(&sound::SHATTER, at.x, size);
    if multiplier > 2 {
        audio.play_at(&sound::CASCADE, at.x, pitch - CASCADE_SCALE[2]);
    }
    if multiplier > 1 {
        let color = CHAIN_COLORS[(later - 1).min(CHAIN_COLORS.len() - 1)];
        effects.label_on_field(format!("Chain ×{multiplier}"), at + BELOW_TRACK, 20.0 + 6.0 * size, color);
    }
    if points > 0 {
        effects.label_on_field(format!("+{points}"), at + BELOW_TRACK, 24.0 + 2.0 * size, theme::CREAM);
    }
}
