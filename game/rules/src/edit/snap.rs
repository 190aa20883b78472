//! The positions that an editor rounds to.

use glam::Vec2;

use crate::{geometry::in_bounds, level::Declaration};

/// Pixels between the positions to snap to, in a game with no grid.
const STEP_WITHOUT_GRID: f32 = 20.0;
/// The ends of a span are kept to this share of a segment, which a file shows in few digits.
const PLACE_STEP: f32 = 1.0 / 64.0;

/// Pixels between the positions that pieces and points line up on: half a cell, in a game with a grid.
pub fn snap_step(game: &Declaration) -> f32 {
    if game.tiles.is_empty() { STEP_WITHOUT_GRID } else { game.cell_size / 2.0 }
}

/// The nearest of those positions.
pub fn snap(game: &Declaration, point: Vec2) -> Vec2 {
    (point / snap_step(game)).round() * snap_step(game) + 0.0
}

/// The nearest whole pixel that a level may hold.
pub fn snap_to_pixel(point: Vec2) -> Vec2 {
    // Adding 0 turns -0 into 0.
    in_bounds(point).round() + 0.0
}

/// The nearest place on a track for a span to end at.
pub fn snap_place(place: f32) -> f32 {
    (place / PLACE_STEP).round() * PLACE_STEP
}
