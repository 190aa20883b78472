//! What a key or a button does to a level, in one step of the history.

use std::{collections::BTreeSet, mem};

use fairground_rules::{
    edit::{self, Draft, Edit, Owner, Part, Selection, Splice, Symmetry, Transform},
    geometry::Rect,
    level::{List, PictureName, Place, Problem, decorations::Prop},
};
use glam::Vec2;

use super::{Focus, Layer, LevelEditor, TileMode, Tool};

/// Something to do to the level in view.
#[derive(Clone, Debug, PartialEq)]
pub enum EditCommand {
    /// Takes up a tool.
    Choose(Tool),
    /// Changes how tiles are applied.
    SetTileMode(TileMode),
    /// Changes which sides follow what the mouse does.
    SetSymmetry(Symmetry),
    /// Flips the selection, or gives it a quarter turn.
    Transform(Transform),
    /// Makes the selected paths run the other way.
    Reverse,
    /// Turns the selected tiles into pieces, which have settings of their own.
    TilesToPieces,
    /// Goes back to the first tool, or from that to the level's own fields.
    Escape,
    /// Takes back a step.
    Undo,
    /// Takes it again.
    Redo,
    /// Removes what is selected, or else the word, question or backdrop that is in focus.
    Delete,
    /// The same for all that a copy takes, which is the whole of a path.
    DeleteCopied,
    /// Selects all that can be changed.
    SelectAll,
    /// Selects a track or a piece, and brings it into view.
    Select(Owner),
    /// Moves the selection by a step in this direction.
    Nudge(Vec2),
    /// Fits all of the level in the viewport.
    ShowAll,
    /// Selects what a problem is about.
    ShowProblem(Problem),
    /// Shows this in the inspector.
    Focus(Focus),
    /// Moves the word or question that is in focus by so many places.
    MoveItem(isize),
    /// Lists a layer's contents, or stops doing so.
    OpenLayer(Layer),
    /// Hides a layer, or shows it.
    ToggleHidden(Layer),
    /// Locks a layer, or unlocks it.
    ToggleLocked(Layer),
    /// Puts a picture behind the play.
    SetBackdrop(PictureName),
    /// Puts a picture at a place on the level. In a list, it goes to the question in focus, or else behind the play.
    PlacePicture(PictureName, Vec2),
    /// Puts a prop at a place on the level.
    PlaceProp(Prop, Vec2),
    /// Adds a wave after the last of this track.
    AddWave(usize),
}

impl LevelEditor {
    /// Ends any gesture, and carries out a command.
    pub fn execute(&mut self, command: EditCommand) {
        self.finish();
        match command {
            EditCommand::Choose(tool) => self.tool = tool,
            EditCommand::SetTileMode(mode) => {
                self.tile_mode = mode;
                if !matches!(self.tool, Tool::Tile(_)) {
                    self.tool = self.draft.game().tiles.get(1).map_or(self.tool, Tool::Tile);
                }
            }
            EditCommand::SetSymmetry(symmetry) => self.symmetry = symmetry,
            EditCommand::Transform(transform) => match self.draft.transform(&self.selection, transform) {
                Some(selection) => self.selection = selection,
                None => self.notice = Some("It would not fit on the map that way.".to_owned()),
            },
            EditCommand::Reverse => {
                let owners = self.selection.by_owner().into_keys();
                self.selection.parts = owners.map(|owner| (owner, Part::Whole)).collect();
                self.selection.parts.iter().for_each(|part| self.draft.reverse(part.0));
            }
            EditCommand::TilesToPieces => {
                if let Some(cells) = self.selection.cells.filter(|_| self.check_editable(Layer::Pieces)) {
                    let pieces = self.draft.tiles_to_pieces(cells);
                    self.select(pieces);
                }
            }
            EditCommand::Escape if self.tool == Tool::Move => self.select(Selection::default()),
            EditCommand::Escape => self.tool = Tool::Move,
            EditCommand::Undo if self.removed_stamps.is_last_step(&self.draft) => self.removed_stamps.undo(),
            EditCommand::Undo => self.step_history(Draft::undo),
            EditCommand::Redo => self.step_history(Draft::redo),
            EditCommand::Delete => self.delete(),
            EditCommand::DeleteCopied => {
                self.selection.parts =
                    self.selection.parts.iter().map(|part| (part.0, Part::Whole)).collect();
                self.delete();
            }
            EditCommand::SelectAll => self.select_editable(self.draft.select_all()),
            EditCommand::Select(owner) => {
                if self.check_editable(Layer::of(owner, self.draft.level())) {
                    self.select(Selection::of(owner, Part::Whole));
                }
                self.draft.points(owner).first().into_iter().for_each(|&at| self.camera.reveal(at));
            }
            EditCommand::Nudge(direction) => {
                let game = self.draft.game();
                let step = match self.selection.cells {
                    Some(_) => game.cell_size,
                    None if game.tiles.is_empty() => 1.0,
                    None => edit::snap_step(game),
                };
                self.selection = self.draft.shift(&self.selection, direction * step);
            }
            EditCommand::ShowAll => {
                let things = self.draft.bounds(&self.draft.select_all()).into_iter().flat_map(Rect::corners);
                self.camera
                    .frame(Rect::enclosing(things.chain(self.draft.extent().corners())).unwrap_or_default());
            }
            EditCommand::ShowProblem(problem) => self.show_problem(&problem),
            EditCommand::Focus(focus) => (self.selection, self.focus) = (Selection::default(), focus),
            EditCommand::MoveItem(places) => self.move_item(places),
            EditCommand::OpenLayer(layer) => {
                self.layers.open = (self.layers.open != Some(layer)).then_some(layer);
                if layer == Layer::Backdrop {
                    (self.selection, self.focus) = (Selection::default(), Focus::Backdrop);
                }
            }
            EditCommand::ToggleHidden(layer) => {
                toggle(&mut self.layers.hidden, layer);
                self.select_editable(self.selection.clone());
            }
            EditCommand::ToggleLocked(layer) => {
                toggle(&mut self.layers.locked, layer);
                self.select_editable(self.selection.clone());
            }
            EditCommand::SetBackdrop(picture) => self.set_backdrop(picture),
            EditCommand::PlacePicture(picture, at) => self.place_picture(picture, at),
            EditCommand::PlaceProp(prop, at) => self.place_prop(prop, at),
            EditCommand::AddWave(track) => self.add_wave(track),
        }
        self.finish();
    }

