//! Ropes, zip lines and cannons.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    games::platformer::{Cannon, Device, Footing, Platformer, Rope, TILE, ZipLine},
    geometry::Rect,
};
use fairground_ui::{common::art as shared, draw::Canvas, widgets::theme};
use glam::Vec2;

use super::{supports::draw_cable, timers::AnimationTimers};
use crate::{api::Scene, assets::platformer::art};

/// Pixels after which a rope's picture repeats.
const ROPE_PERIOD: f32 = 64.0;
/// Pixels from a cannon's middle to its mouth, and by which it kicks back.
pub(super) const MUZZLE: f32 = 42.0;
const RECOIL: f32 = 16.0;
/// Pixels between the dots that show where a loaded cannon points, and between a zip line's arrows.
const AIM_SPACING: f32 = 36.0;
const ARROW_SPACING: f32 = 3.0 * TILE;
const MOST_ARROWS: usize = 40;

pub(super) fn draw(
    game: &Platformer,
    timers: &AnimationTimers,
    view: Rect,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    let (map, footing) = (&game.map, game.state.rabbit.footing);
    let ticks = [game.state.tick.saturating_sub(1), game.state.tick];
    let blended = |[before, now]: [Vec2; 2]| before.lerp(now, scene.blend);
    map.visit_devices_near(view.grown(TILE), |device| match device {
        Device::Rope(index) => {
            let rope = &map.ropes[index as usize];
            draw_rope(rope, blended(ticks.map(|tick| rope.end(tick))), canvas);
        }
        Device::ZipLine(index) => draw_zip_line(&map.zip_lines[index as usize], canvas),
        Device::Cannon(index) => {
            let cannon = &map.cannons[index as usize];
            let heading = blended(ticks.map(|tick| cannon.direction(tick))).normalize_or(Vec2::X);
            if footing == Footing::Cannon(index) {
                draw_aim(cannon, heading, canvas);
                let head = art::RABBIT_PEEK.at(cannon.at + heading * (MUZZLE + 3.0));
                head.facing(Vec2::from_angle(FRAC_PI_2).rotate(heading)).draw(canvas);
            }
            draw_cannon(cannon.at, heading, timers.cannon.wobble_of(index), canvas);
        }
    });
}

pub(super) fn draw_rope(rope: &Rope, end: Vec2, canvas: &mut Canvas) {
    let heading = (end - rope.pivot).normalize_or(Vec2::Y);
    for start in (0..(rope.length / ROPE_PERIOD).ceil() as u32).map(|part| part as f32 * ROPE_PERIOD) {
        let part = Rect::new(0.0, -TILE / 2.0, (rope.length - start).min(ROPE_PERIOD), TILE);
        art::ROPE.cropped(part).at(rope.pivot + heading * start).facing(heading).draw(canvas);
    }
    art::ROPE_KNOT.at(end).facing(-heading.perp()).draw(canvas);
    art::ROPE_HOOK.at(rope.pivot).draw(canvas);
}

/// Its arrows show which way it runs.
pub(super) fn draw_zip_line(line: &ZipLine, canvas: &mut Canvas) {
    let (heading, length) = (line.to - line.from).normalize_and_length();
    draw_cable(line.from, line.to, 1.0, theme::GOLD, canvas);
    let arrows = (1..(length / ARROW_SPACING).round() as usize).take(MOST_ARROWS);
    let arrow = art::POINTER.at(line.from + heading * 6.0).scaled(0.6).facing(-heading.perp());
    arrow.draw_copies(canvas, arrows.map(|arrow| heading * arrow as f32 * ARROW_SPACING));
    art::PULLEY.at(Vec2::ZERO).draw_copies(canvas, [line.from, line.to]);
}

pub(super) fn draw_cannon(at: Vec2, heading: Vec2, kick: f32, canvas: &mut Canvas) {
    let barrel = art::CANNON.at(at - heading * RECOIL * kick).facing(heading);
    barrel.stretched(Vec2::new(1.0 - 0.2 * kick, 1.0 + 0.1 * kick)).draw(canvas);
    art::CANNON_MOUNT.at(at).draw(canvas);
}

/// Dots as far as a shot flies straight.
pub(super) fn draw_aim(cannon: &Cannon, heading: Vec2, canvas: &mut Canvas) {
    let dots = (3..=(cannon.range / AIM_SPACING) as u32).map(|dot| heading * dot as f32 * AIM_SPACING);
    shared::DOT.at(cannon.at).scaled(0.8).tinted(theme::INK).faded(0.6).draw_copies(canvas, dots.clone());
    shared::DOT.at(cannon.at).scaled(0.5).tinted(theme::GOLD).draw_copies(canvas, dots);
}
