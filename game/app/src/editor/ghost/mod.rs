//! The live ghost: a run's inputs, played again on the level after every edit, and shown at any moment.

mod steering;
mod worker;

use std::{collections::BTreeMap, mem};

use fairground_platform::{Panicked, Platform, Shared};
use fairground_rules::{
    Session, Status, TICKS_PER_SECOND,
    edit::{Draft, Edit},
    session::InputLog,
};
use glam::Vec2;

pub(super) use steering::GhostCommand;
pub use worker::rerun;
pub(super) use worker::{GhostFrame, GhostRun};

use worker::{GhostReply, GhostRequest, GhostWorker};

/// Play goes on from this long before the end of a run that is over.
const SECOND_CHANCE_TICKS: u32 = 2 * TICKS_PER_SECOND;
const BREAKDOWN: &str = "the game broke down while playing it";

/// Whose run the ghost is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whose {
    Yours,
    Provers,
}

/// A session that is ready to be played on, with the place where it began, or else why there is none.
pub(super) type Departure = Result<(Session, Option<Vec2>), String>;

pub(super) struct Ghost {
    medium: GhostWorker,
    /// The last test. Here and in `shown`, the place where it begins counts from `origin`.
    yours: Option<GhostRun>,
    shown: Option<(Whose, GhostRun)>,
    /// The moment on show, in ticks. It may lie beyond the end of a run that an edit has cut short.
    playhead: f32,
    pub is_playing: bool,
    /// The latest, which lags a moment behind the edits and the playhead.
    pub seen: Option<GhostFrame>,
    /// Why the level cannot be played just now. What was last seen stays meanwhile.
    pub hitch: Option<String>,
    /// Seconds for which the medium has been behind the edits.
    pub lag: Option<f32>,
    /// Where a test is about to begin.
    departing: Option<(GhostRun, u32)>,
    asked: Option<(GhostRun, u32)>,
    spent: Vec<GhostFrame>,
    /// How far all on the level has been moved by adding cells at its left or top.
    origin: Vec2,
    /// The same for each version of the draft, for an undo to go back to.
    origins: BTreeMap<u64, Vec2>,
}

impl Ghost {
    pub fn new(draft: &Draft, platform: &Platform) -> Self {
        Self {
            medium: GhostWorker::spawn(platform, draft.level().clone()),
            yours: None,
            shown: None,
            playhead: 0.0,
            is_playing: false,
            seen: None,
            hitch: None,
            lag: None,
            departing: None,
            asked: None,
            spent: Vec::new(),
            origin: Vec2::ZERO,
            origins: BTreeMap::new(),
        }
    }

    pub fn whose(&self) -> Option<Whose> {
        self.shown.as_ref().map(|shown| shown.0)
    }

    pub fn has_yours(&self) -> bool {
        self.yours.is_some()
    }

    /// What is on the timeline.
    pub fn act(&self) -> Option<GhostRun> {
        let (_, GhostRun { inputs, from }) = self.shown.as_ref()?;
        Some(GhostRun { inputs: inputs.clone(), from: from.map(|from| from + self.origin) })
    }

    /// The length of the timeline.
    pub fn ticks(&self) -> u32 {
        self.shown.as_ref().map_or(0, |shown| shown.1.inputs.ticks())
    }

    /// The moment on show.
    pub fn tick(&self) -> u32 {
        (self.playhead as u32).min(self.last_tick())
    }

    pub fn seek(&mut self, tick: u32) {
        (self.playhead, self.is_playing) = (tick.min(self.ticks()) as f32, false);
    }

    /// From the start, if it is at the end.
    pub fn play_or_pause(&mut self) {
        self.is_playing ^= true;
        if self.is_playing && self.tick() == self.last_tick() {
            self.playhead = 0.0;
        }
    }

    /// Puts a test on the timeline, at its end.
    pub fn keep(&mut self, GhostRun { inputs, from }: GhostRun) {
        self.yours = Some(GhostRun { inputs, from: from.map(|from| from - self.origin) });
        self.show_yours();
    }

    pub fn show_yours(&mut self) {
        self.show(self.yours.clone().map(|act| (Whose::Yours, act)));
        self.seek(self.ticks());
    }

