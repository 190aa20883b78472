//! The trampoline on its wheels, and the guide to the next bounce.

use fairground_rules::{
    games::bounce::{BED_Y, Bounce, TENT},
    geometry::curve::Curve,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::{AnimationTimers, ninja::GROUND_Y};
use crate::assets::bounce::art;

const WHEEL_RADIUS: f32 = 14.0;
const SKIRT_WIDTH: f32 = 40.0;
const NET_WIDTH: usize = 40;
const NET_Y: f32 = 676.0;
const SKIRT_Y: f32 = 674.0;
/// After a landing the bed swings by this many pixels at first, at so many radians a second, and dies away
/// at this rate.
const DIP: f32 = 30.0;
const DIP_PACE: f32 = 30.0;
const DIP_DAMPING: f32 = 8.0;

pub(super) fn draw(game: &Bounce, timers: &AnimationTimers, canvas: &mut Canvas) {
    let trampoline = game.state.trampoline;
    // The newest place, and not a blend: it is the player's hand, and must not lag behind it.
    let (middle, half) = (trampoline.position.now + Vec2::Y * 5.0, trampoline.half_width);
    let ends = [middle - Vec2::X * half, middle + Vec2::X * half];
    let shadow =
        common::art::DOT.at(middle.with_y(GROUND_Y + 2.0)).stretched(Vec2::new(half / 6.0 + 5.0, 1.4));
    shadow.tinted(theme::INK).faded(0.3).draw(canvas);

    let flags = (2.0 * half / SKIRT_WIDTH).round();
    let width = 2.0 * half / flags;
    for flag in 0..flags as u8 {
        let at = Vec2::new(ends[0].x + width * (f32::from(flag) + 0.5), SKIRT_Y);
        art::SKIRT.at(at).stretched(Vec2::new(width / SKIRT_WIDTH, 1.0)).draw(canvas);
    }

    let age = timers.since_landing;
    let dip = DIP * (age * DIP_PACE).sin() * (-age * DIP_DAMPING).exp();
    let bed = Curve::through(&[
        ends[0],
        middle + Vec2::new(0.7 * timers.landing_offset * half, 2.0 + dip),
        ends[1],
    ]);
    canvas.ribbon(art::BED, &bed, 0.0..bed.length(), Color::WHITE);
    for end in ends {
        art::POST.at(end).draw(canvas);
        art::CART_WHEEL
            .at(end.with_y(GROUND_Y + 3.0 - WHEEL_RADIUS))
            .rotated(end.x / WHEEL_RADIUS)
            .draw(canvas);
    }
}

pub(super) fn draw_net(game: &Bounce, time: f64, canvas: &mut Canvas) {
    let meshes = (TENT.min.x as usize..TENT.max.x as usize).step_by(NET_WIDTH).filter(|_| game.state.has_net);
    let places = meshes.map(|x| Vec2::new((x + NET_WIDTH / 2) as f32, NET_Y + ease::wave(time, 0.5)));
    art::NET.at(Vec2::ZERO).draw_copies(canvas, places);
}

pub(super) fn draw_guide(game: &Bounce, canvas: &mut Canvas) {
    let Some(guide) = game.guide() else { return };
    let opacity = (guide.nearness * 4.0).min(1.0);
    let mark = art::MARK.at(Vec2::new(guide.x, BED_Y - 2.0)).scaled(1.5 - 0.6 * guide.nearness);
    mark.tinted(theme::GOLD).faded(opacity).draw(canvas);
    for (step, &at) in guide.path.iter().enumerate().step_by(2) {
        let left = 1.0 - step as f32 / guide.path.len() as f32;
        let dot = common::art::DOT.at(at).scaled(0.45 + 0.4 * left);
        dot.tinted(theme::CREAM).faded(opacity * (0.3 + 0.6 * left)).draw(canvas);
    }
}
