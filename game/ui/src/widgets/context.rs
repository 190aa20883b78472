//! All that a widget works with.

use super::{Focus, Notices};
use crate::{
    audio::Audio,
    draw::Canvas,
    input::{Clipboard, Device, InputQueue, TextInput, TouchInput},
    shapes::NineSlice,
};

/// Bounds on the side of a touch control. The upper one keeps them apart in the smallest window.
const TOUCH_TARGETS: (f32, f32) = (64.0, 128.0);

/// One frame's picture, sound and input.
pub struct Ui {
    /// This frame's picture.
    pub canvas: Canvas,
    /// Seconds since the game started, for animation.
    pub time: f64,
    /// Seconds since the last frame.
    pub delta: f32,
    /// What is heard.
    pub audio: Audio,
    /// What was last copied.
    pub clipboard: Clipboard,
    /// The events that wait.
    pub input: InputQueue,
    /// The fingers that are down.
    pub touch: TouchInput,
    /// Which widget they go to.
    pub focus: Focus,
    /// Messages for the player.
    pub notices: Notices,
    /// Whether the player has pasted where no text is typed. The text is on the clipboard once that has been read.
    pub has_pasted: bool,
    /// The field pixels that a fingertip needs, which is 44 CSS pixels. The front end sets it, if it knows.
    pub smallest_target: f32,
    /// Whether the game is in a browser, which keeps some shortcuts for itself.
    pub is_in_browser: bool,
    /// The text field that the player has chosen to type in, if this frame has one.
    pub text_input: Option<TextInput>,
    /// What this frame's cards are made of. A game's screens choose their own.
    pub card_panel: NineSlice,
}

impl Ui {
    /// With nothing drawn and nothing pressed.
    pub fn new(audio: Audio) -> Self {
        Self {
            canvas: Canvas::default(),
            time: 0.0,
            delta: 0.0,
            audio,
            clipboard: Clipboard::default(),
            input: InputQueue::default(),
            touch: TouchInput::default(),
            focus: Focus::default(),
            notices: Notices::default(),
            has_pasted: false,
            smallest_target: 0.0,
            is_in_browser: false,
            text_input: None,
            card_panel: super::theme::PANEL,
        }
    }

    /// Moves on by `delta` seconds, with an empty canvas.
    pub fn begin_frame(&mut self, delta: f32) {
        (self.delta, self.time) = (delta, self.time + f64::from(delta));
        self.clipboard.update(delta);
        // What is typed after a paste must come after its text.
        self.input.begin_frame(self.clipboard.is_reading());
        self.focus.label.clear();
        (self.text_input, self.card_panel) = (None, super::theme::PANEL);
        self.touch.begin_frame();
        self.canvas.touch_target = self.is_touch().then(|| self.touch_target());
        self.canvas.clear();
    }

    /// Whether touch is the device in use.
    pub fn is_touch(&self) -> bool {
        self.input.last_used == Device::Touch
    }

    /// The least side of a control for fingers.
    pub fn touch_target(&self) -> f32 {
        self.smallest_target.clamp(TOUCH_TARGETS.0, TOUCH_TARGETS.1)
    }
}

/// So that a card can hand its contents the whole of a larger context.
impl AsMut<Self> for Ui {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

#[cfg(test)]
mod tests {
    use fairground_platform::memory::MemoryClipboard;

    use super::*;
    use crate::input::Event;

    #[test]
    fn events_wait_for_a_paste_until_its_text_comes_or_for_three_seconds() {
        for (is_answered, delta, text) in [(true, 0.1, "theirs"), (false, 3.0, "")] {
            let (mut ui, system) = (Ui::new(Audio::default()), MemoryClipboard::holding("theirs"));
            ui.clipboard.system = Some(Box::new(system.clone()));
            ui.clipboard.request();
            ui.input.push(Event::Shortcut('s'));
            ui.begin_frame(0.1);
            assert!(ui.clipboard.is_reading() && ui.input.next_event().is_none());
            if is_answered {
                system.answer();
            }
            ui.begin_frame(delta);
            assert_eq!(
                (ui.clipboard.text.as_str(), ui.input.next_event()),
                (text, Some(Event::Shortcut('s')))
            );
        }
    }
}
