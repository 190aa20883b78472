//! Finds what lies under the pointer. Of things that are equally near, a selected one wins, so that a copy can be dragged
//! off its original, and then the one that is drawn on top.

use glam::Vec2;

use super::{IndexedLevel, Owner, Part, Selection};
use crate::geometry::{Rect, direction, in_bounds, spatial::Capsule};

/// No piece is picked further than this from where it stands, however large its picture.
const MAX_PIECE_RADIUS: f32 = 256.0;
/// Places within this many segments of each other are on the same branch of a crossing.
const SAME_BRANCH_SEGMENTS: f32 = 1.5;

/// A point on a path that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathHandle {
    /// The point of a path with this index. A piece's first is where it stands.
    Point(Owner, usize),
    /// One end of a span.
    SpanEnd {
        /// The index of its track.
        track: usize,
        /// Its index on that track.
        span: usize,
        /// The places of this end and of the other.
        ends: [f32; 2],
    },
}

/// A circle round the pointer, from [`IndexedLevel::picker`].
#[derive(Clone, Copy)]
pub struct Picker<'a> {
    pub(super) level: &'a IndexedLevel,
    pub(super) point: Vec2,
    pub(super) reach: f32,
}

impl Picker<'_> {
    /// The nearest point of a path, among those that have a handle.
    pub fn point(
        self,
        selected: &Selection,
        has_handle: impl Fn(Owner, usize) -> bool,
    ) -> Option<(Owner, usize)> {
        let mut hits: Vec<(f32, bool, (Owner, usize))> = Vec::new();
        for owner in self.level.owners_near(self.bounds()).into_iter().rev() {
            for (index, &at) in self.level.points(owner).iter().enumerate() {
                let distance = in_bounds(at).distance(self.point);
                if distance <= self.reach && has_handle(owner, index) {
                    let has = |part: Part| selected.parts.contains(&(owner, part));
                    hits.push((
                        distance,
                        has(Part::Point(index)) || (index == 0 && has(Part::Whole)),
                        (owner, index),
                    ));
                }
            }
        }
        nearest(hits)
    }

    /// The nearest of all the points and the ends of spans.
    pub fn handle(self, selected: &Selection) -> Option<PathHandle> {
        let point = self.point(selected, |_, _| true).map(|(owner, index)| {
            (
                in_bounds(self.level.points(owner)[index]).distance(self.point),
                true,
                PathHandle::Point(owner, index),
            )
        });
        let mut hits = Vec::from_iter(point);
        for section in self.level.sections_near(self.bounds()) {
            let Owner::Track(track) = section.owner else { continue };
            let last = self.level.points(section.owner).len().saturating_sub(1) as f32;
            for (span, drawn) in self.level.spans(section.owner).iter().enumerate() {
                for ends @ [end, _] in [[drawn.from, drawn.to], [drawn.to, drawn.from]] {
                    // An end that is beyond the track is shown at the track's end.
                    if (section.places().start..=section.places().end).contains(&end.clamp(0.0, last)) {
                        let is_selected = selected.parts.contains(&(section.owner, Part::Span(span)));
                        let distance = section.position(end).distance(self.point);
                        hits.push((distance, is_selected, PathHandle::SpanEnd { track, span, ends }));
                    }
                }
            }
        }
        nearest(hits.into_iter().filter(|hit| hit.0 <= self.reach))
    }

    /// The nearest piece. `picture` gives what a kind of piece covers when it stands at the origin, if anything.
    pub fn piece(self, selected: &Selection, mut picture: impl FnMut(&str) -> Option<Rect>) -> Option<usize> {
        let pieces = self.level.pieces_near(self.bounds().grown(MAX_PIECE_RADIUS));
        nearest(pieces.into_iter().rev().filter_map(|index| {
            let piece = &self.level.level().pieces[index];
            let (bounds, heading) =
                (picture(&piece.kind)?, direction(piece.angle.to_radians()).normalize_or(Vec2::X));
            let radius = bounds.size().min_element() / 2.0;
            let [from, to] = [bounds.min + radius, bounds.max - radius]
                .map(|end| in_bounds(piece.at) + heading.rotate(end));
            let distance = Capsule { from, to, radius }.nearest_to(self.point).distance(self.point);
            let is_selected = selected.parts.contains(&(Owner::Piece(index), Part::Whole));
            (distance <= self.reach + radius).then_some((distance, is_selected, index))
        }))
    }

    /// The nearest place on a path, among those for which `counts` holds.
    pub fn path(self, counts: impl Fn(Owner, f32) -> bool) -> Option<(Owner, f32)> {
        let sections = self.level.sections_near(self.bounds());
        let hits = sections.iter().flat_map(|section| {
            section.chords().map(|(places, chord)| {
                let closest = chord.nearest_to(self.point);
                let share = closest.distance(chord.from) / chord.to.distance(chord.from).max(f32::EPSILON);
                let place = places.start + (places.end - places.start) * share;
                (closest.distance(self.point), false, (section.owner, place))
            })
        });
        nearest(hits.filter(|&(distance, _, (owner, place))| distance <= self.reach && counts(owner, place)))
    }

    /// The nearest track, and the place on it.
    pub fn track(self) -> Option<(usize, f32)> {
        match self.path(|owner, _| matches!(owner, Owner::Track(_)))? {
            (Owner::Track(track), place) => Some((track, place)),
            (Owner::Piece(_), _) => None,
        }
    }

    /// Where the end of a span goes when it is dragged on from `last`. At a crossing, it keeps to its own branch.
    pub fn drag_span_end(self, track: usize, last: f32) -> f32 {
        let within = |segments: f32| {
            self.path(|owner, place| owner == Owner::Track(track) && (place - last).abs() <= segments)
        };
        within(SAME_BRANCH_SEGMENTS).or_else(|| within(f32::INFINITY)).map_or(last, |(_, place)| place)
    }

    /// Where a click on a path inserts a point: the path, the segment, and the position on the curve.
    pub fn insertion(self) -> Option<(Owner, usize, Vec2)> {
        let (owner, place) = self.path(|_, _| true)?;
        let last_segment = self.level.points(owner).len().checked_sub(2)?;
        Some((owner, (place as usize).min(last_segment), self.level.position(owner, place)))
    }

    fn bounds(self) -> Rect {
        Capsule::circle(self.point, self.reach).bounds()
    }
}

/// Each hit has its distance and whether it is selected. Of equals, the first wins.
fn nearest<T>(hits: impl IntoIterator<Item = (f32, bool, T)>) -> Option<T> {
    hits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1))).map(|hit| hit.2)
}
