//! The apples on the board.

use fairground_rules::games::snake::{Cell, Snake};
use fairground_ui::{draw::Canvas, ease};
use glam::Vec2;

use super::camera::Camera;
use crate::{api::Scene, assets::snake::art};

const SPROUT_SECONDS: f32 = 0.35;
/// In cells.
const BOB: f32 = 0.045;
const SHADOW_DROP: Vec2 = Vec2::new(0.05, 0.36);

pub(super) fn draw(game: &Snake, camera: Camera, scene: &Scene, canvas: &mut Canvas) {
    for (&cell, &born) in game.state.apples.iter().filter(|&(&cell, _)| camera.shows(cell)) {
        let age = scene.age(game.state.timer - born);
        // The first apples are there before the timer starts.
        let size = if born == 0 { 1.0 } else { ease::overshoot(age / SPROUT_SECONDS) };
        let own_time = scene.time + f64::from(cell.column * 7 + cell.row * 3) * 0.13;
        let lift = ease::wave(own_time, 0.9);
        camera
            .stamp(art::APPLE_SHADOW, cell.center() + SHADOW_DROP)
            .scaled(size * (1.0 - 0.1 * lift))
            .draw(canvas);
        camera
            .stamp(art::APPLE, cell.center() - Vec2::Y * BOB * lift)
            .stretched(size * Vec2::new(1.0 - 0.03 * lift, 1.0 + 0.03 * lift))
            .rotated(0.09 * ease::wave(own_time, 0.45))
            .draw(canvas);
    }
}

/// The one nearest to the head, in a straight line.
pub(super) fn nearest(game: &Snake) -> Option<Cell> {
    let head = game.state.body.head().cell.center();
    game.state.apples.keys().copied().min_by_key(|apple| apple.center().distance_squared(head) as u32)
}
