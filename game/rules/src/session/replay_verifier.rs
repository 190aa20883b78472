//! Checks a replay a second at a time, so that whoever shows it can stay behind the check.

use super::{CHECKSUM_TICKS, Divergence, Replay};
use crate::Session;

/// A check of one replay against its own checksums.
pub struct ReplayVerifier {
    session: Session,
    verified_ticks: u32,
    verdict: Option<Result<(), Divergence>>,
}

impl ReplayVerifier {
    /// With nothing checked yet.
    pub fn of(replay: &Replay) -> Self {
        Self { session: replay.start(), verified_ticks: 0, verdict: None }
    }

    /// Plays the same replay as far as its next checksum, unless the verdict is in.
    pub fn advance(&mut self, replay: &Replay) {
        if self.verdict.is_some() {
            return;
        }
        for _ in 0..CHECKSUM_TICKS {
            let Some(input) = replay.next_input(&self.session) else { break };
            self.session.tick(input);
        }
        let played = &self.session.recording().checksums;
        let recorded =
            played.len().checked_sub(1).and_then(|latest| replay.comparable_checksums().get(latest));
        let is_match = recorded.map(|recorded| Some(recorded) == played.last());
        if is_match == Some(false) || replay.next_input(&self.session).is_none() {
            self.verdict = Some(replay.verify(&self.session));
        }
        if self.verdict.map_or(is_match == Some(true), |verdict| verdict.is_ok()) {
            self.verified_ticks = self.session.ticks();
        }
    }

    /// How many ticks are known to be as they were recorded.
    pub fn verified_ticks(&self) -> u32 {
        self.verified_ticks
    }

    /// What [`Replay::verify`] says of the whole run, once that is known.
    pub fn verdict(&self) -> Option<Result<(), Divergence>> {
        self.verdict
    }
}
