//! A lost part shudders, breaks off, and lies dull on the boards. It is all a formula of the seconds since the miss.

use fairground_rules::{games::word_scramble::Part, geometry::arc};
use fairground_ui::{
    draw::{Canvas, Color},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::clown::{FEET, joint, sprite};
use crate::assets::word_scramble::art;

/// A part shudders for this long before it falls.
pub(super) const WIND_UP_SECONDS: f32 = 0.25;
const FALL_SECONDS: f32 = 0.35;
const REBOUND_SECONDS: f32 = 0.2;
const BROKEN: Color = Color::hex(0x77708c);

/// Where its middle comes to rest, from his feet, and the radians by which it has turned.
fn resting(part: Part) -> (Vec2, f32) {
    match part {
        Part::LeftLeg => (Vec2::new(-135.0, -4.0), 1.5),
        Part::RightLeg => (Vec2::new(140.0, -4.0), -1.5),
        Part::LeftArm => (Vec2::new(-170.0, 8.0), 1.7),
        Part::RightArm => (Vec2::new(215.0, 8.0), -1.4),
        Part::Body => (Vec2::new(-125.0, -50.0), -1.3),
        Part::Head => (Vec2::new(165.0, -44.0), 1.2),
    }
}

pub(super) fn draw(part: Part, age: f32, canvas: &mut Canvas) {
    let sprite = if part == Part::Head { art::HEAD_SHOCK } else { sprite(part) };
    let (from, (to, turn)) = (joint(part) + sprite.bounds.center(), resting(part));
    let fallen = ((age - WIND_UP_SECONDS) / FALL_SECONDS).clamp(0.0, 1.0);
    let rebound = arc(((age - WIND_UP_SECONDS - FALL_SECONDS) / REBOUND_SECONDS).clamp(0.0, 1.0));
    let shudder = if fallen == 0.0 { 4.0 * ease::wave(canvas.ambient_time(age.into()), 14.0) } else { 0.0 };
    let at =
        from + (FEET + to - from) * Vec2::new(fallen, fallen * fallen) + Vec2::new(shudder, -14.0 * rebound);
    let tint = theme::RED.mixed(Color::WHITE, 0.4).mixed(BROKEN, fallen);
    sprite.with_origin(sprite.bounds.center()).at(at).rotated(turn * fallen).tinted(tint).draw(canvas);
}
