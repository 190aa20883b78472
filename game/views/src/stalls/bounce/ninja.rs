//! The ninja: his pose follows from how he flies, and from how the run has ended.

use std::f32::consts::TAU;

use fairground_rules::{
    Game, Status, TICK_SECONDS,
    ecs::components::Position,
    games::bounce::{Acrobat, Bounce, Flight},
};
use fairground_ui::{
    common,
    draw::{Canvas, Sprite, cycle},
    ease,
    widgets::theme,
};
use glam::{Affine2, FloatExt, Vec2};

use super::AnimationTimers;
use crate::{api::Scene, assets::bounce::art};

/// The height of shadows on the sawdust, and of his middle when he sits on it.
pub(super) const GROUND_Y: f32 = 706.0;
const SITTING_Y: f32 = 680.0;
/// Where a hat sits, and how large it is.
const HAT: (Vec2, f32) = (Vec2::new(0.0, -26.0), 0.75);
/// Where he stands after a win.
const CENTER_STAGE: Vec2 = Vec2::new(640.0, 330.0);
/// He turns one somersault while he rises or falls at less than this many pixels a second.
const SOMERSAULT_SPEED: f32 = 210.0;
/// A flight younger than this is a drop from rest, and not at its top.
const SOMERSAULT_AFTER_TICKS: u32 = 20;
/// The rules turn him round at once. His picture sinks into the bed and catches up over so many seconds,
/// by a curve of this many pixels' gain.
const SINK_SECONDS: f32 = 0.16;
const SINK_GAIN: f32 = 290.0;

/// Where he is shown.
pub(super) fn place(game: &Bounce, scene: &Scene) -> Vec2 {
    let at = game.ninja().0.blended(scene.blend);
    let since_end = scene.since_end.unwrap_or(0.0);
    match game.status() {
        Status::Playing => at,
        Status::Won => {
            at.lerp(CENTER_STAGE + Vec2::Y * 8.0 * ease::wave(scene.time, 0.9), ease::out(since_end))
        }
        Status::Lost => {
            let hops = (since_end * 9.0).sin().abs() * 26.0 * (1.0 - since_end / 0.7).max(0.0);
            at.with_y(SITTING_Y - hops)
        }
    }
}

pub(super) fn draw_shadow(game: &Bounce, scene: &Scene, canvas: &mut Canvas) {
    let at = place(game, scene);
    let nearness = (at.y / GROUND_Y).clamp(0.3, 1.0);
    let shadow = common::art::DOT.at(at.with_y(GROUND_Y)).stretched(Vec2::new(5.5, 1.2) * nearness);
    shadow.tinted(theme::INK).faded(0.5 * nearness).draw(canvas);
}

pub(super) fn draw(game: &Bounce, scene: &Scene, timers: &AnimationTimers, canvas: &mut Canvas) {
    let (at, since_end) = (place(game, scene), scene.since_end.unwrap_or(0.0));
    match game.status() {
        Status::Playing => draw_in_flight(game.ninja().1, at, scene, timers, canvas),
        Status::Won => {
            let turn = TAU * ease::out(since_end) + 0.1 * ease::wave(scene.time, 1.2);
            let body = art::NINJA_CHEER.at(at).rotated(turn).scaled(1.0 + 0.5 * ease::overshoot(since_end));
            body.draw(canvas);
            scene.outfit.draw_hat(body, HAT.0, HAT.1, canvas);
        }
        Status::Lost => {
            art::NINJA_DAZED.at(at).rotated(0.08 * ease::wave(scene.time, 0.8)).draw(canvas);
            for star in 0..3_u8 {
                let round = Vec2::from_angle(since_end * 4.0 + f32::from(star) * TAU / 3.0);
                art::STAR.at(at + round * Vec2::new(30.0, 7.0) - Vec2::Y * 40.0).scaled(0.45).draw(canvas);
            }
        }
    }
}

pub(super) fn draw_acrobat(game: &Bounce, scene: &Scene, canvas: &mut Canvas) {
    let presence = 1.0 - 3.0 * scene.since_end.unwrap_or(0.0);
    for (Acrobat(flight), position) in &mut game.state.entities.query::<(&Acrobat, &Position)>() {
        let sprite = if flight.velocity.y < 0.0 { art::ACROBAT_RISE } else { art::ACROBAT_FALL };
        sprite
            .at(position.blended(scene.blend))
            .rotated(pose(*flight, scene.time).1)
            .faded(presence)
            .draw(canvas);
    }
}

fn draw_in_flight(flight: Flight, at: Vec2, scene: &Scene, timers: &AnimationTimers, canvas: &mut Canvas) {
    let (sprite, turn) = pose(flight, scene.time);
    // The tick of the landing still shows him on his way down, and a flight that began with a drop has no sinking.
    let since_landing =
        (scene.age(flight.ticks) - TICK_SECONDS).max(timers.since_landing - 2.0 * TICK_SECONDS);
    let sunk = (since_landing / SINK_SECONDS).clamp(0.0, 1.0);
    let plunge = timers.plunge * (since_landing / TICK_SECONDS + 1.0).min(1.0);
    let at = at + Vec2::Y * (plunge + SINK_GAIN * sunk) * (1.0 - sunk) * (1.0 - sunk);
    // His tails trail behind him.
    let mirror = if flight.velocity.x > 0.0 { -1.0 } else { 1.0 };
    let stretch = 1.0 + 0.16 * (-flight.velocity.y / 900.0).clamp(0.0, 1.0);
    let (normal, squash) = timers.squash();
    let squashing = Affine2::from_cols(normal, normal.perp(), at)
        * Affine2::from_scale(Vec2::new(1.0 - squash, 1.0 + squash))
        * Affine2::from_cols(normal, normal.perp(), Vec2::ZERO).inverse();
    canvas.with(squashing, |canvas| {
        let body = sprite.at(Vec2::ZERO).rotated(turn).stretched(Vec2::new(mirror / stretch, stretch));
        body.draw(canvas);
        scene.outfit.draw_hat(body, HAT.0, HAT.1, canvas);
    });
}

/// His sprite, and the radians by which it is turned.
fn pose(Flight { velocity, ticks, .. }: Flight, time: f64) -> (Sprite, f32) {
    let lean = (velocity.x / 1_400.0).clamp(-0.6, 0.6);
    if velocity.y.abs() < SOMERSAULT_SPEED && ticks > SOMERSAULT_AFTER_TICKS {
        // It starts from the lean of his rise and ends in that of his fall.
        let share = (velocity.y / SOMERSAULT_SPEED + 1.0) / 2.0;
        (art::NINJA_TUCK, lean.lerp(TAU * velocity.x.signum() - lean / 2.0, share))
    } else if velocity.y < 0.0 {
        (cycle(&art::NINJA_RISE, time * 12.0), lean)
    } else {
        (cycle(&art::NINJA_FALL, time * 8.0), -lean / 2.0)
    }
}
