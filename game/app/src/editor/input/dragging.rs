//! Gestures: all that happens between a press and its release, which is one step of the history.

use fairground_rules::{
    edit::{self, Area, Owner, Part, Savepoint, Selection},
    geometry::Rect,
};
use glam::{IVec2, Vec2};

use super::path_tool::Trace;
use crate::{
    context::Context,
    data::editor::sound,
    editor::{Editor, Tool, panels::Scroller, viewport::VIEWPORT},
};

/// Field pixels that a press must travel before it moves anything.
const SLACK: f32 = 4.0;
/// Pixels between the pieces of a row.
const ROW_SPACING: f32 = 60.0;
/// Field pixels between the places at which the eraser is tried.
const ERASER_STEP: f32 = 8.0;
pub(super) const TURN_STEP_DEGREES: f32 = 15.0;
/// The notes of painting, from the foot of the view to its top, in semitones.
const SCALE: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];

/// Places are the level's, unless they are said to be the field's.
pub(in crate::editor) enum Gesture {
    /// All was done by the press.
    Wait,
    Pan {
        held: Vec2,
    },
    Travel,
    Scrub,
    Scroll(Scroller),
    /// The groove is on the field.
    Slide {
        setting: &'static str,
        groove: Rect,
    },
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
    Scatter {
        last: Vec2,
    },
    Trace(Trace),
    /// A press on the first point of a wall that is being clicked out. If it becomes a drag, it moves that point.
    Close {
        owner: Owner,
        from: Vec2,
    },
    Span {
        track: usize,
        from: f32,
        to: f32,
        kind: &'static str,
    },
    Box {
        from: Vec2,
        kept: Selection,
    },
    /// The anchor is the point that snaps.
    Move {
        from: Vec2,
        anchor: Vec2,
        held: Selection,
        mark: Savepoint,
    },
    Turn {
        piece: usize,
    },
    /// The area is what the grid will cover.
    Resize {
        side: IVec2,
        from: Vec2,
        area: Area,
    },
}

impl Editor {
    /// Answers every move of the mouse, for the gestures in which the way matters.
    pub(super) fn follow(&mut self, pointer: Vec2, context: &mut Context) {
        // What is out of sight is not drawn on.
        let at = self.camera.to_level(pointer.clamp(VIEWPORT.min, VIEWPORT.max));
        self.gesture = match self.gesture.take() {
            Some(Gesture::Paint { last, symbol }) => Some(self.paint_along(last, at, symbol, context)),
            Some(Gesture::Erase { last }) => Some(self.erase_along(last, at, context)),
            Some(Gesture::Scatter { mut last }) => {
                while last.distance(at) >= ROW_SPACING {
                    last = self.snapped(last.move_towards(at, ROW_SPACING));
                    self.place_piece(last, true, context);
                }
                Some(Gesture::Scatter { last })
            }
            Some(Gesture::Trace(mut trace)) => {
                trace.add(at, self.camera.zoom);
                Some(Gesture::Trace(trace))
            }
            Some(Gesture::Span { track, from, to, kind }) => {
                Some(Gesture::Span { track, from, to: self.span_end(at, track, to), kind })
            }
            other => other,
        };
    }

    /// Answers where the mouse now is. Each gesture first takes back what it did before, so only its result is kept.
    pub(super) fn reshape(&mut self, context: &mut Context) {
        let (Some(pointer), Some(mut gesture)) = (context.ui.input.pointer, self.gesture.take()) else {
            return;
        };
        let at = self.camera.to_level(pointer.clamp(VIEWPORT.min, VIEWPORT.max));
        if let Gesture::Close { owner, from } = gesture
            && self.is_drag(from, at)
        {
            gesture = self.take_hold((owner, Part::Point(0)), from);
        }
        match &mut gesture {
            Gesture::Pan { held } => self.camera.put(*held, pointer),
            Gesture::Travel => self.travel(pointer),
            Gesture::Scrub => self.ghost.seek(self.scrubber().tick_at(pointer)),
            Gesture::Scroll(scroller) => self.browsing.drag(*scroller, pointer.y),
            Gesture::Slide { setting, groove } => {
                self.slide(setting, (pointer.x - groove.min.x) / groove.size().x)
            }
            Gesture::Shape { from, symbol } => {
                self.draw_shape(*from, self.draft.cell_at(at), *symbol, context.ui.input.is_shift_held)
            }
            Gesture::Trace(trace) => self.lay(trace, false),
            Gesture::Span { track, from, to, kind } => {
                self.draft.revert(Savepoint::default());
                self.draft.add_span(*track, kind, [*from, *to]);
            }
            Gesture::Box { from, kept } => self.select_between(*from, at, kept),
            Gesture::Move { from, anchor, held, mark } => {
                self.draft.revert(*mark);
                let offset = if self.is_drag(*from, at) {
                    self.snapped(*anchor + at - *from) - *anchor
                } else {
                    Vec2::ZERO
                };
                self.selection = self.draft.shift(held, offset);
            }
            Gesture::Turn { piece } => self.turn_toward(*piece, at),
            Gesture::Resize { side, from, area } => {
                let steps = ((at - *from) / self.draft.game().cell_size).round().as_ivec2();
                *area = Some(stretched(self.draft.grid_area(), *side, steps))
                    .filter(|new| new.is_allowed())
                    .unwrap_or(*area);
            }
            Gesture::Wait
            | Gesture::Close { .. }
            | Gesture::Paint { .. }
            | Gesture::Erase { .. }
            | Gesture::Scatter { .. } => {}
        }
        self.gesture = Some(gesture);
    }

