//! A replay that can be played from any moment. It shows no tick before an audit has passed or faulted it.

use std::time::{Duration, Instant};

use fairground_rules::{
    Replay, Session,
    session::{Divergence, ReplayVerifier},
};
use fairground_ui::audio::Audio;

use crate::run::LiveRun;

/// The most of a frame that goes to the audit, and again to seeking.
const TIME_SLICE: Duration = Duration::from_millis(4);

pub(super) struct ReplayPlayer {
    pub replay: Replay,
    pub run: LiveRun,
    audit: ReplayVerifier,
    /// The tick that it is winding to.
    goal: Option<u32>,
}

impl ReplayPlayer {
    pub fn new(replay: Replay) -> Self {
        Self { run: LiveRun::new(replay.start()), audit: ReplayVerifier::of(&replay), replay, goal: None }
    }

    /// The tick on show, or the one that it is winding to.
    pub fn tick(&self) -> u32 {
        self.goal.unwrap_or(self.run.session.ticks())
    }

    pub fn is_winding(&self) -> bool {
        self.goal.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        !self.is_winding() && self.replay.next_input(&self.run.session).is_none()
    }

    /// Where the run is found to differ from its recording, and the last tick at which it is known not to.
    pub fn divergence(&self) -> Option<(Divergence, u32)> {
        Some((self.audit.verdict()?.err()?, self.audit.verified_ticks()))
    }

    /// The same finding, if it bears on the picture.
    pub fn doubt(&self) -> Option<Divergence> {
        let (divergence, verified_ticks) = self.divergence()?;
        (self.run.session.ticks() > verified_ticks || self.is_at_end()).then_some(divergence)
    }

    /// Carries the audit on for a slice of this frame, and says whether it is done. A slice covers at least
    /// a second of the run, which is more than the fastest frame plays.
    pub fn check(&mut self) -> bool {
        let start = Instant::now();
        loop {
            self.audit.advance(&self.replay);
            if self.audit.verdict().is_some() || start.elapsed() > TIME_SLICE {
                return self.audit.verdict().is_some();
            }
        }
    }

    pub fn seek(&mut self, tick: u32) {
        self.goal = Some(tick.min(self.replay.ticks()));
    }

    /// Goes toward the tick that was sought, for a slice of this frame.
    pub fn wind(&mut self) {
        let Some(goal) = self.goal else { return };
        if goal < self.run.session.ticks() {
            self.run.fall_back(goal);
        }
        let start = Instant::now();
        self.run.skip(&self.replay, |LiveRun { session, .. }| {
            session.ticks() < goal
                && is_next_tick_checked(&self.audit, session)
                && start.elapsed() < TIME_SLICE
        });
        let session = &self.run.session;
        self.goal.take_if(|goal| session.ticks() == *goal || self.replay.next_input(session).is_none());
    }

    /// Lets `delta` seconds pass.
    pub fn play(&mut self, delta: f32, audio: &mut Audio) {
        self.run.advance(delta, audio, |session| {
            self.replay.next_input(session).filter(|_| is_next_tick_checked(&self.audit, session))
        });
    }
}

fn is_next_tick_checked(audit: &ReplayVerifier, session: &Session) -> bool {
    session.ticks() < audit.verified_ticks() || audit.verdict().is_some()
}
