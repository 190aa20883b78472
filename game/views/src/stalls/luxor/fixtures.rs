//! What stands on the field: mirrors, gates and tombs.

use fairground_rules::{
    games::luxor::{GATE_RADIUS, Gate, Lane, Luxor, Mirror, declaration::Round},
    geometry::Rect,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    widgets::theme,
};
use glam::Vec2;

use super::worlds::World;
use crate::{api::Scene, assets::luxor::art};

const SWING_SECONDS: f32 = 0.3;
/// Pixels from a gate to the bar across its shut track.
const BAR_DISTANCE: f32 = GATE_RADIUS + 26.0;
/// The part of the mirror's picture that is stretched between its ends.
const GLASS: Rect = Rect::new(-30.0, -12.0, 60.0, 26.0);
const ARROW_SPACING: f64 = 30.0;

pub(super) fn draw_mirror(Mirror { ends }: Mirror, canvas: &mut Canvas) {
    let (glass, across) = (art::MIRROR.cropped(GLASS), (ends[1] - ends[0]).normalize_or_zero().perp());
    let (top, bottom) = (across * glass.bounds.min.y, across * glass.bounds.max.y);
    canvas.quad(glass, [ends[0] + top, ends[1] + top, ends[1] + bottom, ends[0] + bottom], Color::WHITE);
    art::MIRROR_END.at(Vec2::ZERO).draw_copies(canvas, ends);
}

/// A gatehouse, whose arrow points one way.
pub(super) fn draw_gatehouse(at: Vec2, heading: Vec2, canvas: &mut Canvas) {
    art::GATE.at(at).draw(canvas);
    art::GATE_ARROW.at(at).facing(heading).draw(canvas);
}

/// Its arrow turns to the open track, and a bar comes down across the other.
pub(super) fn draw_gate(game: &Luxor, gate: &Gate, scene: &Scene, canvas: &mut Canvas) {
    let swung = ease::out(scene.age(gate.ticks_since_swing) / SWING_SECONDS);
    let [open, shut] = [gate.open, 1 - gate.open].map(|side| {
        let curve = &game.tracks.lanes[gate.lanes[side]].curve;
        let outside = curve.samples().find(|(_, place)| place.distance(gate.at) > BAR_DISTANCE);
        let distance = outside.map_or(0.0, |(distance, _)| distance);
        (curve.position(distance), curve.heading(distance))
    });
    for ((at, heading), length) in [(shut, swung), (open, 1.0 - swung)] {
        art::GATE_BAR
            .at(at)
            .facing(heading)
            .stretched(Vec2::new(1.0, length))
            .faded(2.0 * length)
            .draw(canvas);
    }
    let [to, from] = [open, shut].map(|(at, _)| (at - gate.at).normalize_or(Vec2::X));
    draw_gatehouse(gate.at, Vec2::from_angle(from.angle_to(to) * swung).rotate(from), canvas);
}

/// A bonus round cannot be lost, so its tracks end in a burrow and not in a tomb.
pub(super) fn draw_track_end(round: Round, world: &World, at: Vec2, canvas: &mut Canvas) {
    if round == Round::Bonus { world.burrow } else { art::TOMB[0] }.at(at).draw(canvas);
}

/// The tomb wakes, and arrows run down the track that is left.
pub(super) fn draw_alarm(lane: &Lane, front: f64, time: f64, canvas: &mut Canvas) {
    let end = lane.curve.length();
    for step in 0..((end - front) / ARROW_SPACING).min(20.0) as u32 {
        let brightness = 0.7 + 0.3 * ease::wave(time + f64::from(step) * 0.12, 1.3);
        let distance = end - 50.0 - f64::from(step) * ARROW_SPACING;
        let arrow =
            common::art::ICON_ARROW.at(lane.curve.position(distance)).facing(lane.curve.heading(distance));
        arrow.scaled(0.8).tinted(theme::GOLD).faded(brightness).draw(canvas);
    }
    art::TOMB[1].at(lane.curve.position(end)).scaled(1.05 + 0.05 * ease::wave(time, 1.3)).draw(canvas);
}

/// The shield power-up, over a tomb.
pub(super) fn draw_shield(lane: &Lane, time: f64, canvas: &mut Canvas) {
    let tomb = lane.curve.position(lane.curve.length());
    art::SHIELD_DOME.at(tomb).scaled(1.0 + 0.03 * ease::wave(time, 0.8)).draw(canvas);
}
