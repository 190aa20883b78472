//! Teaches a game's controls in play. Each is shown until it has been used, once for each device.

use std::collections::BTreeMap;

use fairground_ui::widgets::{
    draw_control_hints, prompt,
    prompt::{ControlHint, Prompt},
};
use fairground_views::api::{InputMode, Stall};

use crate::context::Context;

/// A control that is not used is given up after this long, since a level may have no need of it.
const PATIENCE_SECONDS: f32 = 12.0;
const FADE_SECONDS: f32 = 0.8;
/// For each topic that has come up since the program started, the seconds for which it is still to be shown.
#[derive(Default)]
pub struct ControlHints(BTreeMap<String, f32>);

impl ControlHints {
    /// Lets time pass, and gives how much of the lesson shows, from 0 to 1.
    fn opacity(&mut self, topic: String, is_used: bool, delta: f32) -> f32 {
        let seconds = self.0.entry(topic).or_insert(PATIENCE_SECONDS);
        *seconds = (*seconds - delta).clamp(0.0, if is_used { FADE_SECONDS } else { PATIENCE_SECONDS });
        (*seconds / FADE_SECONDS).min(1.0)
    }
}

impl Context {
    /// Shows the controls that the player has yet to use, of those that the game takes just now.
    pub(crate) fn teach(&mut self, stall: &Stall, input_mode: InputMode) {
        let is_choosing = input_mode != InputMode::Controls;
        let is_apt = |control: &&ControlHint| {
            let chooses =
                control.prompts.iter().any(|prompt| matches!(prompt, Prompt::Key(_) | Prompt::Fixed(_)));
            chooses == is_choosing && prompt::prompts_width(&self.ui.canvas, control.prompts) > 0.0
        };
        // Widgets speak for themselves, once the player knows one way to press them.
        let count = if is_choosing { 1 } else { usize::MAX };
        let device = self.ui.canvas.bindings.device;
        let topic = |lesson: &ControlHint| format!("{}/{}/{device:?}", stall.game.id, lesson.label);
        let mut lessons: Vec<ControlHint> =
            stall.all_controls().iter().filter(is_apt).take(count).copied().collect();
        // One that was learnt since the program started keeps its place, so that the others do not jump.
        lessons.retain(|it| {
            self.control_hints.0.contains_key(&topic(it)) || !self.profile.learnt.contains(&topic(it))
        });
        draw_control_hints(&mut self.ui.canvas, &lessons, stall.hints_at, |lesson| {
            let is_used = lesson.prompts.iter().any(|prompt| prompt.was_used(&self.ui.input));
            self.profile.learnt.extend(is_used.then(|| topic(lesson)));
            self.control_hints.opacity(topic(lesson), is_used, self.ui.delta)
        });
    }
}
