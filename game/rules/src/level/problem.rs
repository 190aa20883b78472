//! What is wrong with a level, where, and what to do about it.

use std::fmt;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Declaration, Level, medals};
use crate::{geometry::in_bounds, text::quote};

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    /// The level cannot be played.
    Error,
    /// It can, though perhaps not as its author means.
    Warning,
}

/// An alias, since serde would otherwise borrow it from its input.
type FieldName = &'static str;

fn known_field<'de, D: Deserializer<'de>>(deserializer: D) -> Result<FieldName, D::Error> {
    const FIELDS: &[FieldName] = &[
        "game",
        "name",
        "author",
        "description",
        "closing",
        "backdrop",
        "settings",
        "grid",
        "tracks",
        "pieces",
        "words",
        "hints",
        "questions",
    ];
    let name = String::deserialize(deserializer)?;
    FIELDS.iter().copied().find(|field| *field == name).ok_or_else(|| de::Error::unknown_field(&name, FIELDS))
}

/// A part of a level. Indices count from 0 here, and from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Place {
    /// A whole field of the document, such as `grid`.
    TopLevel(#[serde(deserialize_with = "known_field")] FieldName),
    Setting(String),
    Row(usize),
    Cell {
        column: usize,
        row: usize,
    },
    Track(usize),
    TrackPoint {
        track: usize,
        point: usize,
    },
    Span {
        track: usize,
        span: usize,
    },
    Word(usize),
    Question(usize),
    Piece(usize),
    PieceSetting {
        piece: usize,
        name: String,
    },
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TopLevel(name) => write!(out, "`{name}`"),
            Self::Setting(name) => {
                let medal = medals::SETTINGS.iter().find(|medal| medal.name == name);
                write!(out, "{} {}", medal.map_or("setting", |medal| medal.label()), quote(name))
            }
            Self::Row(row) => write!(out, "grid row {}", row + 1),
            Self::Cell { column, row } => write!(out, "grid row {}, column {}", row + 1, column + 1),
            Self::Track(track) => write!(out, "track {}", track + 1),
            Self::TrackPoint { track, point } => write!(out, "track {}, point {}", track + 1, point + 1),
            Self::Span { track, span } => write!(out, "track {}, span {}", track + 1, span + 1),
            Self::Word(word) => write!(out, "word {}", word + 1),
            Self::Question(question) => write!(out, "question {}", question + 1),
            Self::Piece(piece) => write!(out, "piece {}", piece + 1),
            Self::PieceSetting { piece, name } => write!(out, "piece {}, setting {}", piece + 1, quote(name)),
        }
    }
}

/// One finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// Where it is.
    pub place: Place,
    /// What is wrong.
    pub cause: String,
    /// What to do.
    pub remedy: String,
    /// The pixel for an editor to mark, where the place is too large to say.
    pub near: Option<IVec2>,
}

impl Problem {
    /// Where on a level it is, if it is anywhere. The level may have changed since it was found.
    pub fn locate(&self, level: &Level, game: &Declaration) -> Option<Vec2> {
        let cell = |column: usize, row: usize| (Vec2::new(column as f32, row as f32) + 0.5) * game.cell_size;
        let point = |track: usize, point: usize| level.tracks.get(track)?.points.get(point).copied();
        let place = self.near.map(|near| near.as_vec2()).or_else(|| match self.place {
            Place::Row(row) => Some(cell(0, row)),
            Place::Cell { column, row } => Some(cell(column, row)),
            Place::Track(track) => level.tracks.get(track)?.points.last().copied(),
            Place::TrackPoint { track, point: index } => point(track, index),
            Place::Span { track, span } => {
                point(track, level.tracks.get(track)?.spans.get(span)?.from as usize)
            }
            Place::Piece(piece) | Place::PieceSetting { piece, .. } => Some(level.pieces.get(piece)?.at),
            Place::TopLevel(_) | Place::Setting(_) | Place::Word(_) | Place::Question(_) => None,
        });
        place.map(in_bounds)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}; {}", self.place, self.cause, self.remedy)
    }
}

/// All findings about one level, in the order of the document. As an error, it shows the errors, one a line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// Notes something that stops the level from being played.
    pub fn error(&mut self, place: Place, cause: impl Into<String>, remedy: impl Into<String>) {
        self.note(Severity::Error, place, cause.into(), remedy.into());
    }

    /// Notes something that stops nothing.
    pub fn warn(&mut self, place: Place, cause: impl Into<String>, remedy: impl Into<String>) {
        self.note(Severity::Warning, place, cause.into(), remedy.into());
    }

    /// Says just where the latest finding is.
    pub(crate) fn set_position(&mut self, point: Vec2) {
        if let Some(problem) = self.0.last_mut() {
            problem.near = Some(point.as_ivec2());
        }
    }

    /// The findings that stop the level from being played.
    pub fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.0.iter().filter(|problem| problem.severity == Severity::Error)
    }

    /// The cause of the first error, or nothing if there is none.
    pub fn first_cause(&self) -> String {
        self.errors().next().map(|error| error.cause.clone()).unwrap_or_default()
    }

    /// Whether the level cannot be played.
    pub fn has_errors(&self) -> bool {
        self.errors().next().is_some()
    }

    fn note(&mut self, severity: Severity, place: Place, cause: String, remedy: String) {
        self.0.push(Problem { severity, place, cause, remedy, near: None });
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.errors().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}