    pub(super) fn release(&mut self, gesture: Gesture, context: &mut Context) {
        match gesture {
            Gesture::Trace(trace) => self.lay(&trace, true),
            Gesture::Close { owner, .. } => {
                let start: Vec2 = self.draft.points(owner)[0];
                self.draft.extend(owner, &[start]);
                self.selection = Selection::of(owner, Part::Whole);
            }
            Gesture::Resize { area, .. } => {
                self.draft.resize(area);
                self.camera.center -= self.draft.pixels(area).min;
                self.ghost.shift(-self.draft.pixels(area).min);
                self.selection = Selection::default();
            }
            Gesture::Shape { .. } | Gesture::Span { .. } | Gesture::Move { .. } => {}
            _ => return,
        }
        if self.draft.version().is_none() {
            context.ui.audio.play(&sound::PUT);
        }
    }

    pub(super) fn paint_along(
        &mut self,
        from: Vec2,
        to: Vec2,
        symbol: char,
        context: &mut Context,
    ) -> Gesture {
        let revision = self.draft.revision();
        self.draft.paint(edit::line(self.draft.cell_at(from), self.draft.cell_at(to)), symbol);
        match self.draft.revision() == revision {
            true => {}
            false if symbol == self.draft.empty_symbol() => context.ui.audio.play(&sound::RUB),
            false => self.chime(to, context),
        }
        Gesture::Paint { last: to, symbol }
    }

    /// The sound of putting something down. The higher it stands, the higher the note.
    pub(super) fn chime(&self, at: Vec2, context: &mut Context) {
        let on_field = self.camera.to_field(at);
        let note = ((VIEWPORT.max.y - on_field.y) / VIEWPORT.size().y * SCALE.len() as f32) as usize;
        context.ui.audio.play_at(&sound::PUT, on_field.x, SCALE[note.min(SCALE.len() - 1)]);
    }

    /// A whole track goes only at a press, so that a slip of the hand takes no more than a point.
    fn erase_along(&mut self, from: Vec2, to: Vec2, context: &mut Context) -> Gesture {
        let steps = (from.distance(to) * self.camera.zoom / ERASER_STEP) as u32;
        for step in 1..=steps {
            let hit = self.hit(from.lerp(to, step as f32 / steps as f32));
            if let Some((owner, part)) = hit.filter(|hit| !matches!(hit, (Owner::Track(_), Part::Whole))) {
                self.draft.delete(&Selection::of(owner, part));
                context.ui.audio.play(&sound::RUB);
            }
        }
        Gesture::Erase { last: if steps == 0 { from } else { to } }
    }

    fn draw_shape(&mut self, from: IVec2, to: IVec2, symbol: char, is_hollow: bool) {
        self.draft.revert(Savepoint::default());
        let corners = [from, from.with_x(to.x), to, from.with_y(to.y), from];
        match self.tool {
            Tool::Line => self.draft.paint(edit::line(from, to), symbol),
            _ if is_hollow => {
                self.draft.paint(corners.windows(2).flat_map(|side| edit::line(side[0], side[1])), symbol)
            }
            _ => self.draft.paint_area(Area::between(from, to), symbol),
        }
    }

    fn select_between(&mut self, from: Vec2, to: Vec2, kept: &Selection) {
        let area = Rect { min: from.min(to), max: from.max(to) };
        let is_on_tile = self
            .draft
            .symbol_at(self.draft.cell_at(to))
            .is_some_and(|symbol| symbol != self.draft.empty_symbol());
        self.selection = if self.is_drag(from, to) || is_on_tile {
            self.draft.select_box(area)
        } else {
            Selection::default()
        };
        self.selection.parts.extend(&kept.parts);
        self.selection.cells = kept.cells.or(self.selection.cells);
        self.selection.floating = kept.floating.clone();
    }

    fn turn_toward(&mut self, piece: usize, at: Vec2) {
        self.draft.revert(Savepoint::default());
        let degrees = (at - self.draft.level().pieces[piece].at).perp().to_angle().to_degrees();
        let step = if self.is_snapping { TURN_STEP_DEGREES } else { 1.0 };
        self.draft.set_angle(piece, (degrees / step).round() * step);
    }

    fn is_drag(&self, from: Vec2, to: Vec2) -> bool {
        from.distance(to) * self.camera.zoom > SLACK
    }
}

/// A grid with one side moved. It keeps at least one cell.
fn stretched(grid: Area, side: IVec2, steps: IVec2) -> Area {
    let (first, end) = (side.min(IVec2::ZERO).abs(), side.max(IVec2::ZERO));
    let min = (grid.min + steps * first).min((grid.max - 1).max(IVec2::ZERO));
    Area { min, max: (grid.max + steps * end).max(min + 1) }
}
