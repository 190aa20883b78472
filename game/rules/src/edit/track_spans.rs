//! Makes a track's spans, and keeps them where they are when points are added or removed.
//!
//! A span's ends are counted in points, and segments differ in length, so the ends are found again by position.

use std::{collections::BTreeMap, ops::Range};

use glam::Vec2;

use crate::{
    geometry::{curve::Curve, in_bounds, spatial::Capsule},
    level::Span,
};

/// An end that has been found again is kept to this many parts of a segment.
const PLACE_STEPS: f32 = 1000.0;

/// The span between two places in either order, unless they are the same.
pub fn span_between(kind: &str, [one, other]: [f32; 2]) -> Option<Span> {
    let (from, to) = (one.min(other), one.max(other));
    (from < to).then(|| Span { kind: kind.to_owned(), from, to })
}

/// What is left of a span where a new one takes over: all of it, a part, two parts or nothing.
pub fn uncovered_parts(span: &Span, new: &Span) -> Vec<Span> {
    let parts = [
        Span { to: span.to.min(new.from), ..span.clone() },
        Span { from: span.from.max(new.to), ..span.clone() },
    ];
    parts.into_iter().filter(|part| part.from < part.to).collect()
}

/// Each span as it lies on a track whose points were `before` and are `after`, or none if that part of the track is gone.
///
/// `kept` has the old and the new index of each point that is in both, in order.
pub fn remap_spans(
    spans: &[Span],
    before: &[Vec2],
    after: &[Vec2],
    kept: &[(usize, usize)],
) -> Vec<Option<Span>> {
    let mut remapper = Remapper { before, after, kept, curves: BTreeMap::new() };
    let remap = |span: &Span| {
        let [from, to] = remapper.ends(span);
        (from < to).then(|| Span { kind: span.kind.clone(), from, to })
    };
    spans.iter().map(remap).collect()
}

struct Remapper<'a> {
    before: &'a [Vec2],
    after: &'a [Vec2],
    kept: &'a [(usize, usize)],
    /// The old and the new curve that lead up to each of `kept`, once they are needed.
    curves: BTreeMap<usize, [Segments; 2]>,
}

impl Remapper<'_> {
    fn ends(&mut self, &Span { from, to, .. }: &Span) -> [f32; 2] {
        let (ends, next) = ([from, to].map(|end| self.place(end)), self.next_kept(from));
        let is_in_one_gap = self.kept.get(next).is_some_and(|&(old, _)| from < to && to <= old as f32);
        let lost_no_point = to <= from.floor() + 1.0;
        match self.changed_segments(next) {
            // Its two ends would come closer together, or even meet, where the track has turned away under it.
            Some([old, new]) if is_in_one_gap && (lost_no_point || ends[0] >= ends[1]) => {
                let (start, end, room) = (old.distance_at(from), old.distance_at(to), new.distances());
                let length = (end - start).min(room.end - room.start);
                let middle = new.nearest(old.curve.position(start.midpoint(end)));
                let start = (middle - length / 2.0).min(room.end - length).max(room.start);
                [start, start + length].map(|distance| new.place_at(distance))
            }
            _ => ends,
        }
    }

    fn place(&mut self, place: f32) -> f32 {
        let next = self.next_kept(place);
        let Some(&(old_index, new_index)) = self.kept[..next].last() else { return 0.0 };
        let is_last = next == self.kept.len();
        match self.changed_segments(next) {
            _ if is_last || place == old_index as f32 => new_index as f32,
            Some([old, new]) => new.place_at(new.nearest(old.curve.position(old.distance_at(place)))),
            None if old_index == new_index => place,
            None => rounded(place - old_index as f32 + new_index as f32),
        }
    }

    /// Which of `kept` is the first beyond an old place.
    fn next_kept(&self, place: f32) -> usize {
        self.kept.partition_point(|&(old, _)| old as f32 <= place)
    }

    /// The old and the new segments up to one of `kept` from the one before it, if points came or went there.
    fn changed_segments(&mut self, next: usize) -> Option<&[Segments; 2]> {
        let (from, to) = (*self.kept.get(next.checked_sub(1)?)?, *self.kept.get(next)?);
        let (old, new) = (from.0..to.0, from.1..to.1);
        if (old.len(), new.len()) == (1, 1) {
            return None;
        }
        Some(
            self.curves
                .entry(next)
                .or_insert_with(|| [Segments::of(self.before, old), Segments::of(self.after, new)]),
        )
    }
}

/// Some segments of a track. Their curve has one more at either end, which shapes theirs.
struct Segments {
    segments: Range<usize>,
    curve: Curve,
    /// The point that the curve begins at.
    first: usize,
}

impl Segments {
    fn of(points: &[Vec2], segments: Range<usize>) -> Self {
        let first = segments.start.saturating_sub(1);
        let through: Vec<Vec2> =
            points.iter().take(segments.end + 2).skip(first).copied().map(in_bounds).collect();
        Self { segments, curve: Curve::through(&through), first }
    }

    fn distance_at(&self, place: f32) -> f64 {
        self.curve.distance_at(place - self.first as f32)
    }

    fn distances(&self) -> Range<f64> {
        self.distance_at(self.segments.start as f32)..self.distance_at(self.segments.end as f32)
    }

    fn place_at(&self, distance: f64) -> f32 {
        let share = |segment: usize| {
            let (start, end) = (self.distance_at(segment as f32), self.distance_at(segment as f32 + 1.0));
            ((distance - start) / (end - start).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) as f32
        };
        rounded(self.segments.start as f32 + self.segments.clone().map(share).sum::<f32>())
    }

    /// The distance at which these segments come nearest to a point.
    fn nearest(&self, point: Vec2) -> f64 {
        let Range { start, end } = self.distances();
        let own = self.curve.chords().filter(|[from, to]| to.0 >= start && from.0 <= end);
        let candidates = own.map(|[(distance, from), (_, to)]| {
            let nearest = Capsule { from, to, radius: 0.0 }.nearest_to(point);
            (nearest.distance(point), distance + f64::from(nearest.distance(from)))
        });
        candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(start, |(_, distance)| distance)
    }
}

fn rounded(place: f32) -> f32 {
    (place * PLACE_STEPS).round() / PLACE_STEPS
}
