//! Editing a level. Every change is an [`Edit`], which holds only what differs and gives back its own reverse.
//!
//! A [`Draft`] applies edits and keeps their history. Its tools, one file for each part of a level, only make edits.

mod cell_area;
mod clipboard;
mod curve_fit;
mod draft;
mod floating_selection;
mod grid_tools;
mod ground;
mod indexed_level;
mod mirror_mode;
mod overview;
mod path_section;
mod path_tools;
mod picking;
mod selection;
mod selection_tools;
mod snap;
mod track_spans;
mod transform;
mod word_tools;

use std::mem;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use cell_area::{Area, line};
pub use clipboard::Pasted;
pub use curve_fit::fit_curve;
pub use draft::{Draft, History, Savepoint};
pub use floating_selection::Floating;
pub use grid_tools::Block;
pub use indexed_level::IndexedLevel;
pub use mirror_mode::Symmetry;
pub use overview::Overview;
pub use path_section::{Owner, Section};
pub use picking::{PathHandle, Picker};
pub use selection::{Part, Selection};
pub use snap::{snap, snap_place, snap_step, snap_to_pixel};
pub use track_spans::{remap_spans, span_between, uncovered_parts};
pub use transform::Transform;

use crate::level::{Backdrop, Level, Piece, Question, Span, Track, Value};

/// One change to a level. Its indices must exist in the level that it is applied to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Gives the level this name.
    Name(String),
    /// Gives the level this author.
    Author(String),
    /// Gives the level this description.
    Description(String),
    /// Gives the level this closing message.
    Closing(String),
    /// Gives the level this backdrop, or its game's own.
    Backdrop(Option<Backdrop>),
    /// Gives a setting a value, or with none, leaves it to its default.
    Setting(String, Option<Value>),
    /// Changes whole rows of the grid.
    Rows(Splice<String>),
    /// Changes cells of the row with this index.
    Cells(usize, Splice<char>),
    /// Changes whole tracks.
    Tracks(Splice<Track>),
    /// Changes points of the track with this index.
    Points(usize, Splice<Vec2>),
    /// Changes spans of the track with this index.
    Spans(usize, Splice<Span>),
    /// Changes pieces.
    Pieces(Splice<Piece>),
    /// Changes words.
    Words(Splice<String>),
    /// Gives a word a hint, or none.
    Hint(String, Option<String>),
    /// Changes questions.
    Questions(Splice<Question>),
}

impl Edit {
    /// What turns one level into another of the same game. It copies only what differs.
    pub fn between(before: &Level, after: &Level) -> Vec<Self> {
        let mut edits: Vec<Self> = [
            (before.name != after.name).then(|| Self::Name(after.name.clone())),
            (before.author != after.author).then(|| Self::Author(after.author.clone())),
            (before.description != after.description).then(|| Self::Description(after.description.clone())),
            (before.closing != after.closing).then(|| Self::Closing(after.closing.clone())),
            (before.backdrop != after.backdrop).then(|| Self::Backdrop(after.backdrop.clone())),
            Splice::between(&before.grid, &after.grid).if_any().map(Self::Rows),
            Splice::between(&before.tracks, &after.tracks).if_any().map(Self::Tracks),
            Splice::between(&before.pieces, &after.pieces).if_any().map(Self::Pieces),
            Splice::between(&before.words, &after.words).if_any().map(Self::Words),
            Splice::between(&before.questions, &after.questions).if_any().map(Self::Questions),
        ]
        .into_iter()
        .flatten()
        .collect();
        let (old, new) = (&before.settings.0, &after.settings.0);
        let names = old.keys().chain(new.keys()).filter(|&name| old.get(name) != new.get(name));
        edits.extend(names.map(|name| Self::Setting(name.clone(), new.get(name).cloned())));
        let (old, new) = (&before.hints, &after.hints);
        let words = old.keys().chain(new.keys()).filter(|&word| old.get(word) != new.get(word));
        edits.extend(words.map(|word| Self::Hint(word.clone(), new.get(word).cloned())));
        edits
    }

