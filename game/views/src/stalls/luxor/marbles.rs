//! What each marble, shot and token looks like.

use std::f32::consts::PI;

use fairground_rules::games::luxor::{Ammo, Color as Kind, PowerUp, RADIUS};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    widgets::theme,
};
use glam::Vec2;

use crate::assets::luxor::art;

/// Pixels of track between one showing of a marble's symbol and the next.
const ROLL_PERIOD: f64 = 110.0;

const TINTS: [Color; Kind::COUNT] = [
    Color::hex(0xff4a52),
    Color::hex(0x3d9cff),
    Color::hex(0xffd52e),
    Color::hex(0x48d262),
    Color::hex(0xa45cf0),
    Color::hex(0xf1eef8),
    Color::hex(0x8a84a0),
];

/// The colour of the sparks and the aim guide.
pub(super) fn tint(ammo: Ammo) -> Color {
    match ammo {
        Ammo::Sphere(Kind(kind)) => TINTS[usize::from(kind)],
        Ammo::Bomb | Ammo::Fireball | Ammo::Dagger => theme::AMBER,
        Ammo::Lightning => theme::SKY,
        Ammo::Wild | Ammo::ColorClear | Ammo::Splash => theme::PINK,
    }
}

fn ball(ammo: Ammo) -> Sprite {
    match ammo {
        Ammo::Sphere(Kind(kind)) => art::SPHERE[usize::from(kind)],
        Ammo::Wild => art::SHOT_WILD,
        Ammo::Bomb | Ammo::Fireball => art::SHOT_BOMB,
        Ammo::Lightning | Ammo::Dagger => art::SHOT_LIGHTNING,
        Ammo::ColorClear | Ammo::Splash => art::SHOT_CLEAR,
    }
}

/// A power-up's picture and name.
pub(super) fn token(power_up: PowerUp) -> (Sprite, &'static str) {
    match power_up {
        PowerUp::Slow => (art::TOKEN_SLOW, "Slow"),
        PowerUp::Stop => (art::TOKEN_STOP, "Stop"),
        PowerUp::Reverse => (art::TOKEN_REVERSE, "Reverse"),
        PowerUp::Bomb => (art::TOKEN_BOMB, "Bomb"),
        PowerUp::Lightning => (art::TOKEN_LIGHTNING, "Lightning"),
        PowerUp::Wild => (art::TOKEN_WILD, "Wild"),
        PowerUp::ColorClear => (art::TOKEN_CLEAR, "Colour clear"),
        PowerUp::FastShot => (art::TOKEN_FAST, "Fast shot"),
        _ => (art::TOKEN_WILD, power_up.name()),
    }
}

/// Ammunition with its symbol facing the player.
pub(super) fn draw_ammo(canvas: &mut Canvas, ammo: Ammo, at: Vec2, scale: f32) {
    ball(ammo).at(at).scaled(scale).draw(canvas);
    if let Ammo::Sphere(Kind(kind)) = ammo {
        art::SYMBOL[usize::from(kind)].at(at).scaled(scale).draw(canvas);
    }
}

/// A marble at the origin, that has rolled `distance` and is heading a given way. The light stays put, and its
/// symbol goes over the top: slowly while it faces the player and quickly round the back, so that it can be read.
/// One that is still `entry` away from its place in the chain shows the symbol of its flight, and gives it up.
pub(super) fn draw_rolling(canvas: &mut Canvas, Kind(kind): Kind, heading: Vec2, distance: f64, entry: Vec2) {
    let (symbol, flying) = (art::SYMBOL[usize::from(kind)], (entry.length() / RADIUS).min(1.0));
    art::SPHERE[usize::from(kind)].at(Vec2::ZERO).draw(canvas);
    symbol.at(Vec2::ZERO).faded(flying).draw(canvas);
    let phase = ((distance / ROLL_PERIOD).rem_euclid(1.0) * 2.0 - 1.0) as f32;
    let turn = (0.35 * phase + 0.65 * phase.powi(7)) * PI / 2.0;
    // The next showing comes round as this one goes, so one is always in sight.
    for turn in [turn, turn - PI * 0.72 * turn.signum()] {
        let facing = turn.cos();
        if facing > 0.15 {
            let squash = |corner: Vec2| {
                corner + heading * (corner.dot(heading) * (facing - 1.0) + turn.sin() * RADIUS * 0.68)
            };
            canvas.quad(
                symbol,
                symbol.bounds.corners().map(squash),
                Color::WHITE.faded((facing - 0.15) * 3.0).faded(1.0 - flying),
            );
        }
    }
}
