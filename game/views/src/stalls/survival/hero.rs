//! The ninja: which frame he shows, and how it is squashed and stretched.

use std::f32::consts::TAU;

use fairground_rules::{
    Status,
    games::survival::{GROUND_Y, Ninja, RunStats},
    geometry::arc,
};
use fairground_ui::{
    common,
    draw::{Canvas, Sprite, cycle},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::{draw_shadow, since};
use crate::{api::Scene, assets::ninja::art};

/// Pixels of ground for each frame of his run, so that his feet keep pace with it.
const FRAME_PIXELS: f32 = 28.0;
/// Pixels a second below which he is shown standing.
const RUNNING_SPEED: f32 = 40.0;
const HAT_BRIM: Vec2 = Vec2::new(4.0, -86.0);
const SQUASH_SECONDS: f32 = 0.2;
const THROW_FRAME_SECONDS: f32 = 0.08;
/// How long he takes to come down to the ground once the run is over.
const TUMBLE_SECONDS: f32 = 0.55;

/// A frame, where its feet are, and how much taller than drawn it is.
struct Pose {
    sprite: Sprite,
    feet: Vec2,
    stretch: f32,
}

/// Draws him. `since_throw` is in seconds, for a ninja who has something to throw.
pub(in crate::stalls) fn draw(
    ninja: &Ninja,
    stats: &RunStats,
    since_throw: Option<f32>,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    let dazed = since(Status::Lost, stats, scene);
    let Pose { sprite, feet, stretch } = match (dazed, since(Status::Won, stats, scene)) {
        (Some(seconds), _) => knocked_down(ninja, seconds),
        (_, Some(seconds)) => cheering(ninja, seconds),
        _ => in_play(ninja, since_throw, scene),
    };
    draw_shadow(canvas, feet.x, 30.0, 2.0 * (GROUND_Y - feet.y));
    // His suit is as dark as the night, and this keeps him clear of it.
    common::art::GLOW.at(feet - Vec2::Y * 52.0).scaled(2.6).tinted(theme::CREAM).faded(0.4).draw(canvas);
    let body = sprite.at(feet + Vec2::Y * 3.0).stretched(Vec2::new(ninja.facing / stretch, stretch));
    body.draw(canvas);
    match dazed {
        None => scene.outfit.draw_hat(body, HAT_BRIM, 1.0, canvas),
        Some(seconds) if seconds > TUMBLE_SECONDS => draw_daze(feet, scene.time, canvas),
        Some(_) => {}
    }
}

/// Stars that circle his head.
pub(in crate::stalls) fn draw_daze(feet: Vec2, time: f64, canvas: &mut Canvas) {
    for third in 0..3_u8 {
        let angle = (time * 0.7).fract() as f32 * TAU + f32::from(third) * TAU / 3.0;
        let at = feet + Vec2::from_angle(angle) * Vec2::new(32.0, 8.0) - Vec2::Y * 92.0;
        common::art::TWINKLE.at(at).scaled(0.9).tinted(theme::GOLD).draw(canvas);
    }
}

/// Where he leaves a trail, while he moves.
pub(in crate::stalls) fn trail_point(Ninja { position, .. }: &Ninja) -> Option<Vec2> {
    (position.now != position.before).then_some(position.before - Vec2::Y * 40.0)
}

fn in_play(ninja: &Ninja, since_throw: Option<f32>, scene: &Scene) -> Pose {
    let feet = ninja.position.blended(scene.blend);
    let rise = ninja.position.before.y - ninja.position.now.y;
    if ninja.air_ticks > 0 {
        let sprite = if rise > -2.0 { art::JUMP } else { art::FALL };
        return Pose { sprite, feet, stretch: 1.0 + (rise.abs() / 110.0).min(0.15) };
    }
    let throwing = since_throw.and_then(|seconds| art::THROW.get((seconds / THROW_FRAME_SECONDS) as usize));
    let sprite = match throwing {
        Some(&frame) => frame,
        None if ninja.speed.abs() > RUNNING_SPEED => {
            cycle(&art::RUN, f64::from(feet.x * ninja.facing / FRAME_PIXELS))
        }
        None if scene.time % 3.1 > 2.95 => art::BLINK,
        None => cycle(&art::IDLE, scene.time * 5.0),
    };
    let fading = |seconds: f32| 1.0 - ease::out(seconds / SQUASH_SECONDS);
    let stretch = 1.0 - 0.24 * fading(scene.age(ninja.ground_ticks)) + 0.12 * since_throw.map_or(0.0, fading);
    Pose { sprite, feet, stretch }
}

/// Where his feet are as he drops from where the run left him, with a hop on the way.
fn dropping(ninja: &Ninja, seconds: f32, hop: f32) -> Vec2 {
    let (share, from) = ((seconds / TUMBLE_SECONDS).min(1.0), ninja.position.now);
    from.with_y(from.y + (GROUND_Y - from.y) * share * share - hop * arc(share))
}

fn knocked_down(ninja: &Ninja, seconds: f32) -> Pose {
    let seated = seconds - TUMBLE_SECONDS;
    let stretch = if seated < 0.0 { 1.0 } else { 0.75 + 0.25 * ease::overshoot(seated / SQUASH_SECONDS) };
    Pose { sprite: art::HURT[usize::from(seated >= 0.0)], feet: dropping(ninja, seconds, 70.0), stretch }
}

fn cheering(ninja: &Ninja, seconds: f32) -> Pose {
    let hops = seconds / TUMBLE_SECONDS;
    let height = arc(hops.fract());
    let feet = dropping(ninja, seconds, 0.0) - Vec2::Y * 46.0 * height;
    Pose { sprite: cycle(&art::CHEER, hops.into()), feet, stretch: 0.9 + 0.16 * height }
}
