//! The rabbit: its frame comes from how it is moving, and its squash from what it has just done.

use fairground_rules::{
    Game, Status,
    games::platformer::{Damage, Footing, Platformer, Rabbit, TILE, Tile, area_of, cells_under},
    geometry::Rect,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, PlacedSprite, Sprite, cycle},
    ease,
};
use glam::{IVec2, Vec2};

use super::timers::AnimationTimers;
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
/// From its feet to the paws that it hangs by, and to its middle.
pub(super) const PAWS: Vec2 = Vec2::new(0.0, -42.0);
pub(super) const MIDDLE: Vec2 = Vec2::new(0.0, -21.0);
/// Where a hat sits, between its ears, and how large it is.
const HAT: (Vec2, f32) = (Vec2::new(2.0, -43.0), 0.52);
/// Where its paws are in the frames in which it hangs.
const GRIP: Vec2 = Vec2::new(12.0, -32.0);
/// Pixels a second below which it treads water, or hangs straight from a rope.
const DRIFT_SPEED: f32 = 110.0;
/// A bubble trembles for this many ticks before it pops.
const LAST_BUBBLE_TICKS: u16 = 50;
const UNDER_WATER: Color = Color::hex(0xd0ecff);

pub(super) fn draw(game: &Platformer, timers: &AnimationTimers, scene: &Scene, canvas: &mut Canvas) {
    let rabbit = &game.state.rabbit;
    let (feet, facing) = (rabbit.feet.blended(scene.blend), Vec2::new(rabbit.facing, 1.0));
    let since_end = scene.since_end.unwrap_or(0.0);
    match game.status() {
        Status::Won => {
            let hop = ease::wave(since_end.into(), 1.2).abs();
            let floor = feet.with_y((feet.y / TILE).ceil() * TILE);
            let at = feet.lerp(floor, ease::out(since_end * 5.0)) - Vec2::Y * 34.0 * hop;
            let body = art::RABBIT_CHEER.at(at).stretched(facing * squashed(0.12 - 0.2 * hop));
            body.draw(canvas);
            scene.outfit.draw_hat(body, HAT.0, HAT.1, canvas);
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
            let body = posed(game, feet, scene).stretched(facing * squashed(squash));
            draw_among_its_things(game, body.faded(0.7 + 0.3 * pulse), feet, scene, canvas);
            draw_key_hint(game, feet, scene.time, canvas);
        }
    }
}

/// Draws its body with what it carries, rides or is in.
fn draw_among_its_things(
    game: &Platformer,
    body: PlacedSprite,
    feet: Vec2,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    let rabbit = &game.state.rabbit;
    match rabbit.footing {
        // The cannon draws its head.
        Footing::Cannon(_) => return,
        Footing::Soil if is_buried(game) => art::BURROW_HOLE.at(feet + MIDDLE).draw(canvas),
        Footing::ZipLine(_) => art::TROLLEY.at(feet + PAWS).draw(canvas),
        _ if rabbit.has_dandelion && !rabbit.is_gliding => {
            let stem = art::DANDELION.at(feet + Vec2::new(-17.0 * rabbit.facing, -40.0));
            stem.rotated(-0.45 * rabbit.facing).scaled(0.85).draw(canvas);
        }
        _ => {}
    }
    if rabbit.footing == Footing::Water {
        let (around, cell) = (Rect::around(feet, 4.0 * TILE, 4.0 * TILE), rabbit.cell());
        let is_deep = game.map.fill(cell - IVec2::Y) == Tile::Water;
        let surface = area_of(cell).min.y + 8.0 - if is_deep { TILE } else { 0.0 };
        canvas.clipped(Rect { max: around.max.with_y(surface), ..around }, |canvas| body.draw(canvas));
        let below = Rect { min: around.min.with_y(surface), ..around };
        canvas.clipped(below, |canvas| body.tinted(UNDER_WATER).draw(canvas));
    } else {
        body.draw(canvas);
    }
    // These frames have their head elsewhere.
    let is_upright =
        !matches!(rabbit.footing, Footing::Soil | Footing::Water | Footing::Rope(_) | Footing::Bubble);
    if is_upright && rabbit.shot_ticks == 0 && !is_wincing(game) {
        scene.outfit.draw_hat(body, HAT.0, HAT.1, canvas);
    }
    if rabbit.footing == Footing::Bubble {
        let (depth, hertz) = if rabbit.bubble_ticks < LAST_BUBBLE_TICKS { (0.09, 6.0) } else { (0.03, 1.5) };
        let wobble = squashed(depth * ease::wave(scene.played(), hertz));
        art::BUBBLE.at(feet + MIDDLE).scaled(1.12).stretched(wobble).draw(canvas);
    }
}

