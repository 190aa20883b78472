//! The run on the timeline, played again on the level after every edit.

use std::{mem, time::Duration};

use fairground_app::editor::ghost::{Ghost, GhostCommand, GhostFrame, GhostSource};
use fairground_platform::{Platform, Shared};
use fairground_rules::{Level, edit::Edit, session::InputLog};
use glam::Vec2;

use super::{Analysis, bot_runs::SEED};

/// A longer gap between two updates is the editor's sleep, and no time for a run to pass.
const LONGEST_STEP: Duration = Duration::from_millis(250);

/// Whose run is on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunSource {
    /// The prover's best.
    Prover,
    /// That of the bot with this index.
    Bot(usize),
    /// The designer's, in the last Play.
    Player,
    /// One that leads into a trap.
    Trap,
}

/// The playhead, and the level at that moment.
pub struct Playback {
    /// Its latest run is the one shown.
    pub source: RunSource,
    ghost: Ghost,
    player_run: Option<Shared<InputLog>>,
    trap_run: Option<Shared<InputLog>>,
    /// Stands in for a run that there is not, so that the level's first moment can still be shown.
    no_run: Shared<InputLog>,
    /// Edits that the ghost has not been sent.
    held_edits: Vec<Edit>,
}

impl Playback {
    pub(super) fn new(platform: &Platform, level: &Level) -> Self {
        Self {
            source: RunSource::Prover,
            ghost: Ghost::new(level, platform),
            player_run: None,
            trap_run: None,
            no_run: Shared::new(InputLog::empty(SEED)),
            held_edits: Vec::new(),
        }
    }

    /// Whether there is a run to choose. The prover and the bots make theirs when they are asked.
    pub fn has(&self, source: RunSource) -> bool {
        match source {
            RunSource::Prover | RunSource::Bot(_) => true,
            RunSource::Player => self.player_run.is_some(),
            RunSource::Trap => self.trap_run.is_some(),
        }
    }

    /// Puts the designer's own run on the timeline, at its end.
    pub fn set_player_run(&mut self, inputs: Shared<InputLog>) {
        self.ghost.watch(GhostSource::Player, &inputs);
        self.ghost.seek(inputs.ticks());
        (self.source, self.player_run) = (RunSource::Player, Some(inputs));
    }

    pub(super) fn watch_trap(&mut self, inputs: &Shared<InputLog>) {
        self.ghost.watch(GhostSource::Review, inputs);
        (self.source, self.trap_run) = (RunSource::Trap, Some(inputs.clone()));
    }

    pub(super) fn play_or_pause(&mut self) {
        self.ghost.execute(GhostCommand::PlayOrPause, None);
    }

    pub(super) fn seek(&mut self, tick: u32) {
        self.ghost.seek(tick);
    }

    pub(super) fn update(&mut self, edits: &[Edit], is_at_rest: bool, analysis: &Analysis, delta: Duration) {
        let inputs = match self.source {
            RunSource::Prover => analysis.latest_proof().and_then(|proof| proof.inputs.as_ref()),
            RunSource::Bot(bot) => analysis.bot_runs().get(bot).map(|run| &run.inputs),
            RunSource::Player => self.player_run.as_ref(),
            RunSource::Trap => self.trap_run.as_ref(),
        };
        self.ghost.follow(inputs.unwrap_or(&self.no_run));
        self.ghost.advance(delta.min(LONGEST_STEP).as_secs_f32());
        self.held_edits.extend_from_slice(edits);
        // A run that is being watched keeps up with a drag. One that stands at its start can wait.
        if is_at_rest || self.tick() > 0 || self.is_playing() {
            self.ghost.update(&mem::take(&mut self.held_edits), Vec2::ZERO);
        }
    }

    /// The playhead.
    pub fn tick(&self) -> u32 {
        self.ghost.tick()
    }

    /// The length of the run's inputs.
    pub fn ticks(&self) -> u32 {
        self.ghost.ticks()
    }

    /// Whether the playhead is moving.
    pub fn is_playing(&self) -> bool {
        self.ghost.is_playing()
    }

    /// The latest, which lags a moment behind the edits and the playhead. There is none of a level with an error.
    pub fn frame(&self) -> Option<&GhostFrame> {
        self.ghost.frame().filter(|_| self.error().is_none())
    }

    /// Why the level cannot be played just now.
    pub fn error(&self) -> Option<&str> {
        self.ghost.error()
    }

    /// Whether its frame is of the level as it was before the drag that is under way.
    pub fn is_stale(&self) -> bool {
        !self.held_edits.is_empty()
    }

    /// Whether a newer frame is on its way.
    pub fn is_busy(&self) -> bool {
        self.is_stale() || !self.ghost.is_current()
    }

    pub(super) fn shown_tick(&self) -> Option<u32> {
        self.frame().map(|frame| frame.session.ticks())
    }
}
