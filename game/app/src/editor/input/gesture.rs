//! Gestures: all that happens between a press and its release, which is one step of the history.

use fairground_rules::{
    edit::{self, Area, Draft, Owner, Part, Savepoint, Selection},
    geometry::Rect,
};
use fairground_ui::{audio::Audio, widgets::Scrubber};
use glam::{IVec2, Vec2};

use super::path_tool::PathStroke;
use crate::{
    assets::editor::sound,
    editor::{
        commands::SpanEnd,
        layout::VIEWPORT,
        state::{Brush, Camera, MinimapLayout, Model, ScrollArea, Tool, Toolbox},
    },
};

/// Field pixels that a press must travel before it moves anything.
const DRAG_THRESHOLD: f32 = 4.0;
/// Pixels between the pieces of a row.
const ROW_SPACING: f32 = 60.0;
/// Field pixels between the places at which the eraser is tried.
const ERASER_STEP: f32 = 8.0;
/// Field pixels from a track within which a span is drawn on it.
pub(super) const TRACK_PICK_RADIUS: f32 = 40.0;
pub(super) const ROTATION_STEP_DEGREES: f32 = 15.0;
/// The notes of painting, from the foot of the view to its top, in semitones.
const PAINT_NOTES: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

pub(in crate::editor) enum Gesture {
    /// With the place on the level that stays under the mouse.
    Pan {
        held: Vec2,
    },
    Minimap(MinimapLayout),
    Scrub(Scrubber),
    Scroll(ScrollArea),
    Slide {
        setting: &'static str,
        groove: Rect,
    },
    /// Of the question that had this index.
    Reorder {
        from: usize,
        list: ScrollArea,
    },
    Tool(ToolGesture),
}

impl From<ToolGesture> for Gesture {
    fn from(gesture: ToolGesture) -> Self {
        Self::Tool(gesture)
    }
}

/// A gesture that edits or selects, in the level's coordinates.
pub(in crate::editor) enum ToolGesture {
    /// The press did all that there is to do.
    Done,
    Paint {
        last: Vec2,
        symbol: char,
    },
    Shape {
        from: IVec2,
        symbol: char,
    },
    Erase {
        last: Vec2,
    },
    PlaceRow {
        last: Vec2,
    },
    Path(PathStroke),
    /// A press on the first point of a wall that is being clicked out. If it becomes a drag, it moves that point.
    ClosePath {
        owner: Owner,
        from: Vec2,
    },
    Span {
        track: usize,
        from: f32,
        to: f32,
        kind: &'static str,
    },
    /// The offset leads from the pointer, which holds a handle beside the track, to the track.
    SpanEnd {
        end: SpanEnd,
        offset: Vec2,
    },
    Stamp,
    BoxSelect {
        from: Vec2,
        kept: Selection,
    },
    /// The anchor is the point that snaps.
    Move {
        from: Vec2,
        anchor: Vec2,
        held: Selection,
        savepoint: Savepoint,
    },
    Rotate {
        piece: usize,
    },
    /// The area is what the grid will cover.
    Resize {
        side: IVec2,
        from: Vec2,
        area: Area,
    },
}

impl ToolGesture {
    /// Moves a part, and all else that is selected with it.
    pub(super) fn grab((owner, part): (Owner, Part), from: Vec2, model: &mut Model) -> Self {
        if !model.selection.parts.contains(&(owner, part)) {
            model.selection = Selection::of(owner, part);
        }
        let point = if let Part::Point(point) = part { point } else { 0 };
        Self::move_selection(from, model.draft.points(owner).get(point).copied().unwrap_or(from), model)
    }

    pub(super) fn move_selection(from: Vec2, anchor: Vec2, model: &Model) -> Self {
        Self::Move { from, anchor, held: model.selection.clone(), savepoint: model.draft.savepoint() }
    }

    /// Whether the view scrolls when it is dragged beyond the viewport.
    pub(super) fn autoscrolls(&self) -> bool {
        matches!(self, Self::Resize { .. } | Self::BoxSelect { .. } | Self::Move { .. } | Self::Shape { .. })
    }

