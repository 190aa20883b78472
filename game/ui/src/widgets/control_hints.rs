//! The row of panels that name a game's controls.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{
    prompt::{self, ControlHint},
    theme,
};
use crate::{
    draw::{Canvas, Color},
    text::Text,
};

const PANEL_HEIGHT: f32 = 46.0;
/// Pixels round the prompts and the words, and between panels.
const PADDING: f32 = 12.0;

/// A row of panels about `middle`, each with a control on it.
pub fn draw_control_hints(
    canvas: &mut Canvas,
    hints: &[ControlHint],
    middle: Vec2,
    mut opacity: impl FnMut(&ControlHint) -> f32,
) {
    let width: f32 = hints.iter().map(|hint| width_of(canvas, hint) + PADDING).sum();
    let mut left = middle - Vec2::X * (width - PADDING) / 2.0;
    for hint in hints {
        canvas.tinted(Color::WHITE.faded(opacity(hint)), |canvas| draw(canvas, hint, left));
        left.x += width_of(canvas, hint) + PADDING;
    }
}

fn text(hint: &ControlHint) -> Text<'static> {
    Text::display(hint.label, 19.0).color(theme::CREAM).right()
}

fn width_of(canvas: &Canvas, hint: &ControlHint) -> f32 {
    prompt::prompts_width(canvas, hint.prompts) + text(hint).width(canvas) + 3.0 * PADDING
}

fn draw(canvas: &mut Canvas, hint: &ControlHint, left: Vec2) {
    let panel = Rect::new(left.x, left.y - PANEL_HEIGHT / 2.0, width_of(canvas, hint), PANEL_HEIGHT);
    theme::WELL.draw(canvas, panel, Color::WHITE);
    prompt::draw_prompts(canvas, hint.prompts, left + Vec2::X * PADDING);
    text(hint).draw(canvas, left.with_x(panel.max.x - PADDING));
}
