//! A stretch of a track or of a piece's outline, as a curve to draw or to pick.

use std::ops::Range;

use glam::Vec2;

use crate::geometry::{curve::Curve, in_bounds, spatial::Capsule};

/// The most pixels in one of a section's straight steps.
const CHORD_LENGTH: f64 = 12.0;

/// What has a path, by its index in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// A track.
    Track(usize),
    /// A piece. Its path begins where it stands, and may be that one point.
    Piece(usize),
}

/// Some segments of a path, so that a long one costs only what is seen of it. Places are counted in points, as in a [`Span`](crate::level::Span).
pub struct Section {
    /// Whose path it is.
    pub owner: Owner,
    /// The points that its segments begin at.
    pub segments: Range<usize>,
    /// Runs along the segments, and may go on for one more at either end.
    pub curve: Curve,
    /// The point that the curve begins at.
    first: usize,
}

impl Section {
    /// A smooth one takes in a point beyond either end, which shapes its curve. A straight one has one segment.
    pub(super) fn new(owner: Owner, points: &[Vec2], segments: Range<usize>, is_smooth: bool) -> Self {
        let margin = usize::from(is_smooth);
        let first = segments.start.saturating_sub(margin);
        let through = points[first..points.len().min(segments.end + 1 + margin)].iter();
        let through: Vec<Vec2> = through.copied().map(in_bounds).collect();
        Self { owner, segments, curve: Curve::through(&through), first }
    }

    /// The places at its two ends.
    pub fn places(&self) -> Range<f32> {
        self.segments.start as f32..self.segments.end as f32
    }

    /// The distance along [`Self::curve`] of a place, or of the end that is nearest to it.
    pub fn distance_at(&self, place: f32) -> f64 {
        self.curve.distance_at(place.max(self.places().start).min(self.places().end) - self.first as f32)
    }

    /// The part of [`Self::curve`] that is this section's own, between two places.
    pub fn distances(&self, places: Range<f32>) -> Range<f64> {
        self.distance_at(places.start)..self.distance_at(places.end)
    }

    /// Where a place is.
    pub fn position(&self, place: f32) -> Vec2 {
        self.curve.position(self.distance_at(place))
    }

    /// Short straight steps along it, each with the place at its middle.
    pub fn steps(&self) -> impl Iterator<Item = (f32, Capsule)> {
        self.chords().map(|(places, chord)| (places.start.midpoint(places.end), chord))
    }

    /// The same steps, each with the places at its ends.
    pub(super) fn chords(&self) -> impl Iterator<Item = (Range<f32>, Capsule)> {
        self.segments.clone().flat_map(move |segment| {
            let Range { start, end } = self.distances(segment as f32..segment as f32 + 1.0);
            let count = ((end - start) / CHORD_LENGTH).ceil().max(1.0);
            let at = move |step: u32| self.curve.position(start + (end - start) * f64::from(step) / count);
            let place = move |step: u32| segment as f32 + step as f32 / count as f32;
            (0..count as u32).map(move |step| {
                (place(step)..place(step + 1), Capsule { from: at(step), to: at(step + 1), radius: 0.0 })
            })
        })
    }
}
