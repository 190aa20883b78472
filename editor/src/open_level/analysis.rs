//! A level's problems, its verdict, its review and its bots' runs, which jobs work out after every change.

use fairground_app::jobs::{ProofResult, ProofStatus, ProverWorker, ValidationResult, ValidationWorker};
use fairground_platform::{Platform, Shared};
use fairground_rules::{
    Level,
    edit::{Edit, Overview},
    level::Problem,
    session::InputLog,
};
use fairground_storage::level_worker::LevelWorker;

use super::bot_runs::{BotRun, BotRunsJob};

/// What has been found out about one level.
pub struct Analysis {
    validator: ValidationWorker,
    prover: ProverWorker,
    bots: LevelWorker<BotRunsJob>,
    bot_runs: Vec<BotRun>,
    wants_bot_runs: bool,
    /// Whether there are edits that the jobs have not been sent.
    is_suspended: bool,
}

impl Analysis {
    pub(super) fn start(platform: &Platform, level: &Level) -> Self {
        Self {
            validator: ValidationWorker::spawn(platform, level.clone()),
            prover: ProverWorker::spawn(platform, level.clone()),
            bots: LevelWorker::spawn(platform, level.clone()),
            bot_runs: Vec::new(),
            wants_bot_runs: false,
            is_suspended: false,
        }
    }

    /// Calls off the searches, since edits are on their way.
    pub(super) fn suspend(&mut self) {
        if !std::mem::replace(&mut self.is_suspended, true) {
            self.prover.stop();
            self.bots.send(Vec::new(), false);
        }
    }

    pub(super) fn send(&mut self, edits: Vec<Edit>) {
        if !edits.is_empty() {
            self.is_suspended = false;
            self.validator.send(edits.clone());
            self.prover.send(edits.clone());
            self.bots.send(edits, self.wants_bot_runs);
        }
    }

    pub(super) fn want_bot_runs(&mut self, are_wanted: bool) {
        if std::mem::replace(&mut self.wants_bot_runs, are_wanted) != are_wanted && !self.is_suspended {
            self.bots.send(Vec::new(), are_wanted);
        }
    }

    pub(super) fn poll(&mut self) {
        self.validator.poll();
        self.prover.poll();
        if let Some(reply) = self.bots.poll_latest() {
            self.bot_runs = reply.unwrap_or_default();
        }
    }

    /// Takes a person's run, which proves the level if it wins.
    pub fn offer_run(&mut self, inputs: Shared<InputLog>) {
        self.prover.offer_run(inputs);
    }

    pub(super) fn is_busy(&self) -> bool {
        self.prover.is_busy()
            || self.validator.problems().is_none()
            || (self.wants_bot_runs && !self.are_bot_runs_current())
    }

    /// Errors first. They may be of an older state of the level.
    pub fn problems(&self) -> &[Problem] {
        self.validator.latest().map_or(&[], |result| &result.problems)
    }

    /// Nothing until the level as it stands has been checked.
    pub fn has_errors(&self) -> Option<bool> {
        let current = self.validator.problems().filter(|_| !self.is_suspended);
        current.and(self.validator.latest()).map(ValidationResult::has_errors)
    }

    /// A coarse picture of the whole level.
    pub fn overview(&self) -> Option<&Overview> {
        Some(&self.validator.latest()?.overview)
    }

    /// Never a result for an older state of the level.
    pub fn proof_status(&self) -> ProofStatus<'_> {
        if self.is_suspended { ProofStatus::Pending } else { self.prover.status() }
    }

    /// The last result, however old.
    pub fn latest_proof(&self) -> Option<&ProofResult> {
        self.prover.latest()
    }

    /// One for each bot, or none. They may be of an older state of the level.
    pub fn bot_runs(&self) -> &[BotRun] {
        &self.bot_runs
    }

    /// Whether those are of the level as it stands.
    pub fn are_bot_runs_current(&self) -> bool {
        self.bots.is_current() && !self.is_suspended
    }
}
