//! All that a widget works with.

use super::{Focus, Notices};
use crate::{
    audio::Audio,
    draw::Canvas,
    input::{Clipboard, InputQueue},
};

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
    /// Which widget they go to.
    pub focus: Focus,
    /// Messages for the player.
    pub notices: Notices,
    /// Whether the player has pasted where no text is typed. The text is on the clipboard in the next frame.
    pub has_pasted: bool,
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
            focus: Focus::default(),
            notices: Notices::default(),
            has_pasted: false,
        }
    }
}

/// So that a card can hand its contents the whole of a larger context.
impl AsMut<Self> for Ui {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}
