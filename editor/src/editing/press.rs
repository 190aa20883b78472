//! What a press in the viewport begins, tool by tool.

use fairground_rules::{
    edit::{self, Edit, Owner, Part, PathHandle, Picker, Selection, Splice},
    geometry::Rect,
    level::{Outline, PieceKind, SpanKind},
};
use fairground_views::decorations;
use glam::Vec2;

use super::{
    Layer, LevelEditor, Pointer, TileMode, Tool,
    art::is_art,
    gesture::{Gesture, snapped},
};

/// The viewport's pixels within which a handle or a line is hit.
const REACH: f32 = 12.0;
/// What a piece is taken to cover, in the level's pixels.
const PIECE_AREA: Rect = Rect::around(Vec2::ZERO, 36.0, 36.0);
/// How long a span is made by a click with no drag, counted in points.
const CLICKED_SPAN: f32 = 0.5;

type Hit = (Owner, Part);

impl LevelEditor {
    /// Begins what the tool does at this place.
    pub fn press(&mut self, pointer: Pointer) {
        self.finish();
        if self.tool_layer().is_some_and(|layer| !self.check_editable(layer)) {
            return;
        }
        let at = self.camera.to_level(pointer.at);
        let place = snapped(self.draft.game(), at, pointer);
        self.gesture = match self.tool {
            Tool::Tile(tile) => self.begin_painting(at, tile.symbol),
            Tool::Track => {
                let owner = self.draft.add_track(place);
                self.tool = Tool::Points;
                Some(self.grab((owner, Part::Point(0)), at))
            }
            Tool::Piece(kind) if self.point_at(at).is_none() => Some(self.place_piece(kind, place, at)),
            Tool::Span(kind) => self.grab_span_end(at).or_else(|| self.begin_span(kind, at)),
            Tool::Points => self.add_point(place, at).or_else(|| self.begin_selecting(at, pointer)),
            Tool::Turn => self.begin_turning(at),
            Tool::Stamp(_) => self.begin_stamping(),
            Tool::Move | Tool::Piece(_) => self.begin_selecting(at, pointer),
        };
        self.drag(pointer);
    }

    /// Says why not, if a layer cannot be changed.
    pub(super) fn check_editable(&mut self, layer: Layer) -> bool {
        if !self.layers.is_editable(layer) {
            let state = if self.layers.is_shown(layer) { "locked" } else { "hidden" };
            self.notice = Some(format!("The layer {} is {state}.", layer.name()));
        }
        self.layers.is_editable(layer)
    }

    /// The layer that the tool adds to.
    fn tool_layer(&self) -> Option<Layer> {
        match self.tool {
            Tool::Move | Tool::Points | Tool::Turn | Tool::Stamp(_) => None,
            Tool::Track | Tool::Span(_) => Some(Layer::Tracks),
            Tool::Tile(_) => Some(Layer::Map),
            Tool::Piece(kind) => Some(if is_art(kind.name) { self.layers.for_art() } else { Layer::Pieces }),
        }
    }

