//! What a press on the level begins, tool by tool.

use fairground_rules::edit::{Owner, Part, Selection};
use fairground_ui::input::{Action, MouseButton};
use glam::Vec2;

use super::Gesture;
use crate::{
    context::Context,
    data::editor::sound,
    editor::{Brush, Editor, Tool},
};

/// Field pixels from a point's handle within which it is taken.
const HANDLE_REACH: f32 = 11.0;
/// Field pixels from a track within which a span is drawn on it.
const TRACK_REACH: f32 = 40.0;
/// Places within this many legs of each other are on the same branch of a crossing.
const SAME_BRANCH_LEGS: f32 = 1.5;

impl Editor {
    pub(super) fn press(&mut self, click: MouseButton, at: Vec2, context: &mut Context) {
        let tool = match click {
            MouseButton::Primary if !context.ui.input.is_held(Action::Primary) => self.tool,
            MouseButton::Primary | MouseButton::Middle => Tool::Hand,
            MouseButton::Secondary => Tool::Erase,
        };
        let symbol = self.brush().and_then(Brush::symbol);
        if tool == Tool::Erase || (symbol.is_some() && (tool == Tool::Draw || tool.is_for_tiles())) {
            self.selection = Selection::default();
        }
        self.gesture = match (tool, symbol) {
            (Tool::Hand, _) => Some(Gesture::Pan { held: at }),
            (Tool::Erase, _) => Some(self.begin_erasing(at, context)),
            (Tool::Select, _) => Some(self.begin_selecting(at, context.ui.input.is_shift_held)),
            (Tool::Route, _) => self.begin_route(at),
            (Tool::Draw, Some(symbol)) => Some(self.paint_along(at, at, symbol, context)),
            (Tool::Draw, None) => self.begin_drawing(at, context),
            (Tool::Line | Tool::Rectangle, Some(symbol)) => {
                Some(Gesture::Shape { from: self.draft.cell_at(at), symbol })
            }
            _ => None,
        };
        match (tool, symbol) {
            (Tool::Fill, Some(symbol)) => {
                self.draft.fill(self.draft.cell_at(at), symbol);
                context.ui.audio.play(&sound::PUT);
                self.end_step(context);
            }
            (Tool::Pick, _) => self.pick_brush(at),
            (Tool::PlayHere, _) => {
                self.tool = Tool::Draw;
                self.play(Some(at), context);
            }
            _ => {}
        }
    }

    /// What lies under a place on the level.
    pub(in crate::editor) fn hit(&self, at: Vec2) -> Option<(Owner, Part)> {
        self.draft.pick(at, HANDLE_REACH / self.camera.zoom, &self.selection)
    }

    /// Where a span that has come as far as `last` now ends. At a crossing, it keeps to its own branch.
    pub(super) fn span_end(&self, at: Vec2, track: usize, last: f32) -> f32 {
        let within = |legs: f32| {
            let counts =
                |owner: Owner, place: f32| owner == Owner::Track(track) && (place - last).abs() <= legs;
            self.draft.place_near(at, TRACK_REACH / self.camera.zoom, counts)
        };
        within(SAME_BRANCH_LEGS).or_else(|| within(f32::INFINITY)).map_or(last, |(_, place)| place)
    }

    /// Takes hold of a part, and of all else that is selected with it.
    pub(super) fn take_hold(&mut self, (owner, part): (Owner, Part), from: Vec2) -> Gesture {
        if !self.selection.parts.contains(&(owner, part)) {
            self.selection = Selection::of(owner, part);
        }
        let point = if let Part::Point(point) = part { point } else { 0 };
        self.hold_selection(from, self.draft.points(owner).get(point).copied().unwrap_or(from))
    }

    fn hold_selection(&self, from: Vec2, anchor: Vec2) -> Gesture {
        Gesture::Move { from, anchor, held: self.selection.clone(), mark: self.draft.savepoint() }
    }

