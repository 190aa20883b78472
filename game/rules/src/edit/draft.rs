//! A level that is being edited, and its history.

use std::{mem, ops::Deref};

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use super::{Area, Edit, IndexedLevel, Splice};
use crate::{
    geometry::in_bounds,
    level::{Declaration, Level, List, Place, Problem, Problems},
};

/// A level with undo. Edits gather into one gesture until [`Self::finish`] makes that a step of the history.
///
/// It derefs to the level as it stands, which can be queried but not changed.
pub struct Draft {
    current: IndexedLevel,
    /// The reverse of each edit of the gesture that is under way.
    gesture: Vec<Edit>,
    /// The cells that the gesture has painted, whether that changed them or not.
    painted: Vec<Area>,
    /// The grid as it was when the gesture began.
    grid_before: Area,
    history: History,
    changes: Vec<Edit>,
}

/// What a draft can undo and redo. It fits only the level that it was taken from.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    version: u64,
    revision: u64,
}

impl History {
    fn add_step(&mut self, edits: Vec<Edit>) {
        if !edits.is_empty() {
            self.done.push(Step { edits, version: mem::replace(&mut self.version, self.revision) });
            self.undone.clear();
        }
    }
}

/// Edits to apply from last to first, and the version of the level that they lead to.
#[derive(Clone, Serialize, Deserialize)]
struct Step {
    edits: Vec<Edit>,
    version: u64,
}

/// A moment within a gesture. The default is its start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Savepoint {
    edits: usize,
    painted: usize,
}

/// What a gesture has done so far.
pub(super) struct Gesture<'a> {
    /// The reverse of each of its edits.
    pub reverses: &'a [Edit],
    pub painted: &'a [Area],
    pub is_resizing: bool,
}

impl Deref for Draft {
    type Target = IndexedLevel;

    fn deref(&self) -> &IndexedLevel {
        &self.current
    }
}

impl Draft {
    /// Takes any level, however wrong, unless it is past a limit.
    pub(crate) fn checked(level: Level, game: &'static Declaration) -> Result<Self, Problems> {
        let excess = level.size_errors();
        if excess.has_errors() { Err(excess) } else { Ok(Self::of(level, game)) }
    }

    /// What a new level of a game begins as.
    pub fn starter(game: &'static Declaration, name: String) -> Self {
        let mut level = Level { game: game.id.to_owned(), name, ..Level::default() };
        (game.starter)(&mut level);
        Self::of(level, game)
    }

    fn of(level: Level, game: &'static Declaration) -> Self {
        Self {
            current: IndexedLevel::new(level, game),
            gesture: Vec::new(),
            painted: Vec::new(),
            grid_before: Area::default(),
            history: History::default(),
            changes: Vec::new(),
        }
    }

    /// Names this place in the history, so it comes back with an undo. There is none in mid-gesture.
    pub fn version(&self) -> Option<u64> {
        self.gesture.is_empty().then_some(self.history.version)
    }

    /// Rises with every change, an undo included.
    pub fn revision(&self) -> u64 {
        self.history.revision
    }

    /// Every edit applied since the last call, with which to keep a copy of the level in step.
    pub fn take_changes(&mut self) -> Vec<Edit> {
        mem::take(&mut self.changes)
    }

    /// Adds an edit to the gesture. One that changes nothing is not kept.
    pub fn apply(&mut self, edit: Edit) {
        if self.gesture.is_empty() {
            self.grid_before = self.grid_area();
        }
        let reverse = self.current.apply(edit.clone());
        if reverse == edit {
            // 0 equals -0, and is saved differently.
            self.current.apply(reverse);
        } else {
            self.record(edit);
            self.gesture.push(reverse);
        }
    }

    /// The present moment of the gesture.
    pub fn savepoint(&self) -> Savepoint {
        Savepoint { edits: self.gesture.len(), painted: self.painted.len() }
    }

    /// Takes back the gesture's edits since a savepoint. A drag does so at each move, and so keeps only its result.
    pub fn revert(&mut self, savepoint: Savepoint) {
        let edits = self.gesture.split_off(savepoint.edits.min(self.gesture.len()));
        self.painted.truncate(savepoint.painted);
        self.apply_in_reverse(edits);
    }