    /// Takes one more point of the mouse's path.
    pub(super) fn extend(&mut self, at: Vec2, context: &mut ToolContext) {
        match self {
            Self::Paint { last, symbol } => *self = context.paint(*last, at, *symbol),
            Self::Erase { last } => *last = context.erase_along(*last, at),
            Self::PlaceRow { last } => {
                while last.distance(at) >= ROW_SPACING {
                    *last = context.tools.snapped(last.move_towards(at, ROW_SPACING));
                    context.place_piece(*last, true);
                }
            }
            Self::Path(stroke) => stroke.add(at, context.camera.zoom),
            Self::Span { track, to, .. } => {
                let picker = context.model.draft.picker(at, TRACK_PICK_RADIUS / context.camera.zoom);
                *to = picker.drag_span_end(*track, *to);
            }
            Self::SpanEnd { end: SpanEnd { track, ends: [place, _], .. }, offset } => {
                let picker =
                    context.model.draft.picker(at + *offset, 2.0 * TRACK_PICK_RADIUS / context.camera.zoom);
                *place = edit::snap_place(picker.drag_span_end(*track, *place));
            }
            _ => {}
        }
    }

    /// Takes where the mouse now is. Each gesture first takes back what it did before, so only its result is kept.
    pub(super) fn update(&mut self, at: Vec2, is_shift_held: bool, context: &mut ToolContext) {
        let (model, tools, zoom) = (&mut *context.model, context.tools, context.camera.zoom);
        let is_drag = |from: Vec2| from.distance(at) * zoom > DRAG_THRESHOLD;
        if let Self::ClosePath { owner, from } = *self
            && is_drag(from)
        {
            *self = Self::grab((owner, Part::Point(0)), from, model);
        }
        let draft = &mut model.draft;
        match self {
            Self::Shape { from, symbol } => {
                let (from, to) = (*from, draft.cell_at(at));
                let corners = [from, from.with_x(to.x), to, from.with_y(to.y), from];
                draft.revert(Savepoint::default());
                match tools.tool {
                    Tool::Line => draft.paint(edit::line(from, to), *symbol),
                    _ if is_shift_held => {
                        draft.paint(corners.windows(2).flat_map(|side| edit::line(side[0], side[1])), *symbol)
                    }
                    _ => draft.paint_area(Area::between(from, to), *symbol),
                }
            }
            Self::Path(stroke) => stroke.apply(false, zoom, model, tools),
            Self::Span { track, from, to, kind } => {
                draft.revert(Savepoint::default());
                draft.add_span(*track, kind, [*from, *to]);
            }
            Self::SpanEnd { end: SpanEnd { track, span, ends }, .. } => {
                draft.revert(Savepoint::default());
                let span = draft.move_span(*track, *span, *ends);
                model.selection = Selection::of(Owner::Track(*track), Part::Span(span));
            }
            Self::Stamp => {
                draft.revert(Savepoint::default());
                if let Some(stamp) = tools.stamp() {
                    let pasted = draft.paste(stamp.level(), tools.stamp_corner(stamp, at));
                    if tools.is_snapping {
                        draft.settle(&pasted.selection);
                    }
                }
            }
            Self::BoxSelect { from, kept } => {
                model.selection = box_selection(draft, *from, at, is_drag(*from), kept)
            }
            Self::Move { from, anchor, held, savepoint } => {
                draft.revert(*savepoint);
                let offset =
                    if is_drag(*from) { tools.snapped(*anchor + at - *from) - *anchor } else { Vec2::ZERO };
                model.selection = draft.shift(held, offset);
                if tools.is_snapping && offset != Vec2::ZERO {
                    draft.settle(held);
                }
            }
            Self::Rotate { piece } => {
                draft.revert(Savepoint::default());
                let degrees = (at - draft.level().pieces[*piece].at).perp().to_angle().to_degrees();
                let step = if tools.is_snapping { ROTATION_STEP_DEGREES } else { 1.0 };
                draft.set_angle(*piece, (degrees / step).round() * step);
            }
            Self::Resize { side, from, area } => {
                let steps = ((at - *from) / draft.game().cell_size).round().as_ivec2();
                *area = Some(resized(draft.grid_area(), *side, steps))
                    .filter(|new| new.is_allowed())
                    .unwrap_or(*area);
            }
            Self::Done
            | Self::ClosePath { .. }
            | Self::Paint { .. }
            | Self::Erase { .. }
            | Self::PlaceRow { .. } => {}
        }
    }

    pub(super) fn release(self, context: &mut ToolContext) {
        let model = &mut *context.model;
        match self {
            Self::Path(stroke) => stroke.apply(true, context.camera.zoom, model, context.tools),
            Self::ClosePath { owner, .. } => {
                let start: Vec2 = model.draft.points(owner)[0];
                model.draft.extend(owner, &[start]);
                model.selection = Selection::of(owner, Part::Whole);
            }
            Self::Resize { area, .. } => model.resize(area),
            Self::Shape { .. }
            | Self::Span { .. }
            | Self::SpanEnd { .. }
            | Self::Stamp
            | Self::Move { .. } => {}
            _ => return,
        }
        if model.draft.version().is_none() {
            context.audio.play(&sound::PUT);
        }
    }
}