    /// Changes the level, and gives the edit that changes it back.
    pub fn apply(self, level: &mut Level) -> Self {
        match self {
            Self::Name(name) => Self::Name(mem::replace(&mut level.name, name)),
            Self::Author(text) => Self::Author(mem::replace(&mut level.author, text)),
            Self::Description(text) => Self::Description(mem::replace(&mut level.description, text)),
            Self::Closing(text) => Self::Closing(mem::replace(&mut level.closing, text)),
            Self::Backdrop(backdrop) => Self::Backdrop(mem::replace(&mut level.backdrop, backdrop)),
            Self::Setting(name, value) => {
                let before = level.settings.replace(&name, value);
                Self::Setting(name, before)
            }
            Self::Rows(splice) => Self::Rows(splice.apply(&mut level.grid)),
            Self::Cells(row, splice) => Self::Cells(row, splice.apply_to_text(&mut level.grid[row])),
            Self::Tracks(splice) => Self::Tracks(splice.apply(&mut level.tracks)),
            Self::Points(track, splice) => Self::Points(track, splice.apply(&mut level.tracks[track].points)),
            Self::Spans(track, splice) => Self::Spans(track, splice.apply(&mut level.tracks[track].spans)),
            Self::Pieces(splice) => Self::Pieces(splice.apply(&mut level.pieces)),
            Self::Words(splice) => Self::Words(splice.apply(&mut level.words)),
            Self::Hint(word, hint) => {
                let before = match hint {
                    Some(hint) => level.hints.insert(word.clone(), hint),
                    None => level.hints.remove(&word),
                };
                Self::Hint(word, before)
            }
            Self::Questions(splice) => Self::Questions(splice.apply(&mut level.questions)),
        }
    }
}

/// A run of items in a list, replaced by others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splice<T> {
    /// Where the run begins.
    pub at: usize,
    /// How many items go.
    pub removed: usize,
    /// What takes their place.
    pub added: Vec<T>,
}

impl<T> Splice<T> {
    /// Adds items before the one at `at`.
    pub fn insert(at: usize, added: impl IntoIterator<Item = T>) -> Self {
        Self { at, removed: 0, added: added.into_iter().collect() }
    }

    /// Takes one item out.
    pub fn remove(at: usize) -> Self {
        Self { at, removed: 1, added: Vec::new() }
    }

    /// Puts one item in the place of another.
    pub fn replace(at: usize, item: T) -> Self {
        Self { at, removed: 1, added: vec![item] }
    }

    fn if_any(self) -> Option<Self> {
        (self.removed > 0 || !self.added.is_empty()).then_some(self)
    }

    fn apply(self, list: &mut Vec<T>) -> Self {
        let Self { at, removed, added } = self;
        Self { at, removed: added.len(), added: list.splice(at..at + removed, added).collect() }
    }
}

impl<T: Clone + PartialEq> Splice<T> {
    /// Moves one item of a list to another index.
    pub fn reorder(list: &[T], from: usize, to: usize) -> Self {
        let at = from.min(to);
        let mut added = list[at..=from.max(to)].to_vec();
        if from < to {
            added.rotate_left(1)
        } else {
            added.rotate_right(1)
        }
        Self { at, removed: added.len(), added }
    }

    /// What turns one list into another, less all that they begin and end with alike.
    pub fn between(before: &[T], after: &[T]) -> Self {
        let at = before.iter().zip(after).take_while(|(old, new)| old == new).count();
        let from_the_end = before[at..].iter().rev().zip(after[at..].iter().rev());
        let kept = from_the_end.take_while(|(old, new)| old == new).count();
        Self { at, removed: before.len() - at - kept, added: after[at..after.len() - kept].to_vec() }
    }
}

impl Splice<char> {
    fn apply_to_text(self, text: &mut String) -> Self {
        let start = grid_tools::byte_of(text, self.at);
        let run = start..start + grid_tools::byte_of(&text[start..], self.removed);
        let before: Vec<char> = text[run.clone()].chars().collect();
        text.replace_range(run, &String::from_iter(&self.added));
        Self { at: self.at, removed: self.added.len(), added: before }
    }
}
