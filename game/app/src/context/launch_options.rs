//! What the command line asked of every run.

use std::path::PathBuf;

pub(crate) struct LaunchOptions {
    /// The seed of every run. Without one, each run has its own.
    pub seed: Option<u64>,
    /// Where to write each run's replay.
    pub record: Option<PathBuf>,
}
