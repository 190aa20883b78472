//! Turns what keys, pads, fingers and the window's focus do into input events, by the player's bindings.

use fairground_ui::{
    Ui,
    input::{Event, PadEvent, PadState, PhysicalEvent, Touch},
    widgets::draw_touch_controls,
};
use gilrs::EventType;

use crate::progress::Progress;

#[derive(Default)]
pub(crate) struct DeviceInput {
    pads: PadState,
}

impl DeviceInput {
    pub fn handle_pad(&mut self, event: PadEvent, progress: &mut Progress, ui: &mut Ui) {
        self.pads.read(event).into_iter().for_each(|event| handle_physical(event, progress, ui));
        // A player whose pad has gone is as helpless as one whose window has lost the focus.
        if event.1 == EventType::Disconnected {
            ui.input.push(Event::FocusLost);
        }
    }

    pub fn handle_touch(&mut self, touch: Touch, _progress: &mut Progress, ui: &mut Ui) {
        ui.touch.handle(touch, ui.time, &mut ui.input);
    }

    /// Called after the screen has drawn.
    pub fn end_frame(&mut self, ui: &mut Ui) {
        ui.touch.end_frame(&mut ui.input);
        draw_touch_controls(ui);
    }

    pub fn handle_focus(&mut self, has_focus: bool, ui: &mut Ui) {
        // X11 says that a window has no focus just as it opens, which is no loss.
        if !has_focus && self.pads.has_focus() {
            ui.clipboard.lose_focus();
            ui.touch.lose_focus(&mut ui.input);
            ui.input.push(Event::FocusLost);
        }
        self.pads.set_focus(has_focus);
    }

    /// Called once a frame.
    pub fn repeat_pads(&mut self, progress: &mut Progress, ui: &mut Ui) {
        if let Some(event) = self.pads.repeat(ui.delta) {
            handle_physical(event, progress, ui);
        }
    }
}

/// Also learns what the key is called in the player's layout.
pub(crate) fn handle_physical(event: PhysicalEvent, progress: &mut Progress, ui: &mut Ui) {
    if let PhysicalEvent::Down { label, is_repeat: false, .. } = event
        && progress.profile.settings.controls.has_other_label(label)
    {
        progress.change_settings(move |settings| settings.controls.rename(label));
    }
    ui.input.push_physical(event, &progress.profile.settings.controls);
}
