//! A replay that can be played from any moment. It shows no tick before the verifier has passed or faulted it.

use std::{rc::Rc, time::Duration};

use fairground_platform::Clock;
use fairground_rules::{
    Replay, Session,
    session::{Divergence, ReplayVerifier},
};
use fairground_ui::audio::Audio;

use crate::run::LiveRun;

/// The most of a frame that goes to the verification, and again to seeking.
const TIME_SLICE: Duration = Duration::from_millis(4);

pub(super) struct ReplayPlayer {
    pub replay: Replay,
    pub run: LiveRun,
    verifier: ReplayVerifier,
    /// The tick that it is seeking.
    seek_target: Option<u32>,
    clock: Rc<dyn Clock>,
}

impl ReplayPlayer {
    pub fn new(replay: Replay, clock: Rc<dyn Clock>) -> Self {
        Self {
            run: LiveRun::new(replay.start()),
            verifier: ReplayVerifier::of(&replay),
            replay,
            seek_target: None,
            clock,
        }
    }

    /// The tick on show, or the one that it is seeking.
    pub fn tick(&self) -> u32 {
        self.seek_target.unwrap_or(self.run.session.ticks())
    }

    pub fn is_seeking(&self) -> bool {
        self.seek_target.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        !self.is_seeking() && self.replay.next_input(&self.run.session).is_none()
    }

    /// Whether the whole run is known to go as it was recorded.
    pub fn is_verified(&self) -> bool {
        self.verifier.verdict() == Some(Ok(()))
    }

    /// Where the run is found to differ from its recording, and the last tick at which it is known not to.
    pub fn divergence(&self) -> Option<(Divergence, u32)> {
        Some((self.verifier.verdict()?.err()?, self.verifier.verified_ticks()))
    }

    /// The same finding, if it bears on the picture.
    pub fn visible_divergence(&self) -> Option<Divergence> {
        let (divergence, verified_ticks) = self.divergence()?;
        (self.run.session.ticks() > verified_ticks || self.is_at_end()).then_some(divergence)
    }

    /// Carries the verification on for a slice of this frame, and says whether it is done. A slice covers at least
    /// a second of the run, which is more than the fastest frame plays.
    pub fn verify_slice(&mut self) -> bool {
        let start = self.clock.now();
        loop {
            self.verifier.advance(&self.replay);
            if self.verifier.verdict().is_some() || self.clock.since(start) > TIME_SLICE {
                return self.verifier.verdict().is_some();
            }
        }
    }

    pub fn seek(&mut self, tick: u32) {
        self.seek_target = Some(tick.min(self.replay.ticks()));
    }

    /// Goes toward the tick that was sought, for a slice of this frame.
    pub fn advance_seek(&mut self) {
        let Some(seek_target) = self.seek_target else { return };
        if seek_target < self.run.session.ticks() {
            self.run.seek_to_snapshot(seek_target);
        }
        let start = self.clock.now();
        self.run.fast_forward(&self.replay, |LiveRun { session, .. }| {
            session.ticks() < seek_target
                && is_next_tick_checked(&self.verifier, session)
                && self.clock.since(start) < TIME_SLICE
        });
        let session = &self.run.session;
        self.seek_target.take_if(|seek_target| {
            session.ticks() == *seek_target || self.replay.next_input(session).is_none()
        });
    }

    /// Lets `delta` seconds pass.
    pub fn play(&mut self, delta: f32, audio: &mut Audio) {
        self.run.advance(delta, audio, |session| {
            self.replay.next_input(session).filter(|_| is_next_tick_checked(&self.verifier, session))
        });
    }
}

fn is_next_tick_checked(verifier: &ReplayVerifier, session: &Session) -> bool {
    session.ticks() < verifier.verified_ticks() || verifier.verdict().is_some()
}