    fn begin_selecting(&mut self, at: Vec2, is_adding: bool) -> Gesture {
        let is_on_cells = self.selection.cells.is_some_and(|cells| cells.contains(self.draft.cell_at(at)));
        match self.hit(at) {
            Some(part) if is_adding => {
                if !self.selection.parts.remove(&part) {
                    self.selection.parts.insert(part);
                }
                Gesture::Wait
            }
            _ if is_on_cells && !is_adding => self.hold_selection(at, at),
            // In a crowd, a press on a point of a selected path means the crowd.
            Some((owner, _))
                if self.selection.parts.len() > 1 && self.selection.parts.contains(&(owner, Part::Whole)) =>
            {
                self.take_hold((owner, Part::Whole), at)
            }
            Some(part) => self.take_hold(part, at),
            None => Gesture::Box {
                from: at,
                kept: if is_adding { self.selection.clone() } else { Selection::default() },
            },
        }
    }

    fn begin_erasing(&mut self, at: Vec2, context: &mut Context) -> Gesture {
        match self.hit(at) {
            Some((owner, part)) => {
                self.draft.delete(&Selection::of(owner, part));
                context.ui.audio.play(&sound::RUB);
                Gesture::Erase { last: at }
            }
            None if self.draft.grid_area().is_empty() => Gesture::Erase { last: at },
            None => self.paint_along(at, at, self.draft.empty_symbol(), context),
        }
    }

    fn begin_drawing(&mut self, at: Vec2, context: &mut Context) -> Option<Gesture> {
        let brush = self.brush()?;
        match (brush, self.hit(at)) {
            (Brush::Span(kind), _) => {
                self.selection = Selection::default();
                let is_track = |owner: Owner, _| matches!(owner, Owner::Track(_));
                let (Owner::Track(track), from) =
                    self.draft.place_near(at, TRACK_REACH / self.camera.zoom, is_track)?
                else {
                    return None;
                };
                Some(Gesture::Span { track, from, to: from, kind: kind.name })
            }
            (_, Some((owner, Part::Point(0)))) if self.open_end() == Some(owner) && self.can_close(owner) => {
                Some(Gesture::Close { owner, from: at })
            }
            (_, Some(handle @ (_, Part::Point(_)))) => Some(self.take_hold(handle, at)),
            _ if brush.is_path() => Some(self.begin_path(brush, at)),
            (_, Some(part @ (owner, _))) if self.is_standing_at(owner, at) => Some(self.take_hold(part, at)),
            _ => {
                let last = self.snapped(at);
                self.place_piece(last, false, context);
                Some(Gesture::Scatter { last })
            }
        }
    }

    /// Whether a place is on a piece itself, and not just on its path.
    pub(super) fn is_standing_at(&self, owner: Owner, at: Vec2) -> bool {
        !self.draft.is_only_a_path(owner)
            && self.draft.points(owner)[0].distance(at) <= super::path_tool::LOOP_REACH
    }

    /// Places the chosen kind of piece. It takes after a selected one of its kind, so that a row matches.
    pub(super) fn place_piece(&mut self, at: Vec2, is_in_row: bool, context: &mut Context) {
        let Some(Brush::Piece(kind)) = self.brush() else { return };
        let model = self
            .inspected()
            .filter(|model| model.kind == kind.name)
            .map(|model| (model.settings.clone(), model.angle));
        let owner = self.draft.add_piece(kind.name, at);
        if let (Owner::Piece(index), Some(model)) = (owner, model) {
            self.draft.change_piece(index, |piece| (piece.settings, piece.angle) = model);
        }
        if !is_in_row {
            self.selection = Selection::default();
        }
        self.selection.parts.insert((owner, Part::Whole));
        self.chime(at, context);
    }

    fn pick_brush(&mut self, at: Vec2) {
        let (hit, symbol) = (self.hit(at), self.draft.symbol_at(self.draft.cell_at(at)));
        let is_it = |brush: &Brush| match (*brush, hit) {
            (Brush::Piece(kind), Some((Owner::Piece(piece), _))) => {
                self.draft.level().pieces[piece].kind == kind.name
            }
            (Brush::Span(kind), Some((owner, Part::Span(span)))) => {
                self.draft.spans(owner)[span].kind == kind.name
            }
            (Brush::Track(_), Some((Owner::Track(_), Part::Whole | Part::Point(_)))) => true,
            (Brush::Tile(tile), None) => Some(tile.symbol) == symbol,
            _ => false,
        };
        if let Some(brush) = self.palette.iter().position(is_it) {
            (self.brush, self.tool) = (brush, Tool::Draw);
            self.selection = hit.map(|(owner, _)| Selection::of(owner, Part::Whole)).unwrap_or_default();
        }
    }
}
