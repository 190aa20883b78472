//! What background jobs have found out about the level: its problems, its overview, its verdict and its review.

use fairground_platform::{Platform, Shared};
use fairground_rules::{
    Level,
    edit::{Edit, Overview},
    level::Problem,
    session::InputLog,
};

use crate::jobs::{ProofResult, ProofStatus, ProverWorker, ReviewResult, ValidationResult, ValidationWorker};

/// A result is held back until the edits have paused for this long, or it would flicker all through a drag.
const DEBOUNCE_SECONDS: f32 = 0.12;

pub(super) struct Analysis {
    validator: ValidationWorker,
    pub prover: ProverWorker,
    seconds_since_edit: f32,
    /// Whether the prover's route is drawn on the level.
    pub is_route_shown: bool,
}

impl Analysis {
    pub fn new(level: &Level, platform: &Platform) -> Self {
        Self {
            validator: ValidationWorker::spawn(platform, level.clone()),
            prover: ProverWorker::spawn(platform, level.clone()),
            seconds_since_edit: 0.0,
            is_route_shown: true,
        }
    }

    /// Sends one frame's edits, and takes what has been found.
    pub fn update(&mut self, changes: &[Edit], delta: f32) {
        self.seconds_since_edit = if changes.is_empty() { self.seconds_since_edit + delta } else { 0.0 };
        self.validator.send(changes.to_vec());
        self.prover.send(changes.to_vec());
        self.validator.poll();
        self.prover.poll();
    }

    /// Errors first. They lag a moment behind the draft.
    pub fn problems(&self) -> &[Problem] {
        self.validator.latest().map_or(&[], |validation| &validation.problems)
    }

    pub fn has_errors(&self) -> bool {
        self.validator.latest().is_some_and(ValidationResult::has_errors)
    }

    /// Whether it has been validated, and has no error.
    pub fn is_playable(&self) -> bool {
        self.validator.latest().is_some() && !self.has_errors()
    }

    pub fn overview(&self) -> Option<&Overview> {
        Some(&self.validator.latest()?.overview)
    }

    /// What there is to say of the level just now.
    pub fn proof_status(&self) -> ProofStatus<'_> {
        match self.prover.status() {
            ProofStatus::Done(_) if self.seconds_since_edit < DEBOUNCE_SECONDS => ProofStatus::Pending,
            // As often as not, an edit leaves the error there.
            ProofStatus::Pending if self.has_errors() => ProofStatus::Unplayable,
            status => status,
        }
    }

    /// Of the level as it now is.
    pub fn review(&self) -> Option<&ReviewResult> {
        Some(&self.proof_status().result()?.review)
    }

    /// The last result, however old.
    pub fn latest_proof(&self) -> Option<&ProofResult> {
        self.prover.latest()
    }

    /// The inputs of the prover's best run on the level as it now is.
    pub fn prover_run(&self) -> Option<&Shared<InputLog>> {
        self.proof_status().result()?.inputs.as_ref()
    }
}
