//! The clipboard that programs share.

use super::Pending;

/// A system's clipboard, for text.
pub trait SystemClipboard {
    /// Says whether other programs can now paste the text.
    fn set(&mut self, text: &str) -> bool;

    /// Starts to read it. The answer comes from another program, so it may be late or never come.
    fn get(&mut self) -> Pending<String>;
}
