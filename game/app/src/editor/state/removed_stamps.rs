//! What lets Undo bring a stamp back.

use fairground_rules::{Level, edit::Draft};

/// Removals of stamps, as steps of a level's history that Undo can take back.
#[derive(Default)]
pub struct RemovedStamps {
    /// Each with the version that the level had then, the latest last.
    removed: Vec<(Option<u64>, Level)>,
    /// Those that are still to be written to the file again.
    restored: Vec<Level>,
}

impl RemovedStamps {
    pub(in crate::editor) fn add(&mut self, stamp: Level, draft: &Draft) {
        self.removed.push((draft.version(), stamp));
    }

    pub(in crate::editor) fn take_restored(&mut self) -> impl Iterator<Item = Level> {
        self.restored.drain(..)
    }

    /// Whether a removal is the last step of a draft's history.
    pub fn is_last_step(&self, draft: &Draft) -> bool {
        self.removed.last().is_some_and(|&(version, _)| version == draft.version())
    }

    /// Takes that step back.
    pub fn undo(&mut self) {
        self.restored.extend(self.removed.pop().map(|(_, stamp)| stamp));
    }
}
