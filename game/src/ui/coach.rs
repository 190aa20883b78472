//! Teaches a game's controls in play. Each is shown until it has been used, once for each device.

use std::collections::BTreeMap;

use fairground_rules::geometry::Rect;
use glam::Vec2;

use super::{
    prompt::{self, Control, Prompt},
    theme,
};
use crate::{
    Context,
    draw::{Canvas, Color, Text},
    stalls::{Attention, Stall},
};

/// A control that is not used is given up after this long, since a level may have no need of it.
const PATIENCE_SECONDS: f32 = 12.0;
const FADE_SECONDS: f32 = 0.8;
const PLATE_HEIGHT: f32 = 46.0;
/// Pixels round the prompts and the words, and between plates.
const PADDING: f32 = 12.0;

/// For each topic that has come up since the program started, the seconds for which it is still to be shown.
#[derive(Default)]
pub struct Coach(BTreeMap<String, f32>);

impl Coach {
    /// Lets time pass, and gives how much of the lesson shows, from 0 to 1.
    fn opacity(&mut self, topic: String, is_used: bool, delta: f32) -> f32 {
        let seconds = self.0.entry(topic).or_insert(PATIENCE_SECONDS);
        *seconds = (*seconds - delta).clamp(0.0, if is_used { FADE_SECONDS } else { PATIENCE_SECONDS });
        (*seconds / FADE_SECONDS).min(1.0)
    }
}

impl Context {
    /// Shows the controls that the player has yet to use, of those that the game takes just now.
    pub(crate) fn teach(&mut self, stall: &Stall, attention: Attention) {
        let is_choosing = attention != Attention::Controls;
        let is_apt = |control: &&Control| {
            let chooses =
                control.prompts.iter().any(|prompt| matches!(prompt, Prompt::Key(_) | Prompt::Fixed(_)));
            chooses == is_choosing && prompt::prompts_width(&self.canvas, control.prompts) > 0.0
        };
        // Widgets speak for themselves, once the player knows one way to press them.
        let count = if is_choosing { 1 } else { usize::MAX };
        let device = self.canvas.legend.device;
        let topic = |lesson: &Control| format!("{}/{}/{device:?}", stall.game.id, lesson.deed);
        let mut lessons: Vec<Control> =
            stall.all_controls().iter().filter(is_apt).take(count).copied().collect();
        // One that was learnt since the program started keeps its place, so that the others do not jump.
        lessons
            .retain(|it| self.coach.0.contains_key(&topic(it)) || !self.profile.learnt.contains(&topic(it)));
        draw_lessons(&mut self.canvas, &lessons, stall.lessons_at, |lesson| {
            let is_used = lesson.prompts.iter().any(|prompt| prompt.was_used(&self.devices));
            self.profile.learnt.extend(is_used.then(|| topic(lesson)));
            self.coach.opacity(topic(lesson), is_used, self.delta)
        });
    }
}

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
