//! The live ghost: a run's inputs, played again on the level after every edit, and shown at any moment.
//!
//! Its job has the level at hand, so it also builds the session that a playtest begins with.

pub(crate) mod worker;

use std::mem;

use fairground_platform::{Panicked, Platform, Shared};
use fairground_rules::{Level, Session, Status, TICKS_PER_SECOND, edit::Edit, session::InputLog};
use glam::Vec2;

pub(super) use worker::playable;
pub use worker::{GhostFrame, GhostRun, rerun};

use worker::{GhostReply, GhostRequest, GhostWorker};

/// Taking over goes back this far from the end of a run that is over.
const TAKE_OVER_LEAD_TICKS: u32 = 2 * TICKS_PER_SECOND;
const PANIC_MESSAGE: &str = "the game broke down while playing it";

/// Whose run the ghost is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostSource {
    /// The last playtest.
    Player,
    /// The prover's best.
    Prover,
    /// A run that the review found to lead into a trap.
    Review,
}

/// What the player asks of the ghost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GhostCommand {
    /// Puts this run on the timeline, or takes it off.
    Toggle(GhostSource),
    /// At the end of the run, it begins again.
    PlayOrPause,
    /// Goes to this tick.
    Seek(u32),
    /// Moves by so many ticks.
    Step(i32),
    /// Begins a playtest at the playhead.
    TakeOver,
}

/// A session for a playtest, with the place where it began, or else why the level cannot be played.
pub type PlaytestStart = Result<(Session, Option<Vec2>), String>;

/// The run on an editor's timeline.
pub struct Ghost {
    worker: GhostWorker,
    /// The last playtest. Here and in `shown`, the place where it begins counts from `origin`.
    player_run: Option<GhostRun>,
    shown: Option<(GhostSource, GhostRun)>,
    /// The model's, as of the last update.
    origin: Vec2,
    /// In ticks. It may lie beyond the end of a run that an edit has cut short.
    playhead: f32,
    is_playing: bool,
    frame: Option<GhostFrame>,
    error: Option<String>,
    /// Seconds for which the job has been behind the edits.
    lag: Option<f32>,
    /// The run and the tick at which a playtest is about to begin.
    pending_start: Option<(GhostRun, u32)>,
    /// What the job was last asked for.
    requested: Option<(GhostRun, u32)>,
    /// Frames to hand back to the job.
    spent: Vec<GhostFrame>,
}

impl Ghost {
    /// With no run yet.
    pub fn new(level: &Level, platform: &Platform) -> Self {
        Self {
            worker: GhostWorker::spawn(platform, level.clone()),
            player_run: None,
            shown: None,
            origin: Vec2::ZERO,
            playhead: 0.0,
            is_playing: false,
            frame: None,
            error: None,
            lag: None,
            pending_start: None,
            requested: None,
            spent: Vec::new(),
        }
    }

    /// Of the run on the timeline.
    pub fn source(&self) -> Option<GhostSource> {
        self.shown.as_ref().map(|shown| shown.0)
    }

    /// Whether there has been a playtest.
    pub fn has_player_run(&self) -> bool {
        self.player_run.is_some()
    }

    /// What is on the timeline.
    pub fn run(&self) -> Option<GhostRun> {
        let (_, GhostRun { inputs, from }) = self.shown.as_ref()?;
        Some(GhostRun { inputs: inputs.clone(), from: from.map(|from| from + self.origin) })
    }

    /// The length of the timeline.
    pub fn ticks(&self) -> u32 {
        self.shown.as_ref().map_or(0, |shown| shown.1.inputs.ticks())
    }

    /// The moment that is shown.
    pub fn tick(&self) -> u32 {
        (self.playhead as u32).min(self.last_tick())
    }

    /// Whether the playhead is moving.
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The latest, which lags a moment behind the edits and the playhead.
    pub fn frame(&self) -> Option<&GhostFrame> {
        self.frame.as_ref()
    }

    /// Why the level cannot be played just now. The last frame stays meanwhile.
    pub fn error(&self) -> Option<&str> {
        self.error.as_deref()
    }

    /// Seconds for which its frame has been behind the edits.
    pub fn lag(&self) -> f32 {
        self.lag.unwrap_or(0.0)
    }

    /// Whether the prover has a run that is not the one on the timeline.
    pub fn is_unwatched(&self, prover_run: Option<&Shared<InputLog>>) -> bool {
        let watched = self.shown.as_ref().filter(|shown| shown.0 == GhostSource::Prover);
        prover_run.is_some_and(|inputs| watched.is_none_or(|shown| shown.1.inputs != *inputs))
    }

    /// Whether a command would do anything just now.
    pub fn is_enabled(&self, command: GhostCommand, has_prover_run: bool) -> bool {
        match command {
            GhostCommand::Toggle(source) if self.source() == Some(source) => true,
            GhostCommand::Toggle(GhostSource::Player) => self.has_player_run(),
            GhostCommand::Toggle(GhostSource::Prover) => has_prover_run,
            _ => self.shown.is_some(),
        }
    }