    /// Ends the gesture, as one step. One that takes the level past a limit is taken back instead.
    pub fn finish(&mut self) -> Result<(), Problem> {
        self.painted.clear();
        let may_have_grown =
            self.gesture.iter().any(|edit| !matches!(edit, Edit::Cells(..) | Edit::Setting(..)));
        if may_have_grown && let Some(excess) = self.level().size_errors().0.pop() {
            self.revert(Savepoint::default());
            return Err(excess);
        }
        self.history.add_step(mem::take(&mut self.gesture));
        Ok(())
    }

    /// The history, with any gesture that is under way as its last step.
    pub fn history(&self) -> History {
        let mut history = self.history.clone();
        history.add_step(self.gesture.clone());
        history
    }

    /// Takes over the history of a draft that had this very level.
    pub fn with_history(self, history: History) -> Self {
        Self { history, ..self }
    }

    /// Whether there is anything to undo.
    pub fn can_undo(&self) -> bool {
        !self.history.done.is_empty() || !self.gesture.is_empty()
    }

    /// Whether there is anything to redo.
    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty() && self.gesture.is_empty()
    }

    /// Takes back the last step. A gesture that is under way is ended first, and so is that step.
    pub fn undo(&mut self) {
        if self.finish().is_ok()
            && let Some(step) = self.history.done.pop()
        {
            let reverse = self.apply_step(step);
            self.history.undone.push(reverse);
        }
    }

    /// Takes again the step that was last undone.
    pub fn redo(&mut self) {
        if self.finish().is_ok()
            && let Some(step) = self.history.undone.pop()
        {
            let reverse = self.apply_step(step);
            self.history.done.push(reverse);
        }
    }

    /// Turns the level into another of the same game.
    pub fn replace_level(&mut self, other: &Level) {
        Edit::between(self.level(), other).into_iter().for_each(|edit| self.apply(edit));
    }

    /// The level, changed so that its run begins as near to a point as its game allows.
    pub fn starting_at(mut self, point: Vec2) -> Level {
        if let Some(start) = self.game().start_tile() {
            let last = (self.grid_area().max - 1).max(IVec2::ZERO);
            self.paint([self.cell_at(point).clamp(IVec2::ZERO, last)], start.symbol);
        }
        let (game, mut level) = (self.game(), self.current.into_level());
        if let Some(start_at) = game.start_at {
            start_at(&mut level, in_bounds(point).round());
        }
        level
    }

    /// If a problem is a whole part that this game has no use for, the edit that removes it.
    pub fn removal_for(&self, problem: &Problem) -> Option<Edit> {
        let (Place::TopLevel(field), game, level) = (&problem.place, self.game(), self.level()) else {
            return None;
        };
        Some(match *field {
            "grid" if game.tiles.is_empty() => Edit::Rows(Splice::between(&level.grid, &[])),
            "tracks" if game.tracks.is_none() => Edit::Tracks(Splice::between(&level.tracks, &[])),
            "words" if game.list != Some(List::Words) => Edit::Words(Splice::between(&level.words, &[])),
            "questions" if game.list != Some(List::Questions) => {
                Edit::Questions(Splice::between(&level.questions, &[]))
            }
            _ => return None,
        })
    }

    /// Where on the level a problem is, if it is anywhere.
    pub fn locate(&self, problem: &Problem) -> Option<Vec2> {
        problem.locate(self.level(), self.game())
    }

    pub(super) fn gesture(&self) -> Gesture<'_> {
        Gesture {
            reverses: &self.gesture,
            painted: &self.painted,
            is_resizing: !self.gesture.is_empty() && self.grid_area() != self.grid_before,
        }
    }

    pub(super) fn note_painted(&mut self, area: Area) {
        self.painted.extend((!area.is_empty()).then_some(area));
    }

    fn apply_step(&mut self, Step { edits, version }: Step) -> Step {
        Step {
            edits: self.apply_in_reverse(edits),
            version: mem::replace(&mut self.history.version, version),
        }
    }

    fn apply_in_reverse(&mut self, edits: Vec<Edit>) -> Vec<Edit> {
        let apply = |edit: Edit| {
            let reverse = self.current.apply(edit.clone());
            self.record(edit);
            reverse
        };
        edits.into_iter().rev().map(apply).collect()
    }

    fn record(&mut self, edit: Edit) {
        self.history.revision += 1;
        self.changes.push(edit);
    }
}
