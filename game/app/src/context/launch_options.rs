//! What the game was launched with.

use std::path::PathBuf;

pub(crate) struct LaunchOptions {
    /// The seed of every run. Without one, each run has its own.
    pub seed: Option<u64>,
    /// Where to write each run's replay.
    pub record: Option<PathBuf>,
    /// The address of the site that the game is running on, in a browser.
    pub site: Option<String>,
    /// Whether it is an exported page, which has one pack's games and no menu or editor.
    pub is_standalone: bool,
}
