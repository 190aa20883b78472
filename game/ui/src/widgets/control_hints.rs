//! The row of panels that name a game's controls.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{
    prompt::{self, Control},
    theme,
};
use crate::{
    draw::{Canvas, Color},
    text::Text,
};

const PLATE_HEIGHT: f32 = 46.0;
/// Pixels round the prompts and the words, and between plates.
const PADDING: f32 = 12.0;

/// A row of plates about `middle`, each with a control on it.
pub fn draw_lessons(
    canvas: &mut Canvas,
    lessons: &[Control],
    middle: Vec2,
    mut opacity: impl FnMut(&Control) -> f32,
) {
    let width: f32 = lessons.iter().map(|lesson| width_of(canvas, lesson) + PADDING).sum();
    let mut left = middle - Vec2::X * (width - PADDING) / 2.0;
    for lesson in lessons {
        canvas.tinted(Color::WHITE.faded(opacity(lesson)), |canvas| draw(canvas, lesson, left));
        left.x += width_of(canvas, lesson) + PADDING;
    }
}

fn words(lesson: &Control) -> Text<'static> {
    Text::sign(lesson.deed, 19.0).color(theme::CREAM).right()
}

fn width_of(canvas: &Canvas, lesson: &Control) -> f32 {
    prompt::prompts_width(canvas, lesson.prompts) + words(lesson).width(canvas) + 3.0 * PADDING
}

fn draw(canvas: &mut Canvas, lesson: &Control, left: Vec2) {
    let plate = Rect::new(left.x, left.y - PLATE_HEIGHT / 2.0, width_of(canvas, lesson), PLATE_HEIGHT);
    theme::WELL.draw(canvas, plate, Color::WHITE);
    prompt::draw_prompts(canvas, lesson.prompts, left + Vec2::X * PADDING);
    words(lesson).draw(canvas, left.with_x(plate.max.x - PADDING));
}
