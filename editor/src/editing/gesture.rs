//! One drag of the mouse, which is one step of the history.

use fairground_rules::{
    edit::{self, Area, Draft, Owner, Part, Savepoint, Selection},
    geometry::Rect,
    level::Declaration,
};
use glam::{IVec2, Vec2};

use super::{LevelEditor, Pointer, TileMode, waves::WaveDrag};

/// The viewport's pixels that the pointer must travel before a click becomes a drag.
const DRAG_THRESHOLD: f32 = 3.0;
/// The viewport's pixels that the pointer may be from a track while it drags a span's end.
const SPAN_REACH: f32 = 80.0;
const TURN_STEP_DEGREES: f32 = 15.0;

/// Places are in the level's pixels. Most gestures take back what they did at each move, and so keep only their result.
pub(super) enum Gesture {
    /// The anchor is the point that snaps.
    Move {
        from: Vec2,
        anchor: Vec2,
        held: Selection,
        savepoint: Savepoint,
    },
    BoxSelect {
        from: Vec2,
        to: Vec2,
        kept: Selection,
    },
    Turn {
        from: Vec2,
        pivot: Vec2,
    },
    /// With the places of the end that moves and of the other, and the span that it was, unless it is new.
    SpanEnd {
        from: Vec2,
        track: usize,
        kind: String,
        ends: [f32; 2],
        replaced: Option<usize>,
    },
    Paint {
        last: IVec2,
        symbol: char,
    },
    /// A line or a rectangle of tiles.
    Shape {
        from: IVec2,
        symbol: char,
    },
    /// The stamp in hand follows the pointer until it is let go.
    Stamp,
    Wave(WaveDrag),
    /// The press has done all that there is to do.
    Done,
}

impl Gesture {
    pub fn update(&mut self, editor: &mut LevelEditor, pointer: Pointer) {
        let (at, zoom) = (editor.camera.to_level(pointer.at), editor.camera.zoom);
        let is_drag = |from: Vec2| from.distance(at) * zoom > DRAG_THRESHOLD;
        let draft = &mut editor.draft;
        match self {
            Self::Move { from, anchor, held, savepoint } => {
                draft.revert(*savepoint);
                let to = if is_drag(*from) {
                    snapped(draft.game(), *anchor + at - *from, pointer)
                } else {
                    *anchor
                };
                editor.selection = draft.shift(held, to - *anchor);
                if is_drag(*from) && !pointer.has_shift {
                    draft.settle(held);
                }
            }
            Self::BoxSelect { from, to, kept } if is_drag(*from) => {
                *to = at;
                let area = Rect { min: from.min(at), max: from.max(at) };
                editor.selection = editor.layers.editable_part(draft.select_box(area), draft.level());
                editor.selection.parts.extend(&kept.parts);
            }
            Self::Turn { from, pivot } => {
                draft.revert(Savepoint::default());
                let step: f32 = if pointer.has_shift { TURN_STEP_DEGREES } else { 1.0 };
                let degrees = ((*from - *pivot).angle_to(at - *pivot).to_degrees() / step).round() * step;
                if is_drag(*from) && degrees.is_normal() {
                    draft.rotate(&editor.selection, degrees);
                }
            }
            Self::SpanEnd { from, track, kind, ends, replaced } if is_drag(*from) => {
                ends[0] = draft.picker(at, SPAN_REACH / zoom).drag_span_end(*track, ends[0]);
                if edit::span_between(kind, ends.map(edit::snap_place)).is_some() {
                    draft.revert(Savepoint::default());
                    match *replaced {
                        Some(span) => {
                            let span = Part::Span(draft.move_span(*track, span, *ends));
                            editor.select(Selection::of(Owner::Track(*track), span));
                        }
                        None => editor.add_span(*track, kind, *ends),
                    }
                }
            }
            Self::Paint { last, symbol } => {
                let cell = draft.cell_at(at);
                let shift = editor.grow_to(cell, *symbol);
                // Every cell on the way, however far the mouse has gone since the last move.
                editor.draft.paint(edit::line(*last + shift, cell + shift), *symbol);
                *last = cell + shift;
            }
            Self::Shape { from, symbol } => {
                draft.revert(Savepoint::default());
                let to = draft.cell_at(at);
                match editor.tile_mode {
                    TileMode::Line => draft.paint(edit::line(*from, to), *symbol),
                    _ => draft.paint_area(Area::between(*from, to), *symbol),
                }
            }
            Self::Stamp => {
                draft.revert(Savepoint::default());
                let Some((stamp, corner)) = editor.stamp_at(pointer) else { return };
                let stamp = stamp.level().clone();
                let pasted = editor.draft.paste(&stamp, corner);
                if !pointer.has_shift {
                    editor.draft.settle(&pasted.selection);
                }
            }
            Self::Wave(drag) => drag.update(draft, pointer),
            Self::BoxSelect { .. } | Self::SpanEnd { .. } | Self::Done => {}
        }
    }
}

impl LevelEditor {
    /// The stamp in hand, and where its corner would go on the level.
    pub fn stamp_at(&self, pointer: Pointer) -> Option<(&Draft, Vec2)> {
        let (stamp, at) = (self.stamp()?, self.camera.to_level(pointer.at));
        Some((stamp, stamp.corner_for_middle(at, |corner| snapped(stamp.game(), corner, pointer))))
    }

    /// Adds a span, and selects it.
    pub(super) fn add_span(&mut self, track: usize, kind: &str, ends: [f32; 2]) {
        self.draft.add_span(track, kind, ends);
        let last = self.draft.spans(Owner::Track(track)).len().checked_sub(1);
        self.select(
            last.map(|span| Selection::of(Owner::Track(track), Part::Span(span))).unwrap_or_default(),
        );
    }

    /// Makes the grid take in a cell that is about to be painted. Gives how far that has moved the old cells.
    fn grow_to(&mut self, cell: IVec2, symbol: char) -> IVec2 {
        let grid = self.draft.grid_area();
        let grown = Area { min: grid.min.min(cell), max: grid.max.max(cell + 1) };
        if grown == grid || symbol == self.draft.empty_symbol() || !grown.is_allowed() {
            return IVec2::ZERO;
        }
        self.draft.resize(grown);
        // The level stays where it was on screen.
        self.camera.pan(self.draft.pixels(grown).min * self.camera.zoom);
        -grown.min
    }
}

/// On a grid, things snap unless Shift is held. Elsewhere they snap only while it is.
pub(super) fn snapped(game: &Declaration, point: Vec2, pointer: Pointer) -> Vec2 {
    if game.tiles.is_empty() == pointer.has_shift {
        edit::snap(game, point)
    } else {
        edit::snap_to_pixel(point)
    }
}
