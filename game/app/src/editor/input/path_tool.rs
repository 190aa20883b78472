//! Drawing a track, a wall or a route: freehand by dragging, or point by point by clicking.

use fairground_rules::{
    edit,
    edit::{Owner, Part, Savepoint, Selection},
    level::{Outline, PieceKind},
};
use glam::Vec2;

use super::Gesture;
use crate::editor::{Brush, Editor};

/// Field pixels that a press must travel to be a stroke, and no click.
const LEAST_STROKE: f32 = 16.0;
/// Field pixels between the points that stand in for a stroke while it is being drawn.
const ROUGH_SPACING: f32 = 36.0;
/// Field pixels by which the smooth curve may stray from the stroke.
const TOLERANCE: f32 = 6.0;
/// A piece's path that ends within this many pixels of its start is closed.
pub(super) const LOOP_REACH: f32 = 30.0;

/// A path that is being drawn.
pub(in crate::editor) struct Trace {
    owner: Owner,
    /// Whether the stroke begins at the path's first point, and does not go on from its last.
    is_from_start: bool,
    stroke: Vec<Vec2>,
    mark: Savepoint,
}

impl Trace {
    /// `zoom` is field pixels to one of the level's.
    pub fn add(&mut self, at: Vec2, zoom: f32) {
        if self.stroke.last().is_none_or(|last| last.distance(at) * zoom >= 2.0) {
            self.stroke.push(at);
        }
    }

    fn is_stroke(&self, zoom: f32) -> bool {
        self.stroke.iter().any(|point| point.distance(self.stroke[0]) * zoom >= LEAST_STROKE)
    }
}

impl Editor {
    /// Goes on from the selected end of a path of this kind, or else begins a new one.
    pub(super) fn begin_path(&mut self, brush: Brush, at: Vec2) -> Gesture {
        let is_alike = |&owner: &Owner| match brush {
            Brush::Piece(kind) => self.kind_of(owner).is_some_and(|own| own.name == kind.name),
            _ => matches!(owner, Owner::Track(_)),
        };
        let (open, start) = (self.open_end().filter(is_alike), self.snapped(at));
        let owner = open.unwrap_or_else(|| match brush {
            Brush::Piece(kind) => self.draft.add_piece(kind.name, start),
            _ => self.draft.add_track(start),
        });
        self.trace(owner, open.is_none(), at)
    }

    /// Draws a new route from a piece, or adds to that of the selected one.
    pub(super) fn begin_route(&mut self, at: Vec2) -> Option<Gesture> {
        let can_travel =
            |&owner: &Owner| self.kind_of(owner).is_some_and(|kind| kind.outline == Outline::Optional);
        let hit = self.hit(at).filter(|hit| can_travel(&hit.0));
        let selected = self.selection.parts.first().map(|part| part.0).filter(can_travel);
        match (hit, selected) {
            (Some(handle @ (_, Part::Point(_))), _) => Some(self.take_hold(handle, at)),
            (Some((owner, _)), _) if self.is_standing_at(owner, at) => {
                Some(self.trace(owner, self.open_end() != Some(owner), at))
            }
            (_, Some(owner)) => Some(self.trace(owner, false, at)),
            _ => {
                self.say("Begin on a piece that can travel.");
                None
            }
        }
    }

    /// Lays the path along the stroke so far: roughly while it is drawn, and with few points at the end.
    pub(super) fn lay(&mut self, trace: &Trace, is_final: bool) {
        let (&Trace { owner, is_from_start, ref stroke, mark }, zoom) = (trace, self.camera.zoom);
        self.draft.revert(mark);
        let is_stroke = trace.is_stroke(zoom);
        let mut points = match (is_stroke, is_final) {
            (false, _) => vec![self.snapped(stroke[0])],
            (true, false) => thinned(stroke, ROUGH_SPACING / zoom),
            (true, true) => edit::fit_curve(stroke, TOLERANCE / zoom),
        };
        let is_bent = is_stroke && points.len() > 2;
        if is_stroke && let Some(end) = points.last_mut() {
            *end = self.snapped(*end);
        }
        let mut is_closed = false;
        if let Owner::Piece(index) = owner {
            let can_close = is_bent || (!is_from_start && self.can_close(owner));
            let start = self.draft.level().pieces[index].at;
            if let Some(end) = points.last_mut().filter(|end| end.distance(start) <= LOOP_REACH && can_close)
            {
                (*end, is_closed) = (start, true);
            }
            let flag = self.kind_of(owner).and_then(|kind| kind.smooth_if).filter(|_| is_bent);
            self.draft.change_piece(index, |piece| {
                piece.points.retain(|_| !(is_from_start && is_stroke));
                flag.into_iter().for_each(|flag| piece.settings.set(flag, true));
            });
        }
        self.draft.extend(owner, &points[usize::from(is_from_start)..]);
        let last = self.draft.points(owner).len() - 1;
        let is_open = !is_stroke && !is_closed && (!is_from_start || self.draft.is_only_a_path(owner));
        self.selection = Selection::of(owner, if is_open { Part::Point(last) } else { Part::Whole });
    }

    /// Whether one more leg, back to its start, makes a loop of a piece's path. A route may go out and straight back.
    pub(super) fn can_close(&self, owner: Owner) -> bool {
        let fewest = if self.draft.is_only_a_path(owner) { 3 } else { 2 };
        matches!(owner, Owner::Piece(_)) && self.draft.points(owner).len() >= fewest
    }

    fn trace(&self, owner: Owner, is_from_start: bool, at: Vec2) -> Gesture {
        Gesture::Trace(Trace { owner, is_from_start, stroke: vec![at], mark: self.draft.savepoint() })
    }

    /// The path whose last point is all that is selected. The next click adds to it.
    pub(in crate::editor) fn open_end(&self) -> Option<Owner> {
        let &(owner, part) = self.selection.parts.first().filter(|_| self.selection.parts.len() == 1)?;
        (part == Part::Point(self.draft.points(owner).len().checked_sub(1)?)).then_some(owner)
    }

    pub(in crate::editor) fn kind_of(&self, owner: Owner) -> Option<&'static PieceKind> {
        let Owner::Piece(piece) = owner else { return None };
        self.draft.game().piece(&self.draft.level().pieces[piece].kind)
    }
}

/// Points of a stroke that are at least `spacing` apart, and its end.
fn thinned(stroke: &[Vec2], spacing: f32) -> Vec<Vec2> {
    let mut points = stroke.to_vec();
    points.dedup_by(|next, kept| next.distance(*kept) < spacing);
    points.truncate((points.len() - 1).max(1));
    points.extend(stroke.last());
    points
}
