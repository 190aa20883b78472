//! Copied text, and its exchange with the system's clipboard.

/// What is said in place of "copied" when the system did not take the text.
pub const NOT_COPIED: &str =
    "The system's clipboard did not take it, so it can be pasted only in this window.";

/// The clipboard that programs share.
pub trait SystemClipboard {
    /// Says whether other programs can now paste the text.
    fn set(&mut self, text: &str) -> bool;
    /// Nothing if it cannot be read.
    fn get(&mut self) -> Option<String>;
}

/// What was last copied, here or in another program.
#[derive(Default)]
pub struct Clipboard {
    pub text: String,
    is_wanted: bool,
    /// With no window there is none, and `text` is the only clipboard.
    pub system: Option<Box<dyn SystemClipboard>>,
    /// Whether the system refused `text`, which is therefore newer than its own.
    is_newer: bool,
}

impl Clipboard {
    /// Says whether other programs can now paste the text. This one can in any case.
    pub fn copy(&mut self, text: String) -> bool {
        self.is_newer = self.system.as_mut().is_some_and(|system| !system.set(&text));
        self.text = text;
        !self.is_newer
    }

    /// Starts to read the system's clipboard. In a later frame, once [`Self::is_reading`] is false, `text` is current.
    pub fn request(&mut self) {
        self.is_wanted = self.system.is_some();
    }

    /// Whether the text that was requested is still on its way.
    pub fn is_reading(&self) -> bool {
        self.is_wanted
    }

    /// Called between frames.
    pub fn fetch_if_wanted(&mut self) {
        if std::mem::take(&mut self.is_wanted)
            && !self.is_newer
            && let Some(text) = self.system.as_mut().and_then(|system| system.get())
        {
            self.text = text;
        }
    }

    /// The player has gone to another window, and may copy something there.
    pub fn lose_focus(&mut self) {
        self.is_newer = false;
    }
}
