//! The panel that a hint is shown on.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::{fingertip, theme},
};
use glam::Vec2;

/// The most room that its words take. It stays clear of the buttons for fingers.
const MOST_WORDS: Vec2 = Vec2::new(900.0, 189.0);
const LINE_HEIGHT: f32 = 1.29;
const PADDING: f32 = 9.0;
const ICON_SIDE: f32 = 40.0;

/// Draws one in the middle of the field, from `top` down. Gives its height.
pub(super) fn draw(icon: Sprite, words: &str, top: f32, canvas: &mut Canvas) -> f32 {
    let text_size = fingertip::text_size(canvas, 21.0);
    let text = Text::body(words, text_size).color(theme::CREAM).centered();
    let size = size_of(text, MOST_WORDS, (text_size * LINE_HEIGHT).round(), canvas);
    let outer = size + Vec2::new(ICON_SIDE + 5.0 * PADDING, 2.0 * PADDING);
    let panel = Rect::new(FIELD.center().x - outer.x / 2.0, top, outer.x, outer.y);
    theme::WELL.draw(canvas, panel, Color::WHITE);
    let icon_middle = panel.center().with_x(panel.min.x + 1.5 * PADDING + ICON_SIDE / 2.0);
    icon.within(Rect::around(icon_middle, ICON_SIDE, ICON_SIDE - 2.0)).draw(canvas);
    let max = panel.max - Vec2::new(2.0 * PADDING, PADDING);
    text.draw_wrapped(canvas, Rect { min: max - size, max });
    outer.y
}

pub(super) fn size_of(text: Text, most: Vec2, line_height: f32, canvas: &Canvas) -> Vec2 {
    let lines = text.lines(canvas, most.x).len().max(1);
    Vec2::new(text.width(canvas).ceil() + 2.0, lines as f32 * line_height).min(most)
}
