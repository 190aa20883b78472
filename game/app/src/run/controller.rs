//! A person at the controls of a run, whether it is played for a score or tested in the editor.

use fairground_storage::Saves;
use fairground_ui::{
    Ui,
    draw::DrawList,
    input::{Action, Event, InputSampler, MouseButton, TouchLayout, TouchScheme},
    widgets::{Signal, hud},
};
use fairground_views::api::InputMode;

use super::{LiveRun, rewind::RewindControl};

/// After a loss the rewind goes on by itself for this long, so that play does not resume a moment from the same loss.
const SECONDS_OUT_OF_LOSS: f32 = 1.2;

pub(crate) struct RunController {
    input: InputSampler,
    rewinding: RewindControl,
    /// Seconds for which it rewinds with no key held.
    rewind_seconds: f32,
    /// How the game took input in the latest frame.
    pub input_mode: InputMode,
}

impl RunController {
    /// With nothing pressed.
    pub fn new(run: &LiveRun) -> Self {
        Self {
            input: InputSampler::new(run.stall.pointer_use),
            rewinding: RewindControl::default(),
            rewind_seconds: 0.0,
            input_mode: run.view.input_mode(&run.session),
        }
    }

    /// Makes one of the game's own choices, in the next tick.
    pub fn choose(&mut self, choice: u32) {
        self.input.choose(choice);
    }

    /// Rewinds a run that [`LiveRun::can_undo_loss`].
    pub fn rewind_loss(&mut self, run: &mut LiveRun) {
        run.undo_loss();
        self.rewind_seconds = SECONDS_OUT_OF_LOSS;
    }

    /// Takes events for the game, up to one that is meant for the screen.
    pub fn poll_input(&mut self, run: &LiveRun, ui: &mut Ui) -> Option<Signal> {
        let input_mode = run.view.input_mode(&run.session);
        if std::mem::replace(&mut self.input_mode, input_mode) != input_mode {
            ui.focus.reset();
        }
        let is_steered = input_mode == InputMode::Controls;
        ui.touch.controls = Some(TouchLayout {
            scheme: if is_steered { run.stall.touch } else { TouchScheme::Widgets },
            can_rewind: is_steered && run.can_rewind,
            target: ui.touch_target(),
        });
        match input_mode {
            InputMode::Controls => self.poll_controls(ui),
            InputMode::Widgets => ui.poll_input(),
            InputMode::Typing => ui.poll_text_input(),
        }
    }

    /// Plays and draws one frame, at the player's game speed. Gives the signal, or
    /// [`Signal::Back`] if the button in the corner was pressed. The rewind key makes the session's ticks fewer.
    pub fn play(
        &mut self,
        run: &mut LiveRun,
        signal: Option<Signal>,
        speed: f32,
        saves: &Saves,
        ui: &mut Ui,
    ) -> Option<Signal> {
        let widgets = self.take_choice(run, signal, saves, ui);
        if ui.input.is_rewind_held && run.can_undo_loss() {
            self.rewind_loss(run);
        }
        let wants_rewind = ui.input.is_rewind_held || self.rewind_seconds > 0.0;
        if wants_rewind && run.can_rewind && run.is_steered() && !run.session.is_over() {
            self.rewind_seconds -= ui.delta;
            // What is pressed meanwhile must not all happen when play goes on.
            self.input.take_input(&ui.input);
            self.rewinding.hold(run, ui);
        } else {
            self.rewinding.release(run, ui.delta);
            let speed = if ui.input.is_away { 0.0 } else { speed };
            // An ending is never slowed.
            let delta = ui.delta * if run.session.is_over() { 1.0 } else { speed };
            run.advance(delta, &mut ui.audio, |_| Some(self.input.take_input(&ui.input)));
        }
        self.rewinding.draw(run, &mut ui.canvas);
        if self.input_mode == InputMode::Controls || run.is_steered() || run.session.is_over() {
            return signal;
        }
        ui.canvas.list.append(widgets);
        // Fingers have a larger one among the touch controls.
        let is_pausing = ui.canvas.touch_target.is_none() && ui.focus.register(hud::PAUSE_AREA).is_pressed;
        if is_pausing { Some(Signal::Back) } else { signal }
    }

    /// Works the game's widgets before the ticks, so that a choice is answered in this frame. Gives their picture,
    /// which belongs over the game's.
    fn take_choice(
        &mut self,
        run: &mut LiveRun,
        signal: Option<Signal>,
        saves: &Saves,
        ui: &mut Ui,
    ) -> DrawList {
        if self.input_mode == InputMode::Controls || run.session.is_over() {
            return DrawList::default();
        }
        let beneath = std::mem::take(&mut ui.canvas.list);
        if let Some(choice) = run.view.interact(&run.session, signal, ui, saves) {
            self.choose(choice);
        }
        std::mem::replace(&mut ui.canvas.list, beneath)
    }

    fn poll_controls(&mut self, ui: &mut Ui) -> Option<Signal> {
        while let Some(event) = ui.input.next_in_play() {
            let is_on_corner_button =
                ui.input.pointer.is_some_and(|pointer| hud::PAUSE_AREA.contains(pointer));
            match event {
                Event::KeyDown { action: Some(Action::Back), is_repeat: false, .. } => {
                    return Some(Signal::Back);
                }
                Event::PointerDown(MouseButton::Primary) if is_on_corner_button => return Some(Signal::Back),
                Event::FocusLost => return Some(Signal::FocusLost),
                _ if ui.input.is_restart(event) => return Some(Signal::Restart),
                _ => self.input.handle(event),
            }
        }
        None
    }
}
