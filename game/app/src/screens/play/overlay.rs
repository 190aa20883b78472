//! What takes the place of the start or ending card for a while: a replay, or Show me. Each leads back to the card.

use fairground_platform::{Platform, Worker};
use fairground_rules::Replay;
use fairground_ui::widgets::{Signal, theme};
use fairground_views::{MascotDialog, api::Mood};

use super::{
    LevelEntry, LiveRun,
    show_me::{PROVING_LIMIT, ShowMeJob, ShowMeReply, ShowMeRequest},
};
use crate::{
    context::Context,
    progress::ReplayMessage,
    screens::replay_viewer::{ReplayViewer, ViewerMode},
};

pub(super) enum Overlay {
    Proving(Worker<ShowMeJob>),
    /// With the words that say why.
    NoProof(String),
    Watching(Box<ReplayViewer>),
}

impl Overlay {
    pub fn watching(replay: Replay, mode: ViewerMode, platform: &Platform) -> Self {
        Self::Watching(Box::new(ReplayViewer::new(replay, mode, platform.clock.clone())))
    }

    /// Where chance deals questions or words, the proof has another seed than the run, so that it does not
    /// give away a round that is to be played again.
    pub fn proving(entry: &LevelEntry, run: &LiveRun, platform: &Platform) -> Self {
        let seed = if run.stall.is_action { run.session.seed() } else { !run.session.seed() };
        Self::Proving(Worker::start(platform, ShowMeRequest { level: entry.level.clone(), seed }))
    }

    /// Answers the player and draws the whole field. Says whether it goes on.
    pub fn show(&mut self, behind: &LiveRun, age: f32, context: &mut Context) -> bool {
        if let Self::Proving(worker) = self
            && let Some(reply) = worker.poll()
        {
            *self = match reply.unwrap_or_else(|_| ShowMeReply::undecided()) {
                ShowMeReply::Proof(ReplayMessage(proof)) => {
                    Self::watching(proof, ViewerMode::Proof, &context.platform)
                }
                ShowMeReply::NoProof(words) => Self::NoProof(words),
            };
        }
        let (words, exit) = match self {
            Self::Watching(viewer) => return viewer.show(context),
            Self::Proving(_) => {
                (format!("Looking for a way to win{}", ".".repeat((age * 2.0) as usize % 4)), "Cancel")
            }
            Self::NoProof(words) => (words.clone(), "Back"),
        };
        context.ui.canvas.tinted(theme::SHADE, |canvas| behind.draw(canvas));
        let is_left = context.ui.poll_input() == Some(Signal::Back);
        let progress = matches!(self, Self::Proving(_)).then(|| age / PROVING_LIMIT.as_secs_f32());
        let mood = if progress.is_some() { Mood::Idle } else { Mood::Sad };
        let card =
            MascotDialog { stall: behind.stall, heading: "Show me", words: &words, mood, progress, age };
        card.show(vec![(exit, ())], &mut context.ui).is_none() && !is_left
    }
}
