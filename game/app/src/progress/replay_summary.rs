//! What can be told of a stored replay, even of one that this program can no longer play.

use std::path::Path;

use fairground_platform::FileSystem;
use fairground_rules::{
    Replay, Status,
    session::{Outcome, ReplayVerifier},
    text,
};
use fairground_storage::files;
use serde::{Deserialize, Serialize};

/// How a run ended, in the figures that every format of replay has.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Summary {
    status: Status,
    score: u32,
    ticks: u32,
}

/// The better run has the greater.
pub(crate) type Rank = (bool, u32, i64);

impl Summary {
    pub fn of(replay: &Replay) -> Self {
        Self::from(replay.outcome())
    }

    /// Passes over every other field, so that a newer format or a level that is now invalid is no obstacle.
    pub fn read(files: &dyn FileSystem, path: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        #[serde(rename = "Replay")]
        struct Document {
            outcome: Summary,
        }
        Some(text::parse::<Document>(&files::read_text(files, path).ok()?).ok()?.outcome)
    }

    /// A win beats a loss, and then the higher score. Of equal scores, the quicker win or the slower loss.
    pub fn rank(self) -> Rank {
        let (has_won, ticks) = (self.status == Status::Won, i64::from(self.ticks));
        (has_won, self.score, if has_won { -ticks } else { ticks })
    }
}

impl From<Outcome> for Summary {
    fn from(Outcome { status, score, ticks, .. }: Outcome) -> Self {
        Self { status, score, ticks }
    }
}

/// The order of best runs.
pub(crate) fn rank(outcome: Outcome) -> Rank {
    Summary::from(outcome).rank()
}

/// Whether a file holds a replay, of this release or of any other.
pub fn is_replay(files: &dyn FileSystem, path: &Path) -> bool {
    Summary::read(files, path).is_some()
}

/// Whether a replay still goes as it was recorded. A check that is cancelled says no.
pub(super) fn verifies(replay: &Replay, is_cancelled: impl Fn() -> bool) -> bool {
    let mut verifier = ReplayVerifier::of(replay);
    while verifier.verdict().is_none() && !is_cancelled() {
        verifier.advance(replay);
    }
    verifier.verdict().is_some_and(|verdict| verdict.is_ok())
}
