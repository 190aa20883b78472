//! All whose cost grows with the level: checking it, summing it up, and keeping unsaved work. They share one thread.

use std::sync::mpsc::{self, Receiver};

use fairground_rules::{
    edit::{Draft, Overview},
    level::{Problem, Severity},
    registry,
};
use fairground_storage::Store;

use super::Autosave;
use crate::context::Context;

/// What is known of the whole level.
pub(in crate::editor) struct ValidationResult {
    /// Errors first.
    pub problems: Vec<Problem>,
    pub overview: Overview,
}

impl ValidationResult {
    pub fn has_errors(&self) -> bool {
        self.problems.first().is_some_and(|problem| problem.severity == Severity::Error)
    }
}

pub(in crate::editor) struct AutosaveWorker {
    pub autosave: Autosave,
    findings: Receiver<ValidationResult>,
}

impl AutosaveWorker {
    pub fn spawn(draft: &Draft, store: &Store) -> Self {
        let ((outbox, findings), game) = (mpsc::channel(), draft.game());
        let autosave = Autosave::start(draft.level().clone(), store, move |level| {
            let mut problems = registry::problems(&level).0;
            problems.sort_by_key(|problem| problem.severity != Severity::Error);
            // The editor outlives this thread, so someone is there to read it.
            outbox.send(ValidationResult { problems, overview: Overview::of(level, game) }).ok();
        });
        Self { autosave, findings }
    }

    /// Anything newer than last time. A failure to keep the work is shown to the player.
    pub fn findings(&mut self, context: &mut Context) -> Option<ValidationResult> {
        if let Some(failure) = self.autosave.failure() {
            context.fail(failure);
        }
        self.findings.try_iter().last()
    }
}
