//! A track, or a piece with its outline, as it lies in the scene.

use fairground_rules::geometry::curve::Curve;
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::Vec2;

/// A node that a path passes through.
#[derive(Clone, Copy)]
pub struct PathPoint {
    /// A point, or for a piece's first point the piece itself.
    pub node: Handle<Node>,
    /// What sorts it among the others.
    pub order: f64,
    /// Where it is shown, in the level's pixels.
    pub at: Vec2,
}

/// A *place* on a path is counted in points, from 0, as the ends of a span are.
pub struct ScenePath {
    /// The track or the piece.
    pub node: Handle<Node>,
    /// What sorts it among its kind.
    pub order: f64,
    /// From first to last.
    pub points: Vec<PathPoint>,
    /// A track's spans, each with its order.
    pub spans: Vec<(Handle<Node>, f64)>,
    /// The line that is drawn for it, as places and where they are.
    pub samples: Vec<(f32, Vec2)>,
}

impl ScenePath {
    /// Samples the curve that the rules use, or else goes straight from point to point.
    pub(super) fn sample(&mut self, is_curved: bool) {
        let points: Vec<Vec2> = self.points.iter().map(|point| point.at).collect();
        if !is_curved || points.len() < 2 {
            self.samples = points.into_iter().enumerate().map(|(index, at)| (index as f32, at)).collect();
            return;
        }
        let curve = Curve::through(&points);
        let knots: Vec<f64> = (0..points.len()).map(|index| curve.distance_at(index as f32)).collect();
        self.samples = curve.samples().map(|(distance, at)| (place_at(&knots, distance), at)).collect();
    }

    /// Pixels from point to point.
    pub(super) fn straight_length(&self) -> f64 {
        self.points.windows(2).map(|pair| f64::from(pair[0].at.distance(pair[1].at))).sum()
    }

    /// Where a place is drawn. One beyond an end is at that end.
    pub fn position(&self, place: f32) -> Vec2 {
        let next = self.samples.partition_point(|sample| sample.0 <= place);
        match (next.checked_sub(1).map(|index| self.samples[index]), self.samples.get(next)) {
            (Some((start, from)), Some(&(end, to))) => from.lerp(to, (place - start) / (end - start)),
            (Some((_, at)), None) | (None, Some(&(_, at))) => at,
            (None, None) => Vec2::ZERO,
        }
    }

    /// The line between two places.
    pub fn line_between(&self, from: f32, to: f32) -> Vec<Vec2> {
        let first = self.samples.partition_point(|sample| sample.0 <= from);
        let between = self.samples[first..].iter().take_while(|sample| sample.0 < to).map(|sample| sample.1);
        [self.position(from)].into_iter().chain(between).chain([self.position(to)]).collect()
    }

    /// The order that gives a new point this index.
    pub fn order_for_index(&self, index: usize) -> f64 {
        let order = |index: usize| self.points.get(index).map(|point| point.order);
        match (index.checked_sub(1).and_then(order), order(index)) {
            (Some(before), Some(after)) => before.midpoint(after),
            (Some(before), None) => before + 1.0,
            (None, Some(after)) => after - 1.0,
            (None, None) => 0.0,
        }
    }

    /// The order that puts a new span after the others.
    pub fn next_span_order(&self) -> f64 {
        self.spans.last().map_or(0.0, |last| last.1 + 1.0)
    }
}

/// `knots` has the distance at each point.
fn place_at(knots: &[f64], distance: f64) -> f32 {
    let index = knots.partition_point(|&knot| knot <= distance).saturating_sub(1);
    let length = knots.get(index + 1).map_or(1.0, |next| next - knots[index]);
    (index as f64 + (distance - knots[index]) / length) as f32
}
