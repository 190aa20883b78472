//! The rabbit: its frame comes from how it is moving, and its squash from what it has just done.

use fairground_rules::{
    Game, Status,
    games::platformer::{Damage, Footing, Platformer, Rabbit, TILE, Tile, cells_under},
    geometry::Rect,
};
use fairground_ui::{
    common,
    draw::{Canvas, Sprite, cycle},
    ease,
};
use glam::Vec2;

use super::feedback::AnimationTimers;
use crate::{api::Scene, assets::platformer::art};

const RUN_FRAMES_A_SECOND: f64 = 17.0;
/// Pixels of ladder for each change of paws.
pub(super) const RUNG: f32 = 28.0;
/// Pixels a second, up or down, below which it floats.
const FLOAT_SPEED: f32 = 230.0;
/// Ticks after a hit for which it winces.
const WINCE_TICKS: u32 = 20;
/// It stays under three a second.
const SAFETY_PULSE_HERTZ: f64 = 2.5;
/// Pixels a second, and each second, of its tumble off the field after a loss.
const TUMBLE: (f32, f32) = (620.0, 1_900.0);
/// Pixels inside the view at which a ghost that is out of sight is pointed to.
const POINTER_INSET: Vec2 = Vec2::new(64.0, 124.0);

pub(super) fn draw(game: &Platformer, timers: &AnimationTimers, scene: &Scene, canvas: &mut Canvas) {
    let rabbit = &game.state.rabbit;
    let (feet, facing) = (rabbit.feet.blended(scene.blend), Vec2::new(rabbit.facing, 1.0));
    let since_end = scene.since_end.unwrap_or(0.0);
    match game.status() {
        Status::Won => {
            let hop = ease::wave(since_end.into(), 1.2).abs();
            let floor = feet.with_y((feet.y / TILE).ceil() * TILE);
            let at = feet.lerp(floor, ease::out(since_end * 5.0)) - Vec2::Y * 34.0 * hop;
            art::RABBIT_CHEER.at(at).stretched(facing * squashed(0.12 - 0.2 * hop)).draw(canvas);
        }
        Status::Lost if rabbit.hurt_by == Some(Damage::Pit) => {}
        Status::Lost => {
            let drop = since_end * (TUMBLE.1 * since_end / 2.0 - TUMBLE.0);
            let stamp = art::RABBIT_HURT.at(feet + Vec2::Y * drop);
            stamp.stretched(facing).rotated(-rabbit.facing * since_end * 3.0).draw(canvas);
        }
        Status::Playing => {
            let squash = timers.squash + 0.018 * ease::wave(scene.time, 0.8);
            let pulse = if rabbit.safe_ticks > 0 { ease::wave(scene.time, SAFETY_PULSE_HERTZ) } else { 1.0 };
            let stamp = frame(game, scene).at(feet).stretched(facing * squashed(squash));
            stamp.faded(0.7 + 0.3 * pulse).draw(canvas);
            draw_key_hint(game, feet, scene.time, canvas);
        }
    }
}

/// Another run's rabbit, or if that is out of sight, a small one that points the way to it.
pub(super) fn draw_ghost(ghost: &Platformer, view: Rect, scene: &Scene, canvas: &mut Canvas) {
    let feet = ghost.state.rabbit.feet.blended(scene.blend);
    if view.contains(feet) {
        return draw(ghost, &AnimationTimers::default(), scene, canvas);
    }
    let at = feet.clamp(view.min + POINTER_INSET, view.max - POINTER_INSET);
    let heading = (feet - at).normalize_or(Vec2::X);
    frame(ghost, scene).within(Rect::around(at, 44.0, 44.0)).draw(canvas);
    common::art::ICON_ARROW.at(at + heading * 38.0).facing(heading).draw(canvas);
}

/// Whether it is on its feet and moving against the way it faces.
pub(super) fn is_skidding(rabbit: &Rabbit) -> bool {
    rabbit.footing != Footing::Air && rabbit.velocity.x * rabbit.facing < 0.0
}

fn frame(game: &Platformer, scene: &Scene) -> Sprite {
    let rabbit = &game.state.rabbit;
    match rabbit.footing {
        _ if rabbit.safe_ticks > 0 && rabbit.safe_ticks + WINCE_TICKS > game.tuning.safety_ticks => {
            art::RABBIT_HURT
        }
        Footing::Ladder => cycle(&art::RABBIT_CLIMB, (rabbit.feet.now.y / RUNG).into()),
        Footing::Air if rabbit.velocity.y < -FLOAT_SPEED => art::RABBIT_JUMP,
        Footing::Air if rabbit.velocity.y < FLOAT_SPEED => art::RABBIT_FLOAT,
        Footing::Air => art::RABBIT_FALL,
        _ if is_skidding(rabbit) => art::RABBIT_SKID,
        _ if rabbit.velocity.x != 0.0 => cycle(&art::RABBIT_RUN, scene.played() * RUN_FRAMES_A_SECOND),
        _ => art::RABBIT_IDLE[usize::from(scene.time % 2.8 > 2.62)],
    }
}

fn squashed(share: f32) -> Vec2 {
    Vec2::new(1.0 + share, 1.0 - share)
}

/// At a door with no key, it thinks of one.
fn draw_key_hint(game: &Platformer, feet: Vec2, time: f64, canvas: &mut Canvas) {
    let mut near = cells_under(game.state.rabbit.body().grown(TILE / 2.0));
    if game.state.keys == 0 && near.any(|cell| game.tile(cell) == Tile::Door) {
        let at = feet + Vec2::new(-24.0 * game.state.rabbit.facing, -98.0 + 3.0 * ease::wave(time, 1.0));
        art::CLOUD.at(at + Vec2::Y * 8.0).stretched(Vec2::new(0.42, 1.1)).draw(canvas);
        art::KEY.at(at).scaled(0.8).draw(canvas);
    }
}
