//! A review, made ready for an editor to show.

use fairground_platform::Shared;
use fairground_rules::{
    Playable,
    edit::Edit,
    level::Value,
    session::InputLog,
    solver::{
        difficulty::{Difficulty, MedalScores},
        review::{FindingKind, Medal, MedalCheck, Review, ReviewStep, TightJump},
    },
};
use fairground_ui::{
    draw::{Color, Sprite},
    widgets::{sentence, theme},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::review_text;
use crate::assets::editor::art;

/// What the review has found so far.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ReviewResult {
    /// What is being worked on.
    pub step: ReviewStep,
    /// The worst first.
    pub notes: Vec<Note>,
    /// How the bots fare.
    pub difficulty: Difficulty,
    /// The same in a sentence, once they have all played.
    pub difficulty_in_words: Option<String>,
    /// Whether silver and gold can be had.
    pub medals: Vec<MedalCheck>,
    /// What those might be set to.
    pub fair_medals: Option<MedalScores>,
}

/// One thing that a designer is told.
#[derive(Clone, Serialize, Deserialize)]
pub struct Note {
    /// What sort of thing.
    pub kind: NoteKind,
    /// A sentence.
    pub text: String,
    /// Its place on the level, if it has one.
    pub at: Option<Vec2>,
    /// A run that shows it.
    pub run: Option<Shared<InputLog>>,
}

/// The sorts of note, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum NoteKind {
    Trap,
    UnreachedGoal,
    BeyondEveryBot,
    Medal,
    Losses,
    TightJump,
    Unreached,
}

impl NoteKind {
    /// What the verdict is headed, in place of a plain "Beatable", for a note that takes its tick away.
    pub(super) fn warning(self) -> Option<&'static str> {
        match self {
            Self::Trap => Some("Has a trap"),
            Self::UnreachedGoal => Some("Goal cut off"),
            Self::BeyondEveryBot => Some("Too hard"),
            Self::Medal => Some("Unfair medal"),
            Self::Losses | Self::TightJump | Self::Unreached => None,
        }
    }

    /// Its colour and its shape.
    pub fn style(self) -> (Color, Sprite) {
        match self {
            Self::Trap | Self::UnreachedGoal | Self::BeyondEveryBot | Self::Medal => {
                (theme::GOLD, art::WARNING)
            }
            Self::Losses => (theme::RED, art::GHOST),
            Self::TightJump => (theme::SKY, art::ROUTE),
            Self::Unreached => (theme::PINK, art::UNBEATABLE),
        }
    }
}

impl ReviewResult {
    /// `only_the_prover_wins` says whether the one known win is a search's.
    pub fn of(level: &Playable, review: &Review, unreached: &[Vec2], only_the_prover_wins: bool) -> Self {
        let note =
            |kind: NoteKind, text: &str, at: Option<Vec2>| Note { kind, text: sentence(text), at, run: None };
        let findings = review.findings(level, unreached).into_iter().map(|it| match it.kind {
            FindingKind::Trap(trap) => Note {
                run: Some(Shared::new(review.traps[trap].run.clone())),
                ..note(NoteKind::Trap, &it.text, it.at)
            },
            FindingKind::Medal => note(NoteKind::Medal, &it.text, it.at),
            FindingKind::UnreachedGoal => note(NoteKind::UnreachedGoal, &it.text, it.at),
            FindingKind::Unreached => note(NoteKind::Unreached, &it.text, it.at),
        });
        let (difficulty, mut notes) = (&review.difficulty, Vec::from_iter(findings));
        let words: Option<String> = (review.step > ReviewStep::Difficulty && difficulty.seeds() > 0)
            .then(|| review_text::difficulty(level, difficulty, only_the_prover_wins));
        if let Some(words) = &words {
            notes.extend(
                difficulty.is_beyond_every_bot().then(|| note(NoteKind::BeyondEveryBot, words, None)),
            );
            let hottest = difficulty.losses().hottest().map(|spot| spot.at);
            notes.extend(
                review_text::worst_place(level, difficulty).map(|it| note(NoteKind::Losses, &it, hottest)),
            );
        }
        let jump = |jump: &TightJump| {
            note(NoteKind::TightJump, &review_text::tight_jump(level, jump), Some(jump.at))
        };
        notes.extend(review.tight_jumps.iter().map(jump));
        notes.sort_by_key(|note| note.kind);
        Self {
            step: review.step,
            notes,
            difficulty: difficulty.clone(),
            difficulty_in_words: words.map(|words| sentence(&words)),
            medals: review.medals.clone(),
            fair_medals: review.fair_medals,
        }
    }

    /// The worst note, if it takes the verdict's tick away.
    pub fn warning(&self) -> Option<&Note> {
        self.notes.first().filter(|note| note.kind.warning().is_some())
    }

    /// What is being done, unless it is finished.
    pub fn activity(&self) -> Option<&'static str> {
        match self.step {
            ReviewStep::Traps => Some("Looking for traps."),
            ReviewStep::Difficulty => Some("The bots are playing."),
            ReviewStep::Jumps => Some("Timing the jumps."),
            ReviewStep::Medals => Some("Going for the medals."),
            ReviewStep::Done => None,
        }
    }
}

/// The edits that give a level these medals.
pub fn medal_edits(MedalScores { silver, gold }: MedalScores) -> [Edit; 2] {
    [(Medal::Silver, silver), (Medal::Gold, gold)].map(|(medal, score)| {
        Edit::Setting(medal.setting().name.to_owned(), Some(Value::Number(score.into())))
    })
}
