//! How files come from the player's own folders, and go back there.

use std::path::PathBuf;

use super::{Bytes, Pending};

/// A system's ways to open and to save a file that is not the game's own.
pub trait FileDialogs {
    /// Asks for files, and gives paths at which a job can read them. There are none if the player cancels.
    fn pick(&self) -> Pending<Vec<PathBuf>>;

    /// Puts a file among the player's downloads, beside any of the same name. Gives its path, where that is known.
    fn download(&self, name: &str, bytes: Bytes) -> Pending<Option<PathBuf>>;
}