    /// Carries out a command.
    pub fn execute(&mut self, command: GhostCommand, prover_run: Option<&Shared<InputLog>>) {
        match command {
            GhostCommand::Toggle(GhostSource::Prover) if self.is_unwatched(prover_run) => {
                prover_run.into_iter().for_each(|inputs| self.watch(GhostSource::Prover, inputs))
            }
            GhostCommand::Toggle(source) if self.source() == Some(source) => self.show(None),
            GhostCommand::Toggle(_) => self.show_player_run(),
            GhostCommand::PlayOrPause => {
                self.is_playing ^= true;
                if self.is_playing && self.tick() == self.last_tick() {
                    self.playhead = 0.0;
                }
            }
            GhostCommand::Seek(tick) => self.seek(tick),
            GhostCommand::Step(ticks) => self.seek(self.tick().saturating_add_signed(ticks)),
            GhostCommand::TakeOver => {
                let is_over = self.frame().is_some_and(|frame| frame.trail.status != Status::Playing);
                let lead = if is_over && self.tick() == self.last_tick() { TAKE_OVER_LEAD_TICKS } else { 0 };
                self.pending_start = self.run().map(|run| (run, self.tick().saturating_sub(lead)));
                // It is asked for anew even if it is shown, since that frame stays here.
                (self.requested, self.is_playing) = (None, false);
            }
        }
    }

    /// Puts a run on the timeline, and plays it from its start.
    pub fn watch(&mut self, source: GhostSource, inputs: &Shared<InputLog>) {
        self.show(Some((source, GhostRun { inputs: inputs.clone(), from: None })));
        self.is_playing = true;
    }

    /// Puts other inputs on the timeline, and leaves the playhead as it is.
    pub fn follow(&mut self, inputs: &Shared<InputLog>) {
        let source = self.source().unwrap_or(GhostSource::Prover);
        self.shown = Some((source, GhostRun { inputs: inputs.clone(), from: None }));
    }

    /// Stops the playhead.
    pub fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Goes to a tick, and stops there.
    pub fn seek(&mut self, tick: u32) {
        (self.playhead, self.is_playing) = (tick.min(self.ticks()) as f32, false);
    }

    /// Puts a playtest on the timeline, at its end.
    pub fn set_player_run(&mut self, GhostRun { inputs, from }: GhostRun) {
        self.player_run = Some(GhostRun { inputs, from: from.map(|from| from - self.origin) });
        self.show_player_run();
    }

    /// Asks the job for a fresh session, which a later [`Self::update`] gives.
    pub fn request_start(&mut self, from: Option<Vec2>, seed: u64) {
        self.pending_start = Some((GhostRun { inputs: Shared::new(InputLog::empty(seed)), from }, 0));
    }

    /// Whether a playtest's session has been asked for, and has not come yet.
    pub fn is_start_pending(&self) -> bool {
        self.pending_start.is_some()
    }

    /// Lets time pass.
    pub fn advance(&mut self, delta: f32) {
        self.lag = self.lag.map(|seconds| seconds + delta);
        if self.is_playing {
            self.playhead += delta * TICKS_PER_SECOND as f32;
            self.is_playing = self.tick() < self.last_tick();
        }
    }

    /// Sends the job one frame's edits and what is wanted now, and takes its replies.
    pub fn update(&mut self, edits: &[Edit], origin: Vec2) -> Option<PlaytestStart> {
        self.origin = origin;
        let wanted = self.pending_start.clone().or_else(|| self.wanted_frame());
        if !edits.is_empty() || wanted != self.requested {
            self.lag = self.lag.or((!edits.is_empty()).then_some(0.0));
            self.requested.clone_from(&wanted);
            self.worker.send(edits.to_vec(), GhostRequest { wanted, spent: mem::take(&mut self.spent) });
        }
        while let Some(reply) = self.worker.poll() {
            let reply = reply.unwrap_or_else(|Panicked| Some(Err(PANIC_MESSAGE.to_owned())));
            if let Some((run, _)) = self.pending_start.take_if(|_| self.worker.is_current()) {
                self.requested = None;
                return Some(reply?.map(|frame| (frame.session, run.from)));
            }
            self.receive(reply);
        }
        None
    }

    /// Whether its frame is of the level as it now is, at the playhead.
    pub fn is_current(&self) -> bool {
        self.worker.is_current() && self.requested == self.wanted_frame()
    }

    fn wanted_frame(&self) -> Option<(GhostRun, u32)> {
        Some((self.run()?, self.playhead as u32))
    }

    fn receive(&mut self, reply: GhostReply) {
        // During a drag every reply is to an older edit, and yet the trail keeps up.
        self.lag = self.lag.filter(|_| !self.worker.is_current()).map(|_| 0.0);
        match reply.filter(|_| self.shown.is_some()) {
            Some(Ok(frame)) => {
                self.spent.extend(self.frame.replace(frame));
                self.error = None;
            }
            Some(Err(cause)) => self.error = Some(cause),
            None => {}
        }
    }

    fn show_player_run(&mut self) {
        self.show(self.player_run.clone().map(|run| (GhostSource::Player, run)));
        self.seek(self.ticks());
    }

    fn show(&mut self, shown: Option<(GhostSource, GhostRun)>) {
        self.spent.extend(self.frame.take());
        (self.shown, self.error) = (shown, None);
        // The same run may be shown again, and its frame has just gone.
        self.requested.take_if(|_| self.shown.is_some());
        self.seek(0);
    }

    fn last_tick(&self) -> u32 {
        self.frame().map_or(self.ticks(), |frame| frame.trail.ticks)
    }
}
