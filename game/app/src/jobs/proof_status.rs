//! The prover's verdict on a level that is being edited, as both editors show it.

use fairground_platform::Shared;
use fairground_rules::{
    session::InputLog,
    solver::prover::{SearchResult, Verdict},
};
use fairground_ui::{
    draw::{Color, Sprite},
    widgets::{sentence, theme},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Note, ReviewResult, Trail};
use crate::assets::editor::art;

/// A search's result, made ready to show.
#[derive(Clone, Serialize, Deserialize)]
pub struct ProofResult {
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// Why.
    pub reason: String,
    /// Whether the one win that is known goes on from a checkpoint after a loss.
    pub is_after_loss: bool,
    /// The run that wins, or else the attempt that got furthest. Of a win after a loss, it is the first run.
    pub inputs: Option<Shared<InputLog>>,
    /// The way that it goes.
    pub route: Trail,
    /// Where the things to collect are that could not be reached.
    pub unreached: Vec<Vec2>,
    /// It fills in after the verdict.
    pub review: ReviewResult,
}

impl ProofResult {
    pub(super) fn of(result: SearchResult, inputs: Option<Shared<InputLog>>, route: Trail) -> Self {
        let SearchResult { verdict, reason, unreached, lost_runs, .. } = result;
        let is_after_loss = !lost_runs.is_empty();
        Self { verdict, reason, is_after_loss, inputs, route, unreached, review: ReviewResult::default() }
    }

    /// Whether its run is a win.
    pub fn is_won(&self) -> bool {
        self.verdict == Verdict::Beatable && !self.is_after_loss
    }
}

/// What there is to say of a level as it is now.
#[derive(Clone, Copy)]
pub enum ProofStatus<'a> {
    /// It has changed since the last result.
    Pending,
    /// It has an error.
    Unplayable,
    /// There is a result.
    Done(&'a ProofResult),
}

impl<'a> ProofStatus<'a> {
    /// Its heading.
    pub fn title(self) -> &'static str {
        self.style().0
    }

    /// The colour of that.
    pub fn color(self) -> Color {
        self.style().1
    }

    /// Each has a shape of its own.
    pub fn icon(self) -> Sprite {
        self.style().2
    }

    /// Why, as a sentence.
    pub fn reason(self) -> String {
        match self {
            Self::Pending => "Looking for a way to win.".to_owned(),
            Self::Unplayable => "It has an error, so it cannot be played.".to_owned(),
            Self::Done(result @ ProofResult { reason, review, .. }) if result.is_won() => {
                let more = review.difficulty_in_words.as_deref().or(review.activity());
                let all_is_well = || format!("{} {}", sentence(reason), more.unwrap_or_default());
                review.warning().map_or_else(all_is_well, |note| note.text.clone())
            }
            Self::Done(result) => sentence(&result.reason),
        }
    }

    /// The result, if there is one.
    pub fn result(self) -> Option<&'a ProofResult> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    /// What the review holds against a level that can be won.
    pub fn warning(self) -> Option<&'a Note> {
        self.result().filter(|result| result.is_won())?.review.warning()
    }

    fn style(self) -> (&'static str, Color, Sprite) {
        if let Some(title) = self.warning().and_then(|note| note.kind.warning()) {
            return (title, theme::GOLD, art::WARNING);
        }
        match (self, self.result().map(|result| result.verdict)) {
            (Self::Done(result), _) if result.is_after_loss => ("Costs a loss", theme::GOLD, art::WARNING),
            (_, Some(Verdict::Beatable)) => ("Beatable", theme::GREEN, art::BEATABLE),
            (_, Some(Verdict::Unbeatable)) => ("Unbeatable", theme::PINK, art::UNBEATABLE),
            (_, Some(Verdict::Undecided)) => ("Undecided", theme::GOLD, art::UNDECIDED),
            (Self::Unplayable, None) => ("Not ready yet", theme::PINK, art::ERROR),
            (_, None) => ("Thinking", theme::LILAC, art::THINKING),
        }
    }
}