/// Its frame, placed and turned to suit what it is doing.
fn posed(game: &Platformer, feet: Vec2, scene: &Scene) -> PlacedSprite {
    let (rabbit, sprite) = (&game.state.rabbit, frame(game, scene));
    let mirror = Vec2::new(rabbit.facing, 1.0);
    // The angle of its nose below the level, whichever way it faces.
    let pitch = rabbit.velocity.y.atan2(rabbit.velocity.x.abs()) * rabbit.facing;
    match rabbit.footing {
        _ if is_wincing(game) => sprite.at(feet),
        Footing::Rope(index) => {
            let down = (feet + PAWS - game.map.ropes[index as usize].pivot).normalize_or(Vec2::Y);
            sprite.with_origin(GRIP).at(feet + PAWS + down * 4.0).facing(-down.perp())
        }
        Footing::ZipLine(_) => sprite.at(feet + Vec2::new(-GRIP.x, 16.0) * mirror),
        Footing::Soil => sprite.at(feet + MIDDLE).rotated(0.6 * pitch),
        Footing::Air if rabbit.shot_ticks > 0 => sprite.at(feet + MIDDLE).rotated(pitch),
        Footing::Water if is_swimming(rabbit) => {
            sprite.with_origin(MIDDLE).at(feet + MIDDLE).rotated(0.7 * pitch)
        }
        Footing::Bubble => sprite.at(feet + Vec2::new(3.0, 5.0) * mirror),
        _ => sprite.at(feet),
    }
}

/// Another run's rabbit, or if that is out of sight, a small one that points the way to it.
pub(super) fn draw_ghost(ghost: &Platformer, view: Rect, scene: &Scene, canvas: &mut Canvas) {
    let feet = ghost.state.rabbit.feet.blended(scene.blend);
    if view.contains(feet) {
        return draw(ghost, &AnimationTimers::at_rest(ghost), scene, canvas);
    }
    let at = feet.clamp(view.min + POINTER_INSET, view.max - POINTER_INSET);
    let heading = (feet - at).normalize_or(Vec2::X);
    frame(ghost, scene).within(Rect::around(at, 44.0, 44.0)).draw(canvas);
    common::art::ICON_ARROW.at(at + heading * 38.0).facing(heading).draw(canvas);
}

/// Whether it is on its feet and moving against the way it faces.
pub(super) fn is_skidding(rabbit: &Rabbit) -> bool {
    matches!(rabbit.footing, Footing::Ground | Footing::Platform(_))
        && rabbit.velocity.x * rabbit.facing < 0.0
}

/// Whether its middle is in soil.
pub(super) fn is_buried(game: &Platformer) -> bool {
    game.map.fill(game.state.rabbit.cell()) == Tile::Soil
}

fn is_swimming(rabbit: &Rabbit) -> bool {
    rabbit.velocity.length() > DRIFT_SPEED
}

fn is_wincing(game: &Platformer) -> bool {
    let rabbit = &game.state.rabbit;
    // A hit on a boss also makes it safe for a while.
    let has_hit_boss =
        game.state.boss_hit_at.is_some_and(|at| game.state.tick - at < game.tuning.safety_ticks);
    rabbit.safe_ticks > 0 && rabbit.safe_ticks + WINCE_TICKS > game.tuning.safety_ticks && !has_hit_boss
}

fn frame(game: &Platformer, scene: &Scene) -> Sprite {
    let (rabbit, time) = (&game.state.rabbit, scene.played());
    let forward = rabbit.velocity.x * rabbit.facing;
    match rabbit.footing {
        _ if is_wincing(game) => art::RABBIT_HURT,
        Footing::Water if is_swimming(rabbit) => cycle(&art::RABBIT_SWIM, time * 9.0),
        Footing::Water => cycle(&art::RABBIT_TREAD, time * 4.0),
        Footing::Soil if rabbit.velocity == Vec2::ZERO => art::RABBIT_DIG[0],
        Footing::Soil => cycle(&art::RABBIT_DIG, time * 16.0),
        Footing::Wall => cycle(&art::RABBIT_CLING, time * 7.0),
        Footing::Bubble | Footing::Cannon(_) => cycle(&art::RABBIT_CURL, time * 3.0),
        Footing::Rope(_) => {
            art::RABBIT_HANG[usize::from(forward > -DRIFT_SPEED) + usize::from(forward > DRIFT_SPEED)]
        }
        Footing::ZipLine(_) => cycle(&art::RABBIT_HANG[1..], time * 4.0),
        Footing::Air if rabbit.shot_ticks > 0 => cycle(&art::RABBIT_SHOT, time * 14.0),
        Footing::Air if rabbit.is_gliding => {
            cycle(&[0, 1, 2, 1].map(|frame| art::RABBIT_GLIDE[frame]), time * 7.0)
        }
        Footing::Ladder => cycle(&art::RABBIT_CLIMB, (rabbit.feet.now.y / RUNG).into()),
        Footing::Air if rabbit.velocity.y < -FLOAT_SPEED => art::RABBIT_JUMP,
        Footing::Air if rabbit.velocity.y < FLOAT_SPEED => art::RABBIT_FLOAT,
        Footing::Air => art::RABBIT_FALL,
        _ if is_skidding(rabbit) => art::RABBIT_SKID,
        Footing::Ground if forward > game.tuning.run_speed && rabbit.floor_tile(&game.map) == Tile::Ice => {
            cycle(&art::RABBIT_SKATE, time * 4.0)
        }
        _ if rabbit.velocity.x != 0.0 => cycle(&art::RABBIT_RUN, time * RUN_FRAMES_A_SECOND),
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
        art::CLOUD[0].at(at + Vec2::Y * 8.0).stretched(Vec2::new(0.42, 1.1)).draw(canvas);
        art::KEY.at(at).scaled(0.8).draw(canvas);
    }
}
