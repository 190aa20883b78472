//! Copied text, and its exchange with the system's clipboard.

use fairground_platform::{Pending, SystemClipboard};

/// What is said in place of "copied" when the system did not take the text.
pub const NOT_COPIED: &str =
    "The system's clipboard did not take it, so it can be pasted only in this window.";
/// How long a paste waits for another program.
const TIMEOUT_SECONDS: f32 = 3.0;

/// What was last copied, here or in another program.
#[derive(Default)]
pub struct Clipboard {
    /// As of the last copy, or the last [request](Self::request) that was answered.
    pub text: String,
    /// With no window there is none, and `text` is the only clipboard.
    pub system: Option<Box<dyn SystemClipboard>>,
    /// The system's text, and the seconds for which it has been awaited.
    reading: Option<(Pending<String>, f32)>,
    /// Whether the system refused `text`, which is therefore newer than its own.
    is_newer: bool,
}

impl Clipboard {
    /// Says whether other programs can now paste the text. This one can in any case.
    pub fn copy(&mut self, text: String) -> bool {
        self.is_newer = self.system.as_mut().is_some_and(|system| !system.set(&text));
        (self.text, self.reading) = (text, None);
        !self.is_newer
    }

    /// Starts to read the system's clipboard. In a later frame, once [`Self::is_reading`] is false, `text` is current.
    pub fn request(&mut self) {
        self.reading = self.system.as_mut().filter(|_| !self.is_newer).map(|system| (system.get(), 0.0));
    }

    /// Whether the text that was requested is still on its way.
    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    /// Takes the system's text if it has come. If it cannot be read, or not in time, `text` stays as it was.
    pub fn update(&mut self, delta: f32) {
        let Some((pending, seconds)) = &mut self.reading else { return };
        *seconds += delta;
        match pending.poll() {
            None if *seconds < TIMEOUT_SECONDS => return,
            Some(Ok(text)) => self.text = text,
            None | Some(Err(_)) => {}
        }
        self.reading = None;
    }

    /// The player has gone to another window, and may copy something there.
    pub fn lose_focus(&mut self) {
        self.is_newer = false;
    }
}
