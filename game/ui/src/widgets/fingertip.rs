//! Sizes for fingers. With a mouse, keys or a pad, each function gives back what it was given.

use fairground_rules::geometry::{FIELD, Rect};
use glam::Vec2;

use crate::draw::Canvas;

/// The largest fingertip that the menus have room for, which is that of a field 317 CSS pixels high.
const LARGEST_SIDE: f32 = 100.0;
/// The smallest text that can be read, as a share of a fingertip: 11 CSS pixels.
const TEXT_SHARE: f32 = 0.25;
/// Pixels between a widget that has grown and the edge of the field.
const MARGIN: f32 = 6.0;

/// The side of something to press: `usual`, or a fingertip's if that is more.
pub fn side(canvas: &Canvas, usual: f32) -> f32 {
    canvas.touch_target.map_or(usual, |target| usual.max(target.min(LARGEST_SIDE).ceil()))
}

/// `area`, grown about its middle to a fingertip's size and moved back into the field.
pub fn fit(canvas: &Canvas, area: Rect) -> Rect {
    let size = area.size().map(|usual| side(canvas, usual));
    if size == area.size() {
        return area;
    }
    let min = (area.center() - size / 2.0).round().min(FIELD.max - MARGIN - size).max(Vec2::splat(MARGIN));
    Rect { min, max: min + size }
}

/// The size of small text: `usual`, or more if a phone needs it.
pub fn text_size(canvas: &Canvas, usual: f32) -> f32 {
    usual.max((side(canvas, 0.0) * TEXT_SHARE).floor())
}
