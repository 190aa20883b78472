//! The shooter, and all that flies between it and the tracks.

use fairground_rules::{
    ecs::components::{Lifetime, Position, Velocity},
    games::luxor::{Ammo, BEAM_TICKS, Beam, Gem, Luxor, PowerUp, Shot},
    geometry::FIELD,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, cycle},
    ease,
    text::Text,
    widgets::theme,
};
use glam::Vec2;

use super::{aim_guide, boss, marbles, power_ups};
use crate::{api::Scene, assets::luxor::art};

const FLAPS: [usize; 4] = [0, 1, 2, 1];
const NEXT_SOCKET: Vec2 = Vec2::new(0.0, 32.0);
const RECOIL_SECONDS: f32 = 0.25;
const FADE_SECONDS: f32 = 0.3;
/// A token is tossed up at about so many pixels a second, and grows from nothing as it slows.
const TOKEN_GROWTH_SPEED: f32 = 230.0;
/// Where the net power-up hangs, and the width of each of its pieces.
const NET_Y: f32 = 672.0;
const NET_WIDTH: usize = 76;
const SPARE_COUNT: Vec2 = Vec2::new(26.0, -26.0);

pub(super) fn draw(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let shooter = &game.state.shooter;
    let can_fire = scene.since_end.is_none() && scene.ticks > 0 && shooter.stunned_ticks == 0;
    if let Some(ammo) = shooter.loaded.filter(|_| can_fire) {
        aim_guide::draw(game, marbles::tint(ammo), scene.time, canvas);
    }
    if game.state.timers.net > 0 {
        let pieces =
            (0..FIELD.max.x as usize + NET_WIDTH).step_by(NET_WIDTH).map(|x| Vec2::new(x as f32, NET_Y));
        art::NET.at(Vec2::ZERO).draw_copies(canvas, pieces);
    }
    draw_shooter(game, scene, canvas);
}

/// Shots, bolts, tokens, gems and missiles, which no effect may hide.
pub(super) fn draw_in_flight(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    // The rules stop with the run, and would leave these hanging in the air.
    let presence = 1.0 - scene.since_end.unwrap_or(0.0) / FADE_SECONDS;
    canvas.tinted(Color::WHITE.faded(presence), |canvas| {
        draw_entities(game, scene, canvas);
        boss::draw_attacks(game, scene, canvas);
    });
}

pub(super) fn draw_shooter(game: &Luxor, scene: &Scene, canvas: &mut Canvas) {
    let shooter = &game.state.shooter;
    // The newest place, and not a blend: the shooter is the player's hand, and must not lag behind it.
    let home = shooter.position.now;
    let recoil = 1.0 - ease::out(scene.age(shooter.ticks_since_shot) / RECOIL_SECONDS);
    let lean = ((home.x - shooter.position.before.x) / 90.0).clamp(-0.16, 0.16);
    let body = home + Vec2::Y * (9.0 * recoil + 1.5 * ease::wave(scene.time, 0.8));
    let wings = scene.outfit.shooter.unwrap_or(&art::SHOOTER)
        [if recoil > 0.2 { 2 } else { cycle(&FLAPS, scene.time * 4.0) }];
    let tint = if shooter.stunned_ticks > 0 { theme::SHADE } else { Color::WHITE };
    wings
        .at(body)
        .tinted(tint)
        .rotated(lean)
        .stretched(Vec2::new(1.0 + 0.08 * recoil, 1.0 - 0.1 * recoil))
        .draw(canvas);
    let socket = body + Vec2::from_angle(lean).rotate(NEXT_SOCKET);
    if let Some(next) = if shooter.spare_daggers > 0 { Some(Ammo::Dagger) } else { game.next_ammo() } {
        // The next marble rises into the cradle as the reload runs.
        let risen = if shooter.loaded.is_some() { 0.0 } else { game.reload_progress(scene.blend).powi(3) };
        marbles::draw_ammo(canvas, next, socket.lerp(body, risen), 0.62 + 0.38 * risen);
    }
    if let Some(loaded) = shooter.loaded {
        marbles::draw_ammo(canvas, loaded, body, 1.0);
    }
    if shooter.spare_daggers > 0 {
        Text::display(&format!("+{}", shooter.spare_daggers), 20.0)
            .color(theme::CREAM)
            .draw(canvas, body + SPARE_COUNT);
    }
    if shooter.stunned_ticks > 0 {
        boss::draw_daze(body - Vec2::Y * 24.0, scene.time, canvas);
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
    for (shot, position, Velocity(velocity)) in &mut entities.query::<(&Shot, &Position, &Velocity)>() {
        let at = position.blended(scene.blend);
        match shot.ammo {
            Ammo::Dagger => {
                art::SHOT_DAGGER.at(at).facing(velocity.normalize_or(Vec2::NEG_Y).perp()).draw(canvas)
            }
            ammo => marbles::draw_ammo(canvas, ammo, at, 1.0),
        }
    }
    for (&Gem(look), position) in &mut entities.query::<(&Gem, &Position)>() {
        let gem = cycle(&art::GEM, look.into()).at(position.blended(scene.blend));
        gem.rotated(0.3 * ease::wave(scene.time + f64::from(look) * 0.2, 1.4)).draw(canvas);
    }
    for (&power_up, position, Velocity(velocity)) in &mut entities.query::<(&PowerUp, &Position, &Velocity)>()
    {
        let (at, size) = (position.blended(scene.blend), ease::out(1.0 + velocity.y / TOKEN_GROWTH_SPEED));
        common::art::GLOW.at(at).scaled(1.3 * size).tinted(theme::GOLD).draw(canvas);
        let token = power_ups::token(power_up).at(at).scaled(size);
        token.rotated(0.22 * ease::wave(scene.time, 1.4)).draw(canvas);
    }
}

/// Where the highest shot is.
pub(super) fn shot_in_flight(game: &Luxor) -> Option<Vec2> {
    let mut shots = game.state.entities.query::<(&Shot, &Position)>();
    shots.iter().map(|(_, position)| position.before).min_by(|a, b| a.y.total_cmp(&b.y))
}
