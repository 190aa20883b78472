//! Drawing a track, a wall or a route: freehand by dragging, or point by point by clicking.

use fairground_rules::{
    edit,
    edit::{Owner, Part, Savepoint, Selection},
};
use glam::Vec2;

use crate::editor::state::{Brush, LOOP_RADIUS, Model, Toolbox};

/// Field pixels that a press must travel to be a stroke, and no click.
const MIN_STROKE_LENGTH: f32 = 16.0;
/// Field pixels between the points that stand in for a stroke while it is being drawn.
const PREVIEW_SPACING: f32 = 36.0;
/// Field pixels by which the smooth curve may stray from the stroke.
const TOLERANCE: f32 = 6.0;

/// A path that is being drawn. Its methods take the camera's zoom.
pub(in crate::editor) struct PathStroke {
    owner: Owner,
    /// Whether the stroke begins at the path's first point, and does not go on from its last.
    is_from_start: bool,
    samples: Vec<Vec2>,
    savepoint: Savepoint,
}

impl PathStroke {
    pub(super) fn new(owner: Owner, is_from_start: bool, at: Vec2, model: &Model) -> Self {
        Self { owner, is_from_start, samples: vec![at], savepoint: model.draft.savepoint() }
    }

    /// Goes on from the selected end of a path of this kind, or else begins a new one.
    pub(super) fn with_brush(brush: Brush, at: Vec2, model: &mut Model, tools: &Toolbox) -> Self {
        let is_alike = |&owner: &Owner| match brush {
            Brush::Piece(kind) => model.piece_kind(owner).is_some_and(|own| own.name == kind.name),
            _ => matches!(owner, Owner::Track(_)),
        };
        let (open, start) = (model.open_path().filter(is_alike), tools.snapped(at));
        let owner = open.unwrap_or_else(|| match brush {
            Brush::Piece(kind) => model.draft.add_piece(kind.name, start),
            _ => model.draft.add_track(start),
        });
        Self::new(owner, open.is_none(), at, model)
    }

    pub(super) fn add(&mut self, at: Vec2, zoom: f32) {
        if self.samples.last().is_none_or(|last| last.distance(at) * zoom >= 2.0) {
            self.samples.push(at);
        }
    }

    /// Lays the path along the stroke so far: roughly while it is drawn, and with few points at the end.
    pub(super) fn apply(&self, is_final: bool, zoom: f32, model: &mut Model, tools: &Toolbox) {
        let &Self { owner, is_from_start, ref samples, savepoint } = self;
        model.draft.revert(savepoint);
        let is_stroke = samples.iter().any(|point| point.distance(samples[0]) * zoom >= MIN_STROKE_LENGTH);
        let mut points = match (is_stroke, is_final) {
            (false, _) => vec![tools.snapped(samples[0])],
            (true, false) => thinned(samples, PREVIEW_SPACING / zoom),
            (true, true) => edit::fit_curve(samples, TOLERANCE / zoom),
        };
        let is_curved = is_stroke && points.len() > 2;
        if is_stroke && let Some(end) = points.last_mut() {
            *end = tools.snapped(*end);
        }
        let mut is_closed = false;
        if let Owner::Piece(index) = owner {
            let may_close = is_curved || (!is_from_start && can_close(owner, model));
            let start = model.draft.level().pieces[index].at;
            if let Some(end) = points.last_mut().filter(|end| end.distance(start) <= LOOP_RADIUS && may_close)
            {
                (*end, is_closed) = (start, true);
            }
            let flag = model.piece_kind(owner).and_then(|kind| kind.smooth_if).filter(|_| is_curved);
            model.draft.change_piece(index, |piece| {
                piece.points.retain(|_| !(is_from_start && is_stroke));
                flag.into_iter().for_each(|flag| piece.settings.set(flag, true));
            });
        }
        model.draft.extend(owner, &points[usize::from(is_from_start)..]);
        let last = model.draft.points(owner).len() - 1;
        let is_open = !is_stroke && !is_closed && (!is_from_start || model.draft.is_only_a_path(owner));
        model.selection = Selection::of(owner, if is_open { Part::Point(last) } else { Part::Whole });
    }
}

/// Whether one more segment, back to its start, makes a loop of a piece's path. A route may go out and straight back.
pub(super) fn can_close(owner: Owner, model: &Model) -> bool {
    let fewest = if model.draft.is_only_a_path(owner) { 3 } else { 2 };
    matches!(owner, Owner::Piece(_)) && model.draft.points(owner).len() >= fewest
}

/// Points of a stroke that are at least `spacing` apart, and its end.
fn thinned(samples: &[Vec2], spacing: f32) -> Vec<Vec2> {
    let mut points = samples.to_vec();
    points.dedup_by(|next, kept| next.distance(*kept) < spacing);
    points.truncate((points.len() - 1).max(1));
    points.extend(samples.last());
    points
}
