//! The level that is being edited, and what is selected in it.

use std::collections::BTreeMap;

use fairground_rules::{
    edit::{Area, Draft, Edit, Owner, Part, Savepoint, Selection, Splice, Symmetry},
    geometry::Rect,
    level::{Backdrop, List, Piece, PieceKind, Problem, Question, Setting, Settings, Value},
};
use fairground_views::{api::Stall, decorations, stalls};
use glam::Vec2;

use super::{Brush, RemovedStamps};
use crate::editor::{guides::tunable_tiles, layout::FINGERTIP};

/// A piece's path that ends within this many pixels of its start is closed.
pub(in crate::editor) const LOOP_RADIUS: f32 = 30.0;
/// Field pixels from a point's handle within which it is picked.
const PICK_RADIUS: f32 = 11.0;
const FINGER_PICK_RADIUS: f32 = FINGERTIP / 2.0;

/// What the inspector shows while no piece is selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum InspectorPage {
    Review,
    Settings,
    Words,
    Backdrop,
}

pub(in crate::editor) struct Model {
    pub draft: Draft,
    pub selection: Selection,
    pub removed_stamps: RemovedStamps,
    pub page: InspectorPage,
    /// Whether the inspector offers a prop's shapes, and not its settings.
    pub is_choosing_prop: bool,
    pub stall: &'static Stall,
    /// Whether the game has anything to draw, and not just lists and settings.
    pub has_viewport: bool,
    /// Whether things are picked by a finger, which is less exact than a mouse.
    pub is_touched: bool,
    /// How far everything has been moved by adding cells at the left or the top.
    pub origin: Vec2,
    /// Of mirror mode.
    pub symmetry: Symmetry,
    /// While a gesture's mirror images are on show, how things were without them.
    unmirrored: Option<(Savepoint, Selection)>,
    /// The origin at each version of the draft, for an undo to go back to.
    past_origins: BTreeMap<u64, Vec2>,
    /// For each version at which cells were selected.
    past_selections: BTreeMap<u64, Selection>,
}

impl Model {
    pub fn new(draft: Draft) -> Self {
        Self {
            selection: Selection::default(),
            removed_stamps: RemovedStamps::default(),
            page: InspectorPage::Settings,
            is_choosing_prop: true,
            stall: stalls::of_game(draft.game()),
            has_viewport: !Brush::all(draft.game()).is_empty(),
            is_touched: false,
            origin: Vec2::ZERO,
            symmetry: Symmetry::Off,
            unmirrored: None,
            past_origins: draft.version().map(|version| (version, Vec2::ZERO)).into_iter().collect(),
            past_selections: BTreeMap::new(),
            draft,
        }
    }

    /// Ends a step of the history. One that passes a limit is taken back.
    pub fn end_step(&mut self) -> Result<(), Problem> {
        self.show_mirror_images();
        self.unmirrored = None;
        let result = self.draft.finish();
        if !self.draft.is_valid_selection(&self.selection) {
            self.deselect();
        }
        if let Some(version) = self.draft.version() {
            self.origin = *self.past_origins.entry(version).or_insert(self.origin);
            match self.selection.cells {
                Some(_) => self.past_selections.insert(version, self.selection.clone()),
                None => self.past_selections.remove(&version),
            };
        }
        result
    }

    /// Takes back all that has been done since the last step ended.
    pub fn cancel_step(&mut self) {
        self.unmirrored = None;
        self.draft.revert(Savepoint::default());
    }

    /// Adds those of the step so far, in mirror mode.
    pub fn show_mirror_images(&mut self) {
        if self.symmetry != Symmetry::Off && self.unmirrored.is_none() {
            self.unmirrored = Some((self.draft.savepoint(), self.selection.clone()));
            self.draft.mirror_gesture(self.symmetry, &mut self.selection);
        }
    }

    /// Takes them back, so that a tool finds the level as it left it.
    pub fn hide_mirror_images(&mut self) {
        if let Some((savepoint, selection)) = self.unmirrored.take() {
            self.draft.revert(savepoint);
            self.selection = selection;
        }
    }

    /// Makes the grid cover an area that a grid may.
    pub fn resize(&mut self, area: Area) {
        self.draft.resize(area);
        self.origin -= self.draft.pixels(area).min;
        self.deselect();
    }

    /// Whether any selected tile could be a piece with settings of its own.
    pub fn has_tunable_tiles(&self) -> bool {
        tunable_tiles(&self.draft, &self.selection).next().is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.draft.can_undo() || self.removed_stamps.is_last_step(&self.draft)
    }

    pub fn undo(&mut self) {
        if self.removed_stamps.is_last_step(&self.draft) {
            return self.removed_stamps.undo();
        }
        self.draft.undo();
        self.restore_selection();
    }

    pub fn redo(&mut self) {
        self.draft.redo();
        self.restore_selection();
    }

    /// Selects the cells that were selected at this version, floating above what they covered then.
    fn restore_selection(&mut self) {
        match self.draft.version().and_then(|version| self.past_selections.get(&version)) {
            Some(selection) => self.selection = selection.clone(),
            None if self.selection.cells.is_some() => self.deselect(),
            None => {}
        }
    }

