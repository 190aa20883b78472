//! The shooter, its aim guide, and all that flies between it and the tracks.

use fairground_rules::{
    ecs::components::{Lifetime, Position, Velocity},
    games::luxor::{BEAM_TICKS, Beam, Luxor, PowerUp, RADIUS, Shot},
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, PlacedSprite, cycle},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::marbles;
use crate::{api::Scene, assets::luxor::art};

const FLAPS: [usize; 4] = [0, 1, 2, 1];
const NEXT_SOCKET: Vec2 = Vec2::new(0.0, 32.0);
const RECOIL_SECONDS: f32 = 0.25;
const FADE_SECONDS: f32 = 0.3;
/// A token is tossed up at about so many pixels a second, and grows from nothing as it slows.
const TOKEN_GROWTH_SPEED: f32 = 230.0;
const GUIDE_SPACING: f32 = 22.0;
/// The guide stops below the readouts.
const GUIDE_TOP: f32 = 60.0;

pub(super) fn draw(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let shooter = &game.state.shooter;
    if let Some(ammo) = shooter.loaded.filter(|_| scene.since_end.is_none() && scene.ticks > 0) {
        draw_guide(game, shooter.position.now, marbles::tint(ammo), scene.time, canvas);
    }
    draw_shooter(game, scene, canvas);
}

/// Shots, bolts and tokens, which no effect may hide.
pub(super) fn draw_in_flight(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    // The rules stop with the run, and would leave these hanging in the air.
    let presence = 1.0 - scene.since_end.unwrap_or(0.0) / FADE_SECONDS;
    canvas.tinted(Color::WHITE.faded(presence), |canvas| draw_entities(game, scene, canvas));
}

pub(super) fn draw_shooter(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let shooter = &game.state.shooter;
    // The newest place, and not a blend: the shooter is the player's hand, and must not lag behind it.
    let home = shooter.position.now;
    let recoil = 1.0 - ease::out(scene.age(shooter.ticks_since_shot) / RECOIL_SECONDS);
    let lean = ((home.x - shooter.position.before.x) / 90.0).clamp(-0.16, 0.16);
    let body = home + Vec2::Y * (9.0 * recoil + 1.5 * ease::wave(scene.time, 0.8));
    let wings = art::SHOOTER[if recoil > 0.2 { 2 } else { cycle(&FLAPS, scene.time * 4.0) }];
    wings.at(body).rotated(lean).stretched(Vec2::new(1.0 + 0.08 * recoil, 1.0 - 0.1 * recoil)).draw(canvas);
    let socket = body + Vec2::from_angle(lean).rotate(NEXT_SOCKET);
    match shooter.loaded {
        Some(loaded) => {
            marbles::draw_ammo(canvas, shooter.next, socket, 0.62);
            marbles::draw_ammo(canvas, loaded, body, 1.0);
        }
        // The next marble rises into the cradle as the reload runs.
        None => {
            let risen = game.reload_progress(scene.blend).powi(3);
            marbles::draw_ammo(canvas, shooter.next, socket.lerp(body, risen), 0.62 + 0.38 * risen);
        }
    }
}

fn draw_entities(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let entities = &game.state.entities;
    for (_, position, Lifetime(left)) in &mut entities.query::<(&Beam, &Position, &Lifetime)>() {
        let strength = *left as f32 / BEAM_TICKS as f32;
        let mirror = if left / 6 % 2 == 0 { 1.0 } else { -1.0 };
        for piece in 0..6_u8 {
            let at = position.now - Vec2::Y * (60.0 + 120.0 * f32::from(piece));
            art::BOLT
                .at(at)
                .stretched(Vec2::new(mirror * (0.6 + strength), 1.0))
                .faded(2.0 * strength)
                .draw(canvas);
        }
    }
    for (shot, position) in &mut entities.query::<(&Shot, &Position)>() {
        marbles::draw_ammo(canvas, shot.ammo, position.blended(scene.blend), 1.0);
    }
    for (&power_up, position, Velocity(velocity)) in &mut entities.query::<(&PowerUp, &Position, &Velocity)>()
    {
        let (at, size) = (position.blended(scene.blend), ease::out(1.0 + velocity.y / TOKEN_GROWTH_SPEED));
        common::art::GLOW.at(at).scaled(1.3 * size).tinted(theme::GOLD).draw(canvas);
        let token = marbles::token(power_up).0.at(at).scaled(size);
        token.rotated(0.22 * ease::wave(scene.time, 1.4)).draw(canvas);
    }
}

fn draw_guide(game: &Luxor, from: Vec2, tint: Color, time: f64, canvas: &mut Canvas) {
    let target = game.aim();
    let top = target.map_or(GUIDE_TOP, |target| target.y + 18.0).max(GUIDE_TOP);
    let bottom = from.y - RADIUS;
    let mut y = bottom - (time * 2.0).fract() as f32 * GUIDE_SPACING;
    while y > top {
        // Each dot grows out of the cradle and shrinks into its target.
        let size = ((y - top).min(bottom - y) / GUIDE_SPACING).min(1.0);
        draw_outlined(common::art::DOT.at(from.with_y(y)), (0.85 * size, 0.55 * size), tint, canvas);
        y -= GUIDE_SPACING;
    }
    if let Some(target) = target {
        let size = 0.5 + 0.03 * ease::wave(time, 1.5);
        draw_outlined(common::art::RING.at(target), (1.12 * size, size), tint, canvas);
    }
}

/// Draws a shape over a larger one of ink, so that every colour shows on every backdrop.
fn draw_outlined(shape: PlacedSprite, (outer, inner): (f32, f32), tint: Color, canvas: &mut Canvas) {
    shape.scaled(outer).tinted(theme::INK).faded(0.8).draw(canvas);
    shape.scaled(inner).tinted(tint.mixed(Color::WHITE, 0.2)).draw(canvas);
}
