//! What drifts in the air behind the level.

use fairground_rules::{games::platformer::looks::Weather, geometry::FIELD};
use fairground_ui::{
    common::art as shared,
    draw::{Canvas, Color, Sprite},
    ease,
};
use glam::Vec2;

use crate::assets::platformer::art;

/// Their share of the camera's motion.
const PACE: f32 = 0.6;

struct Specks {
    sprite: Sprite,
    count: u8,
    scale: f32,
    colors: &'static [u32],
    /// Pixels a second.
    velocity: Vec2,
}

fn specks(weather: Weather) -> Option<Specks> {
    let (sprite, count, scale, colors, velocity): (Sprite, u8, f32, &[u32], [f32; 2]) = match weather {
        Weather::Usual | Weather::None => return None,
        Weather::Pollen => (shared::DOT, 24, 0.4, &[0xfff4b0], [9.0, -6.0]),
        Weather::Seeds => (art::SEED, 22, 1.0, &[0xffffff], [38.0, -9.0]),
        Weather::Petals => (art::LEAF, 28, 0.8, &[0xffc8e0, 0xf898c0], [-30.0, 30.0]),
        Weather::Leaves => (art::LEAF, 20, 1.0, &[0xe88838, 0xd05838, 0xf0c050], [-42.0, 34.0]),
        Weather::Rain => (art::RAINDROP, 70, 1.0, &[0xd0e4ff], [-150.0, 600.0]),
        Weather::Snow => (shared::DOT, 44, 0.5, &[0xffffff], [-26.0, 48.0]),
        Weather::Blizzard => (shared::DOT, 90, 0.5, &[0xffffff], [330.0, 130.0]),
        Weather::Fireflies => (shared::SPARK, 26, 0.45, &[0xa8ffd8, 0xf0ff98], [3.0, -12.0]),
        Weather::Sparks => (shared::DOT, 30, 0.35, &[0xffb050, 0xff7840], [12.0, -55.0]),
        Weather::Confetti => {
            (shared::CONFETTI, 28, 0.7, &[0xf56fae, 0xffc63d, 0x27c2b0, 0x58b7f5], [-12.0, 44.0])
        }
    };
    Some(Specks { sprite, count, scale, colors, velocity: velocity.into() })
}

/// `scroll` is the top left corner of the view.
pub(super) fn draw(weather: Weather, scroll: Vec2, time: f64, canvas: &mut Canvas) {
    let Some(Specks { sprite, count, scale, colors, velocity }) = specks(weather) else { return };
    for (index, &color) in (0..count).map(f32::from).zip(colors.iter().cycle()) {
        // Steps that share no factor with the field scatter them evenly.
        let (start, nearness) = (Vec2::new(467.0, 283.0) * index, 0.6 + (index * 0.37).fract() * 0.5);
        let sway = ease::wave(time + f64::from(index) * 1.7, 0.23);
        let at = adrift(start - scroll * PACE * nearness, velocity * nearness, 30.0, time);
        let speck = sprite.at(at + Vec2::X * sway * 14.0).scaled(scale * nearness);
        speck.tinted(Color::hex(color)).faded(0.6 + 0.2 * sway).draw(canvas);
    }
}

/// Where something is that drifts off the field by `margin`, and comes back from the other side.
pub(super) fn adrift(start: Vec2, velocity: Vec2, margin: f32, time: f64) -> Vec2 {
    let lap = (FIELD.size() + 2.0 * margin).as_dvec2();
    ((start + margin).as_dvec2() + velocity.as_dvec2() * time).rem_euclid(lap).as_vec2() - margin
}
