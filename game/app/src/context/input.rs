//! Where keys and pads come in, whether from the system or from a test.

use fairground_ui::input::{Event, PadEvent, PhysicalEvent};
use gilrs::EventType;

use crate::context::Context;

impl Context {
    pub(crate) fn hear(&mut self, stroke: PhysicalEvent) {
        if let PhysicalEvent::Down { label: cap, is_repeat: false, .. } = stroke
            && self.profile.settings.controls.has_other_label(cap)
        {
            self.change_settings(|settings| settings.controls.rename(cap));
        }
        self.ui.input.push_physical(stroke, &self.profile.settings.controls);
    }

    pub(crate) fn hear_pad(&mut self, report: PadEvent) {
        self.pads.read(report).into_iter().for_each(|stroke| self.hear(stroke));
        // A player whose pad has gone is as helpless as one whose window has lost the focus.
        if report.1 == EventType::Disconnected {
            self.ui.input.push(Event::FocusLost);
        }
    }

    pub(crate) fn hear_focus(&mut self, has_focus: bool) {
        // X11 says that a window has no focus just as it opens, which is no loss.
        if !has_focus && self.pads.has_focus() {
            self.ui.clipboard.lose_focus();
            self.ui.input.push(Event::FocusLost);
        }
        self.pads.set_focus(has_focus);
    }

    /// Called once a frame.
    pub(crate) fn repeat_pads(&mut self) {
        if let Some(stroke) = self.pads.repeat(self.ui.delta) {
            self.hear(stroke);
        }
    }
}
