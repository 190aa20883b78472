//! A chaser: its edge across the view, all that it has covered, and the figure that leads it.

use fairground_rules::{
    games::platformer::{Platformer, TILE},
    geometry::Rect,
};
use fairground_ui::{
    draw::{Canvas, cycle},
    ease,
};
use glam::{Affine2, Mat2, Vec2};

use super::scenery::ChaserArt;
use crate::{api::Scene, assets::platformer::art};

/// Pixels after which an edge repeats, and that it rolls along the front in a second.
const EDGE_PERIOD: f32 = 192.0;
const EDGE_SPEED: f64 = 90.0;
/// Pixels ahead of its front that its art may reach.
const OVERHANG: f32 = 2.0 * TILE;
/// Pixels above the bottom of the view at which the figure keeps, which is where the camera puts the floor.
const FIGURE_HEIGHT: f32 = 2.25 * TILE;
/// Pixels inside the view at which one that is out of sight is warned of.
const WARNING_INSET: Vec2 = Vec2::new(44.0, 70.0);

pub(super) fn draw(game: &Platformer, look: &ChaserArt, view: Rect, scene: &Scene, canvas: &mut Canvas) {
    let tick = game.state.tick;
    for chaser in &game.map.chasers {
        let front = chaser.front(tick.saturating_sub(1)).lerp(chaser.front(tick), scene.blend);
        let ahead = |point: Vec2| (point - front).dot(chaser.direction);
        let hidden_by = view.corners().map(ahead).into_iter().fold(f32::MAX, f32::min);
        if hidden_by < OVERHANG {
            draw_front(look, front, chaser.direction, view, scene, canvas);
        }
        let at = view.center() - chaser.direction * (view.size() / 2.0 - WARNING_INSET);
        let warning = art::WARNING.at(at).scaled(1.0 + 0.08 * ease::wave(scene.time, 2.0));
        warning.faded(hidden_by / OVERHANG).draw(canvas);
    }
}

/// The pixels by which the rabbit leads the nearest chaser, if there is one.
pub(super) fn lead(game: &Platformer) -> Option<f32> {
    let leads =
        game.map.chasers.iter().map(|chaser| chaser.lead(game.state.rabbit.feet.now, game.state.tick));
    leads.reduce(f32::min)
}

/// Draws in the art's own axes, which are mirrored and not turned upside down for a chaser that goes the other way.
fn draw_front(
    look: &ChaserArt,
    front: Vec2,
    direction: Vec2,
    view: Rect,
    scene: &Scene,
    canvas: &mut Canvas,
) {
    let (forward, along) = (look.heading, look.heading.perp().abs());
    let side = direction.perp() * 1.0_f32.copysign(direction.perp().dot(along));
    let axes = Mat2::from_cols(direction, side) * Mat2::from_cols(forward, along).transpose();
    let placement = Affine2::from_mat2_translation(axes, front);
    let local = |point: Vec2| placement.inverse().transform_point2(point);
    let span = |corners: [Vec2; 4], axis: Vec2| {
        corners
            .map(|corner| corner.dot(axis))
            .into_iter()
            .fold([f32::MAX, f32::MIN], |[least, most], it| [least.min(it), most.max(it)])
    };
    let area = |depths: [f32; 2], ends: [f32; 2]| {
        let [one, other] = [0, 1].map(|end| forward * depths[end] + along * ends[end]);
        Rect { min: one.min(other), max: one.max(other) }
    };
    let corners = view.corners().map(local);
    let ([deepest, _], [first, last]) = (span(corners, forward), span(corners, along));
    let [back, tip] = span(look.edge.bounds.corners(), forward);
    canvas.with(placement, |canvas| {
        canvas.fill(area([deepest.min(back), back + 4.0], [first, last]), look.color);
        let rolled = (scene.time * EDGE_SPEED).rem_euclid(EDGE_PERIOD.into()) as f32;
        let laps = (first / EDGE_PERIOD).floor() as i32 - 1..=(last / EDGE_PERIOD) as i32;
        let edge = look.edge.cropped(area([back + 2.0, tip], [0.0, EDGE_PERIOD])).at(along * rolled);
        edge.draw_copies(canvas, laps.clone().map(|lap| along * lap as f32 * EDGE_PERIOD));
        let behind = (1..=((back - deepest) / EDGE_PERIOD).ceil() as i32)
            .map(|row| -forward * row as f32 * EDGE_PERIOD);
        let swirls =
            behind.flat_map(|row| laps.clone().map(move |lap| row + along * lap as f32 * EDGE_PERIOD));
        art::SWIRLS.at(along * rolled).tinted(look.shade).draw_copies(canvas, swirls);
        let place = local(view.center().with_y(view.max.y - FIGURE_HEIGHT)).dot(along);
        let figure = cycle(&look.figure, scene.played() * 10.0);
        figure.at(along * (place + 3.0 * ease::wave(scene.time, 2.5))).draw(canvas);
    });
}