/// What a tool works with.
pub(super) struct ToolContext<'a> {
    pub model: &'a mut Model,
    pub tools: &'a Toolbox,
    pub camera: Camera,
    pub audio: &'a mut Audio,
}

impl ToolContext<'_> {
    /// Paints a line of cells, and gives the gesture that goes on from its end.
    pub fn paint(&mut self, from: Vec2, to: Vec2, symbol: char) -> ToolGesture {
        let draft = &mut self.model.draft;
        let revision = draft.revision();
        draft.paint(edit::line(draft.cell_at(from), draft.cell_at(to)), symbol);
        match draft.revision() == revision {
            true => {}
            false if symbol == draft.empty_symbol() => self.audio.play(&sound::RUB),
            false => self.play_placing_sound(to),
        }
        ToolGesture::Paint { last: to, symbol }
    }

    pub fn erase(&mut self, (owner, part): (Owner, Part)) {
        self.model.draft.delete(&Selection::of(owner, part));
        self.audio.play(&sound::RUB);
    }

    /// Places the chosen kind of piece. It copies a selected one of its kind, so that a row matches.
    pub fn place_piece(&mut self, at: Vec2, is_in_row: bool) {
        let (Some(Brush::Piece(kind)), model) = (self.tools.brush(), &mut *self.model) else { return };
        let template = model.inspected_piece().filter(|piece| piece.kind == kind.name);
        let template = template.map(|piece| (piece.settings.clone(), piece.angle));
        let owner = model.draft.add_piece(kind.name, at);
        if let (Owner::Piece(index), Some(template)) = (owner, template) {
            model.draft.change_piece(index, |piece| (piece.settings, piece.angle) = template);
        }
        if self.tools.is_snapping {
            model.draft.settle(&Selection::of(owner, Part::Whole));
        }
        if !is_in_row {
            model.deselect();
        }
        model.selection.parts.insert((owner, Part::Whole));
        self.play_placing_sound(at);
    }

    /// Gives how far it got. A whole track goes only at a press, so that a slip of the hand takes no more than a point.
    fn erase_along(&mut self, from: Vec2, to: Vec2) -> Vec2 {
        let steps = (from.distance(to) * self.camera.zoom / ERASER_STEP) as u32;
        for step in 1..=steps {
            let hit = self.model.pick(from.lerp(to, step as f32 / steps as f32), self.camera.zoom);
            if let Some(part) = hit.filter(|hit| !matches!(hit, (Owner::Track(_), Part::Whole))) {
                self.erase(part);
            }
        }
        if steps == 0 { from } else { to }
    }

    /// The higher the place, the higher the note.
    fn play_placing_sound(&mut self, at: Vec2) {
        let on_field = self.camera.to_field(at);
        let note = ((VIEWPORT.max.y - on_field.y) / VIEWPORT.size().y * PAINT_NOTES.len() as f32) as usize;
        self.audio.play_at(&sound::PUT, on_field.x, PAINT_NOTES[note.min(PAINT_NOTES.len() - 1)]);
    }
}

/// What is in a box, with what was `kept` from before. A click on nothing adds nothing.
fn box_selection(draft: &Draft, from: Vec2, to: Vec2, is_drag: bool, kept: &Selection) -> Selection {
    let is_on_tile = draft.symbol_at(draft.cell_at(to)).is_some_and(|symbol| symbol != draft.empty_symbol());
    let area = Rect { min: from.min(to), max: from.max(to) };
    let mut selection = if is_drag || is_on_tile { draft.select_box(area) } else { Selection::default() };
    selection.parts.extend(&kept.parts);
    selection.cells = kept.cells.or(selection.cells);
    selection.floating = kept.floating.clone();
    selection
}

/// A grid with one side moved. It keeps at least one cell.
fn resized(grid: Area, side: IVec2, steps: IVec2) -> Area {
    let (first, end) = (side.min(IVec2::ZERO).abs(), side.max(IVec2::ZERO));
    let min = (grid.min + steps * first).min((grid.max - 1).max(IVec2::ZERO));
    Area { min, max: (grid.max + steps * end).max(min + 1) }
}