    fn select_editable(&mut self, selection: Selection) {
        self.select(self.layers.editable_part(selection, self.draft.level()));
    }

    /// Cells that float remember what they covered, which another version of the level does not have.
    fn step_history(&mut self, step: fn(&mut Draft)) {
        step(&mut self.draft);
        (self.selection.cells, self.selection.floating) = (None, None);
    }

    fn delete(&mut self) {
        let level = self.draft.level();
        match (self.focus, self.draft.game().list) {
            _ if !self.selection.is_empty() => self.draft.delete(&mem::take(&mut self.selection)),
            (Focus::Item(item), Some(List::Words)) if item < level.words.len() => {
                self.draft.replace_word(item, None)
            }
            (Focus::Item(item), Some(List::Questions)) if item < level.questions.len() => {
                self.draft.apply(Edit::Questions(Splice::remove(item)))
            }
            (Focus::Backdrop, _) if self.layers.is_editable(Layer::Backdrop) => {
                self.draft.apply(Edit::Backdrop(None))
            }
            _ => {}
        }
    }

    fn move_item(&mut self, places: isize) {
        let Focus::Item(from) = self.focus else { return };
        let Some(to) = from.checked_add_signed(places).filter(|&to| to.max(from) < self.item_count()) else {
            return;
        };
        let level = self.draft.level();
        self.draft.apply(match self.draft.game().list {
            Some(List::Words) if from.max(to) < level.words.len() => {
                Edit::Words(Splice::reorder(&level.words, from, to))
            }
            _ if from.max(to) < level.questions.len() => {
                Edit::Questions(Splice::reorder(&level.questions, from, to))
            }
            _ => return,
        });
        self.focus = Focus::Item(to);
    }

    fn show_problem(&mut self, problem: &Problem) {
        let selection = match problem.place {
            Place::Piece(piece) | Place::PieceSetting { piece, .. } => {
                Selection::of(Owner::Piece(piece), Part::Whole)
            }
            Place::TrackPoint { track, point } => Selection::of(Owner::Track(track), Part::Point(point)),
            Place::Span { track, span } => Selection::of(Owner::Track(track), Part::Span(span)),
            Place::Track(track) => Selection::of(Owner::Track(track), Part::Whole),
            _ => Selection::default(),
        };
        // The list may be a moment older than the level.
        if self.draft.is_valid_selection(&selection) {
            self.select_editable(selection);
            self.draft.locate(problem).into_iter().for_each(|at| self.camera.reveal(at));
        }
        match problem.place {
            Place::Word(item) | Place::Question(item) => self.focus = Focus::Item(item),
            Place::TopLevel("backdrop") => self.focus = Focus::Backdrop,
            _ => {}
        }
    }
}

fn toggle(layers: &mut BTreeSet<Layer>, layer: Layer) {
    if !layers.remove(&layer) {
        layers.insert(layer);
    }
}
