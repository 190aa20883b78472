//! The bars, drawn as curtains, that fill a window which is not of the field's shape.

use fairground_rules::geometry::Rect;
use glam::{UVec2, Vec2};

use crate::{
    common::art,
    draw::{Canvas, Color, DrawList, Viewport},
};

/// The part of the curtain that has only folds, and so can be stretched.
const FOLDS: Rect = Rect::new(0.0, 150.0, 160.0, 500.0);

/// In the window's own pixels. What lies behind the field is never shown.
pub fn bars(window: UVec2) -> DrawList {
    let field = Viewport::fitting(window);
    let mut canvas = Canvas::covering(window, field.scale().x);
    let is_beside = field.size.y == window.y;
    let curtain = if is_beside { art::CURTAIN } else { art::CURTAIN.cropped(FOLDS) };
    let (width, middle) = (art::CURTAIN.bounds.size().x * field.scale().x, window.x as f32 / 2.0);
    let count = (middle / width).ceil() as i32;
    for left in (-count..count).map(|index| middle + index as f32 * width) {
        let area = Rect { min: Vec2::new(left, 0.0), max: Vec2::new(left + width, window.y as f32) };
        canvas.quad(curtain, area.corners(), Color::WHITE);
    }
    canvas.list
}
