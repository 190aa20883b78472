//! What each marble and shot looks like.

use std::f32::consts::PI;

use fairground_rules::games::luxor::{Ammo, Color as MarbleColor, Kind, RADIUS};
use fairground_ui::{
    draw::{Canvas, Color, Sprite, cycle},
    widgets::theme,
};
use glam::Vec2;

use crate::assets::luxor::art;

/// Pixels of track between one showing of a marble's symbol and the next.
const ROLL_PERIOD: f64 = 110.0;

/// From a chameleon's middle to the small marble that shows its next colour.
const NEXT_COLOR: Vec2 = Vec2::new(0.0, -20.0);

const TINTS: [Color; MarbleColor::COUNT] = [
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
        Ammo::Sphere(MarbleColor(color)) => TINTS[usize::from(color)],
        Ammo::Bomb | Ammo::Fireball => theme::AMBER,
        Ammo::Dagger => theme::CREAM,
        Ammo::Splash => theme::TEAL,
        Ammo::Lightning => theme::SKY,
        Ammo::Wild | Ammo::ColorClear => theme::PINK,
    }
}

fn ball(ammo: Ammo) -> Sprite {
    match ammo {
        Ammo::Sphere(MarbleColor(color)) => art::SPHERE[usize::from(color)],
        Ammo::Wild => art::SHOT_WILD,
        Ammo::Bomb => art::SHOT_BOMB,
        Ammo::Lightning => art::SHOT_LIGHTNING,
        Ammo::ColorClear => art::SHOT_CLEAR,
        Ammo::Dagger => art::SHOT_DAGGER,
        Ammo::Fireball => art::SHOT_FIREBALL,
        Ammo::Splash => art::SHOT_SPLASH,
    }
}

/// Ammunition with its symbol facing the player.
pub(super) fn draw_ammo(canvas: &mut Canvas, ammo: Ammo, at: Vec2, scale: f32) {
    ball(ammo).at(at).scaled(scale).draw(canvas);
    if let Ammo::Sphere(MarbleColor(color)) = ammo {
        art::SYMBOL[usize::from(color)].at(at).scaled(scale).draw(canvas);
    }
}

/// Anything in a chain, at the origin.
pub(super) fn draw_in_chain(
    (kind, color): (Kind, Option<MarbleColor>),
    heading: Vec2,
    distance: f64,
    entry: Vec2,
    canvas: &mut Canvas,
) {
    match (kind, color) {
        (Kind::Pusher, _) => cycle(&art::PUSHER, distance / 6.0).at(Vec2::ZERO).facing(heading).draw(canvas),
        (Kind::Ice, Some(color)) => {
            draw_ammo(canvas, Ammo::Sphere(color), Vec2::ZERO, 0.86);
            art::ICE.at(Vec2::ZERO).draw(canvas);
        }
        (_, Some(color)) => draw_rolling(canvas, color, heading, distance, entry),
        (_, None) => art::STONE[usize::from(kind == Kind::CrackedStone)].at(Vec2::ZERO).draw(canvas),
    }
}

/// What marks a chameleon at the origin: a frill in its next colour, and that marble, which grows as the change nears.
pub(super) fn draw_frill(next: MarbleColor, progress: f32, canvas: &mut Canvas) {
    art::CHAMELEON_RING.at(Vec2::ZERO).tinted(tint(Ammo::Sphere(next))).draw(canvas);
    draw_ammo(canvas, Ammo::Sphere(next), NEXT_COLOR, 0.3 + 0.3 * progress * progress);
}

/// A marble at the origin, that has rolled `distance` and is heading a given way. The light stays put, and its
/// symbol goes over the top: slowly while it faces the player and quickly round the back, so that it can be read.
/// One that is still `entry` away from its place in the chain shows the symbol of its flight, and gives it up.
pub(super) fn draw_rolling(
    canvas: &mut Canvas,
    MarbleColor(color): MarbleColor,
    heading: Vec2,
    distance: f64,
    entry: Vec2,
) {
    let (symbol, flying) = (art::SYMBOL[usize::from(color)], (entry.length() / RADIUS).min(1.0));
    art::SPHERE[usize::from(color)].at(Vec2::ZERO).draw(canvas);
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
