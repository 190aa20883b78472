//! Hints at a game's controls in play. Each is shown until it has been used, once for each device.

use std::collections::BTreeMap;

use fairground_ui::{
    Ui,
    widgets::{
        draw_control_hints, prompt,
        prompt::{ControlHint, Prompt},
    },
};
use fairground_views::api::{InputMode, Stall};

use crate::progress::Progress;

/// A control that is not used is given up after this long, since a level may have no need of it.
const LONGEST_SECONDS: f32 = 12.0;
const FADE_SECONDS: f32 = 0.8;
/// For each hint that has come up since the program started, the seconds for which it is still to be shown.
#[derive(Default)]
pub(crate) struct ControlHints(BTreeMap<String, f32>);

impl ControlHints {
    /// Lets time pass, and gives how much of the hint shows, from 0 to 1.
    fn opacity(&mut self, hint_id: String, is_used: bool, delta: f32) -> f32 {
        let seconds = self.0.entry(hint_id).or_insert(LONGEST_SECONDS);
        *seconds = (*seconds - delta).clamp(0.0, if is_used { FADE_SECONDS } else { LONGEST_SECONDS });
        (*seconds / FADE_SECONDS).min(1.0)
    }

    /// Shows the controls that the player has yet to use, of those that the game takes just now.
    pub fn show(
        &mut self,
        stall: &Stall,
        can_rewind: bool,
        input_mode: InputMode,
        progress: &mut Progress,
        ui: &mut Ui,
    ) {
        let is_choosing = input_mode != InputMode::Controls;
        let applies = |control: &&ControlHint| {
            let chooses =
                control.prompts.iter().any(|prompt| matches!(prompt, Prompt::Key(_) | Prompt::Fixed(_)));
            chooses == is_choosing && prompt::prompts_width(&ui.canvas, control.prompts) > 0.0
        };
        // Widgets speak for themselves, once the player knows one way to press them.
        let count = if is_choosing { 1 } else { usize::MAX };
        let device = ui.canvas.bindings.device;
        let hint_id = |hint: &ControlHint| format!("{}/{}/{device:?}", stall.game.id, hint.label);
        let mut hints: Vec<ControlHint> =
            stall.all_controls(can_rewind).iter().filter(applies).take(count).copied().collect();
        // One that was learnt since the program started keeps its place, so that the others do not jump.
        hints.retain(|it| {
            self.0.contains_key(&hint_id(it)) || !progress.profile.learnt.contains(&hint_id(it))
        });
        draw_control_hints(&mut ui.canvas, &hints, stall.hints_at, |hint| {
            let is_used = hint.prompts.iter().any(|prompt| prompt.was_used(&ui.input));
            progress.newly_learnt.extend(is_used.then(|| hint_id(hint)));
            self.opacity(hint_id(hint), is_used, ui.delta)
        });
    }
}