    fn picker(&self, at: Vec2) -> Picker<'_> {
        self.draft.picker(at, REACH / self.camera.zoom)
    }

    fn can_edit(&self, owner: Owner) -> bool {
        self.layers.is_editable(Layer::of(owner, self.draft.level()))
    }

    /// A piece's first point is the piece itself.
    fn point_at(&self, at: Vec2) -> Option<Hit> {
        let (owner, point) = self.picker(at).point(&self.selection, |owner, _| self.can_edit(owner))?;
        let is_piece = point == 0 && !self.draft.is_only_a_path(owner);
        Some((owner, if is_piece { Part::Whole } else { Part::Point(point) }))
    }

    /// What lies at a place, among all that can be changed. Art comes last, so that the level can be worked on beneath it.
    fn hit_at(&self, at: Vec2) -> Option<Hit> {
        let piece = || {
            let covered =
                |kind: &str| (!is_art(kind) && self.layers.is_editable(Layer::Pieces)).then_some(PIECE_AREA);
            Some((Owner::Piece(self.picker(at).piece(&self.selection, covered)?), Part::Whole))
        };
        let path = || {
            let (owner, place) = self.picker(at).path(|owner, _| self.can_edit(owner))?;
            let span = self.draft.spans(owner).iter().rposition(|span| (span.from..span.to).contains(&place));
            Some((owner, span.map_or(Part::Whole, Part::Span)))
        };
        let art = || {
            let (near, pieces) =
                (Rect::around(at, 0.0, 0.0).grown(decorations::REACH), &self.draft.level().pieces);
            let covering =
                self.draft.pieces_near(near).into_iter().filter(|&it| decorations::covers(&pieces[it], at));
            let editable = covering.filter(|&it| self.can_edit(Owner::Piece(it)));
            let top = editable.max_by_key(|&it| (Layer::of_piece(&pieces[it]) == Layer::Front, it))?;
            Some((Owner::Piece(top), Part::Whole))
        };
        self.point_at(at).or_else(piece).or_else(path).or_else(art)
    }

    /// Moves a part, and all else that is selected with it.
    fn grab(&mut self, (owner, part): Hit, from: Vec2) -> Gesture {
        let is_held = |part: Part| self.selection.parts.contains(&(owner, part));
        let is_in_group = is_held(Part::Whole) && self.selection.parts.len() > 1;
        if !is_held(part) && !is_in_group {
            self.select(Selection::of(owner, part));
        }
        let point = if let Part::Point(point) = part { point } else { 0 };
        self.move_selection(from, self.draft.points(owner).get(point).copied().unwrap_or(from))
    }

    fn move_selection(&self, from: Vec2, anchor: Vec2) -> Gesture {
        Gesture::Move { from, anchor, held: self.selection.clone(), savepoint: self.draft.savepoint() }
    }

    fn begin_selecting(&mut self, at: Vec2, pointer: Pointer) -> Option<Gesture> {
        let is_on_cells = self.selection.cells.is_some_and(|cells| cells.contains(self.draft.cell_at(at)));
        match (self.hit_at(at), pointer.has_control) {
            (Some(hit), true) => {
                if !self.selection.parts.remove(&hit) {
                    self.selection.parts.insert(hit);
                }
                None
            }
            (_, false) if is_on_cells => Some(self.move_selection(at, at)),
            (Some(hit), false) => self.grab_span_end(at).or_else(|| Some(self.grab(hit, at))),
            (None, is_adding) => {
                if !is_adding {
                    self.select(Selection::default());
                }
                Some(Gesture::BoxSelect { from: at, to: at, kept: self.selection.clone() })
            }
        }
    }

    fn begin_turning(&mut self, at: Vec2) -> Option<Gesture> {
        if let Some((owner, _)) = self.hit_at(at).filter(|hit| !self.selection.touches(hit.0)) {
            self.select(Selection::of(owner, Part::Whole));
        }
        let pivot = match Vec::from_iter(self.selection.by_owner().into_keys())[..] {
            [] => return None,
            [owner] if !self.draft.is_only_a_path(owner) => self.draft.points(owner)[0],
            _ => self.draft.bounds(&self.selection)?.center(),
        };
        Some(Gesture::Turn { from: at, pivot })
    }

    fn begin_painting(&mut self, at: Vec2, symbol: char) -> Option<Gesture> {
        self.select(Selection::default());
        let cell = self.draft.cell_at(at);
        match self.tile_mode {
            TileMode::Brush => return Some(Gesture::Paint { last: cell, symbol }),
            TileMode::Line | TileMode::Rectangle => return Some(Gesture::Shape { from: cell, symbol }),
            TileMode::Fill => self.draft.fill(cell, symbol),
            TileMode::Pick => {
                let tile = self.draft.game().tile(self.draft.symbol_at(cell)?)?;
                (self.tool, self.tile_mode) = (Tool::Tile(tile), TileMode::Brush);
            }
        }
        Some(Gesture::Done)
    }

    fn begin_stamping(&mut self) -> Option<Gesture> {
        let stamp = self.stamp()?.level().clone();
        self.select(Selection::default());
        self.check_can_take(&stamp).then_some(Gesture::Stamp)
    }

    fn place_piece(&mut self, kind: &PieceKind, place: Vec2, at: Vec2) -> Gesture {
        let owner = self.add_piece(kind.name, place);
        self.draft.settle(&Selection::of(owner, Part::Whole));
        if kind.outline == Outline::Required {
            self.tool = Tool::Points;
        }
        self.grab((owner, Part::Whole), at)
    }

    fn grab_span_end(&mut self, at: Vec2) -> Option<Gesture> {
        let handle =
            self.picker(at).handle(&self.selection).filter(|_| self.layers.is_editable(Layer::Tracks));
        let PathHandle::SpanEnd { track, span, ends } = handle? else { return None };
        let kind = self.draft.spans(Owner::Track(track))[span].kind.clone();
        self.select(Selection::of(Owner::Track(track), Part::Span(span)));
        Some(Gesture::SpanEnd { from: at, track, kind, ends, replaced: Some(span) })
    }

    fn begin_span(&mut self, kind: &SpanKind, at: Vec2) -> Option<Gesture> {
        let (track, place) = self.draft.picker(at, 2.0 * REACH / self.camera.zoom).track()?;
        let (start, last) =
            (edit::snap_place(place), (self.draft.points(Owner::Track(track)).len() - 1) as f32);
        let end = if start < last { (start + CLICKED_SPAN).min(last) } else { start - CLICKED_SPAN };
        self.add_span(track, kind.name, [end, start]);
        Some(Gesture::SpanEnd {
            from: at,
            track,
            kind: kind.name.to_owned(),
            ends: [end, start],
            replaced: None,
        })
    }

    /// On a line, or else at an end of the selected path. A press on a handle adds nothing, unless it closes a loop.
    fn add_point(&mut self, place: Vec2, at: Vec2) -> Option<Gesture> {
        let hit = self.point_at(at);
        let on_line = self.picker(at).insertion().filter(|found| hit.is_none() && self.can_edit(found.0));
        if let Some((owner, segment, point)) = on_line {
            self.draft.insert_point(owner, segment, point);
            self.select(Selection::of(owner, Part::Point(segment + 1)));
            return Some(self.move_selection(at, point));
        }
        let (owner, part) = self.path_to_extend()?;
        let points = self.draft.points(owner).into_owned();
        let is_on_start =
            matches!(hit, Some((piece @ Owner::Piece(_), Part::Whole | Part::Point(0))) if piece == owner);
        let can_close =
            points.len() > 2 && part == Part::Point(points.len() - 1) && points.last() != points.first();
        let (index, place) = match (hit, owner, part) {
            (Some(_), ..) if is_on_start && can_close => (points.len(), points[0]),
            (Some(_), ..) => return None,
            (None, Owner::Track(_), Part::Point(0)) if points.len() > 1 => (0, place),
            (None, ..) => (points.len(), place),
        };
        match owner {
            Owner::Track(track) if index == 0 => self.prepend(track, points, place),
            _ => self.draft.extend(owner, &[place]),
        }
        Some(self.grab((owner, Part::Point(index)), at))
    }

    /// The selected track or piece, if it takes points, or else the last track.
    fn path_to_extend(&self) -> Option<Hit> {
        let level = self.draft.level();
        let takes_points = |&(owner, _): &Hit| match owner {
            Owner::Track(_) => true,
            Owner::Piece(piece) => self
                .draft
                .game()
                .piece(&level.pieces[piece].kind)
                .is_some_and(|kind| kind.outline != Outline::Never),
        };
        let last_track = level.tracks.len().checked_sub(1).map(|track| (Owner::Track(track), Part::Whole));
        self.selection
            .parts
            .first()
            .copied()
            .filter(takes_points)
            .or(last_track)
            .filter(|it| self.can_edit(it.0))
    }

    fn prepend(&mut self, track: usize, before: Vec<Vec2>, place: Vec2) {
        let after: Vec<Vec2> = [place].into_iter().chain(before.iter().copied()).collect();
        let (kept, old) = (Vec::from_iter((0..before.len()).zip(1..)), self.draft.spans(Owner::Track(track)));
        let spans = Vec::from_iter(edit::remap_spans(old, &before, &after, &kept).into_iter().flatten());
        let spans = Splice::between(old, &spans);
        self.draft.apply(Edit::Points(track, Splice::insert(0, [place])));
        self.draft.apply(Edit::Spans(track, spans));
    }
}
