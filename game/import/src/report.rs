//! What an import tells its user.

use std::fmt;

use fairground_rules::{
    level::{Problems, Severity},
    text::SyntaxError,
};
use serde::{Deserialize, Serialize};

const MOST_REASONS: usize = 20;

/// Why nothing was imported: the place, if there is one, the cause and the remedy.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self(message)
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Self {
        Self(message.to_owned())
    }
}

impl From<SyntaxError> for Refusal {
    fn from(error: SyntaxError) -> Self {
        Self(error.to_string())
    }
}

/// What became of something, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum NoteKind {
    /// It stops the level from being played.
    Error,
    /// It is in the file, and not in the level.
    LeftOut,
    /// It is worth a second look.
    Warning,
    /// It is in the level, and not in the file.
    Added,
    /// It is in both.
    Mapped,
}

impl fmt::Display for NoteKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Error => "error",
            Self::LeftOut => "left out",
            Self::Warning => "warning",
            Self::Added => "added",
            Self::Mapped => "mapped",
        })
    }
}

/// One line of a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// What became of it.
    pub kind: NoteKind,
    /// The place in the file, and what is there.
    pub text: String,
}

/// All that there is to say about one import. It is shown a note to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report(pub Vec<Note>);

impl Report {
    /// How many notes are of a kind.
    pub fn count(&self, kind: NoteKind) -> usize {
        self.0.iter().filter(|note| note.kind == kind).count()
    }

    pub(crate) fn add(&mut self, kind: NoteKind, text: impl Into<String>) {
        self.0.push(Note { kind, text: text.into() });
    }

    /// A refusal that gives, as its reasons, the first things that were left out.
    pub(crate) fn refusal(&self, cause: &str) -> Refusal {
        let reasons = self.0.iter().filter(|note| note.kind == NoteKind::LeftOut).take(MOST_REASONS);
        reasons.fold(cause.to_owned(), |message, note| format!("{message}\n  {}", note.text)).into()
    }

    pub(crate) fn add_problems(&mut self, problems: &Problems) {
        for problem in &problems.0 {
            let is_error = problem.severity == Severity::Error;
            self.add(if is_error { NoteKind::Error } else { NoteKind::Warning }, problem.to_string());
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|note| writeln!(out, "{}: {}", note.kind, note.text))
    }
}

/// Such as `1 row` and `2 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