    /// Puts the prover's run on the timeline, and plays it.
    pub fn watch(&mut self, inputs: Shared<InputLog>) {
        self.show(Some((Whose::Provers, GhostRun { inputs, from: None })));
        self.is_playing = true;
    }

    pub fn hide(&mut self) {
        self.show(None);
    }

    /// To be called when everything on the level has moved by `offset`.
    pub fn shift(&mut self, offset: Vec2) {
        self.origin += offset;
    }

    /// Asks for a fresh session, which [`Self::listen`] gives.
    pub fn depart(&mut self, from: Option<Vec2>, seed: u64) {
        self.departing = Some((GhostRun { inputs: Shared::new(InputLog::empty(seed)), from }, 0));
        self.is_playing = false;
    }

    /// Asks for the session at the moment on show, or shortly before it if the run is over by then.
    pub fn depart_from_playhead(&mut self) {
        let is_over = self.seen.as_ref().is_some_and(|seen| seen.trail.status != Status::Playing);
        let lead = if is_over && self.tick() == self.last_tick() { SECOND_CHANCE_TICKS } else { 0 };
        self.departing = self.act().map(|act| (act, self.tick().saturating_sub(lead)));
        // It is asked for anew even if it is on show, since that one stays here.
        (self.asked, self.is_playing) = (None, false);
    }

    pub fn is_departing(&self) -> bool {
        self.departing.is_some()
    }

    /// Lets time pass.
    pub fn advance(&mut self, delta: f32) {
        self.lag = self.lag.map(|seconds| seconds + delta);
        if self.is_playing {
            self.playhead += delta * TICKS_PER_SECOND as f32;
            self.is_playing = self.tick() < self.last_tick();
        }
    }

    /// Hands the medium the edits since the last call, and asks it for what is wanted now.
    pub fn tell(&mut self, changes: Vec<Edit>, version: Option<u64>) {
        self.origin =
            version.map_or(self.origin, |version| *self.origins.entry(version).or_insert(self.origin));
        let wanted = self.departing.clone().or_else(|| Some((self.act()?, self.playhead as u32)));
        if !changes.is_empty() || wanted != self.asked {
            self.lag = self.lag.or((!changes.is_empty()).then_some(0.0));
            self.asked.clone_from(&wanted);
            self.medium.send(changes, GhostRequest { wanted, spent: mem::take(&mut self.spent) });
        }
    }

    /// Takes what the medium has found.
    pub fn listen(&mut self) -> Option<Departure> {
        while let Some(report) = self.medium.poll() {
            let sighting = report.unwrap_or_else(|Panicked| Some(Err(BREAKDOWN.to_owned())));
            if let Some((act, _)) = self.departing.take_if(|_| self.medium.is_current()) {
                self.asked = None;
                return Some(sighting?.map(|apparition| (apparition.session, act.from)));
            }
            self.see(sighting);
        }
        None
    }

    /// Whether what is seen is the level as it now is, at the moment on show.
    #[cfg(test)]
    pub fn is_current(&self) -> bool {
        self.medium.is_current() && self.asked == self.act().map(|act| (act, self.playhead as u32))
    }

    fn see(&mut self, sighting: GhostReply) {
        // During a drag every answer is to an older edit, and yet the trail keeps up.
        self.lag = self.lag.filter(|_| !self.medium.is_current()).map(|_| 0.0);
        match sighting.filter(|_| self.shown.is_some()) {
            Some(Ok(apparition)) => {
                self.spent.extend(self.seen.replace(apparition));
                self.hitch = None;
            }
            Some(Err(cause)) => self.hitch = Some(cause),
            None => {}
        }
    }

    fn show(&mut self, shown: Option<(Whose, GhostRun)>) {
        self.spent.extend(self.seen.take());
        (self.shown, self.hitch) = (shown, None);
        // The same act may be shown again, and what was seen of it has just gone.
        self.asked.take_if(|_| self.shown.is_some());
        self.seek(0);
    }

    fn last_tick(&self) -> u32 {
        self.seen.as_ref().map_or(self.ticks(), |seen| seen.trail.ticks)
    }
}