    pub fn deselect(&mut self) {
        self.selection = Selection::default();
    }

    /// What lies under a place on the level, at a camera's zoom.
    pub fn pick(&self, at: Vec2, zoom: f32) -> Option<(Owner, Part)> {
        let radius = if self.is_touched { FINGER_PICK_RADIUS } else { PICK_RADIUS };
        self.draft.pick(at, radius / zoom, &self.selection)
    }

    /// The topmost decoration that covers a place. Only Select goes by this, so that the level can be drawn beneath one.
    pub fn decoration_at(&self, at: Vec2) -> Option<(Owner, Part)> {
        let near = self.draft.pieces_near(Rect::around(at, 0.0, 0.0).grown(decorations::REACH));
        let covers = |&index: &usize| decorations::covers(&self.draft.level().pieces[index], at);
        near.into_iter().filter(covers).max().map(|index| (Owner::Piece(index), Part::Whole))
    }

    pub fn piece_kind(&self, owner: Owner) -> Option<&'static PieceKind> {
        let Owner::Piece(piece) = owner else { return None };
        self.draft.game().piece(&self.draft.level().pieces[piece].kind)
    }

    /// Whether a place is on a piece itself, and not just on its path.
    pub fn is_on_piece(&self, owner: Owner, at: Vec2) -> bool {
        let foot = self.piece_kind(owner).map_or(Vec2::ZERO, |kind| self.draft.game().foot_offset(kind.name));
        !self.draft.is_only_a_path(owner) && self.draft.points(owner)[0].distance(at + foot) <= LOOP_RADIUS
    }

    /// The path whose last point is all that is selected. The next click adds to it.
    pub fn open_path(&self) -> Option<Owner> {
        let &(owner, part) = self.selection.parts.first().filter(|_| self.selection.parts.len() == 1)?;
        (part == Part::Point(self.draft.points(owner).len().checked_sub(1)?)).then_some(owner)
    }

    /// How many words or questions there are.
    pub fn item_count(&self) -> usize {
        match self.draft.game().list {
            Some(List::Words) => self.draft.level().words.len(),
            Some(List::Questions) => self.draft.level().questions.len(),
            None => 0,
        }
    }

    pub fn has_word_list(&self) -> bool {
        self.draft.game().list == Some(List::Words)
    }

    pub fn change_question(&mut self, index: usize, change: impl FnOnce(&mut Question)) {
        let mut question = self.draft.level().questions[index].clone();
        change(&mut question);
        self.draft.apply(Edit::Questions(Splice::replace(index, question)));
    }

    /// The first of the selected pieces, if they are all of one kind. The inspector then shows their settings.
    pub fn inspected_piece(&self) -> Option<&Piece> {
        let piece = |part: &(Owner, _)| {
            if let Owner::Piece(piece) = part.0 { self.draft.level().pieces.get(piece) } else { None }
        };
        let first = piece(self.selection.parts.first()?)?;
        let is_alike = |part| piece(part).is_some_and(|piece| piece.kind == first.kind);
        self.selection.parts.iter().all(is_alike).then_some(first)
    }

    /// The backdrop, if the inspector shows its settings.
    pub fn inspected_backdrop(&self) -> Option<&Backdrop> {
        let is_shown = self.page == InspectorPage::Backdrop && self.inspected_piece().is_none();
        self.draft.level().backdrop.as_ref().filter(|_| is_shown)
    }

    /// The settings of the inspected pieces or backdrop, or else of the level.
    pub fn settings(&self) -> Vec<&'static Setting> {
        match self.inspected_piece() {
            Some(piece) => {
                self.draft.game().piece(&piece.kind).into_iter().flat_map(|kind| kind.settings).collect()
            }
            None if self.inspected_backdrop().is_some() => Backdrop::SETTINGS.iter().collect(),
            None => self.draft.game().all_settings().collect(),
        }
    }

    /// The values that those have been given.
    pub fn setting_values(&self) -> &Settings {
        let others =
            self.inspected_backdrop().map_or(&self.draft.level().settings, |backdrop| &backdrop.settings);
        self.inspected_piece().map_or(others, |piece| &piece.settings)
    }

    pub fn setting(&self, name: &str) -> Option<&'static Setting> {
        self.settings().into_iter().find(|setting| setting.name == name)
    }

    /// A value that is the default is left out of the file.
    pub fn set_setting(&mut self, name: &str, value: Option<Value>) {
        let value =
            value.filter(|value| self.setting(name).is_none_or(|setting| setting.default_value() != *value));
        if let Some(mut backdrop) = self.inspected_backdrop().cloned() {
            backdrop.settings.replace(name, value);
            return self.draft.apply(Edit::Backdrop(Some(backdrop)));
        } else if self.inspected_piece().is_none() {
            return self.draft.apply(Edit::Setting(name.to_owned(), value));
        }
        for piece in self.selected_pieces() {
            self.draft.change_piece(piece, |piece| drop(piece.settings.replace(name, value.clone())));
        }
    }

    pub fn selected_pieces(&self) -> Vec<usize> {
        let index = |owner: Owner| if let Owner::Piece(piece) = owner { Some(piece) } else { None };
        self.selection.by_owner().into_keys().filter_map(index).collect()
    }
}
