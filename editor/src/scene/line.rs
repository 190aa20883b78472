//! A track, or a piece with its outline, as it lies in the scene.

use fairground_rules::geometry::curve::Curve;
use fyrox::{core::pool::Handle, scene::node::Node};
use glam::Vec2;

/// A span's ends are kept to this many parts of the way from one point to the next.
const PLACE_STEPS: f64 = 1000.0;

/// A node that a line passes through.
#[derive(Clone, Copy)]
pub struct Corner {
    /// A point, or for a piece's first corner the piece itself.
    pub node: Handle<Node>,
    /// What orders it among the others.
    pub rank: f64,
    /// Where it is shown, in the level's pixels.
    pub at: Vec2,
}

/// A *place* on a line is counted in corners, from 0, as the ends of a span are.
pub struct Line {
    /// The track or the piece.
    pub node: Handle<Node>,
    /// What orders it among its kind.
    pub rank: f64,
    /// In order.
    pub corners: Vec<Corner>,
    /// A track's spans, each with its rank.
    pub spans: Vec<(Handle<Node>, f64)>,
    /// The way that it runs, as places and where they are.
    pub path: Vec<(f32, Vec2)>,
}

impl Line {
    /// Lays its path along the curve that the rules use, or else straight from corner to corner.
    pub(super) fn trace(&mut self, is_curved: bool) {
        let points: Vec<Vec2> = self.corners.iter().map(|corner| corner.at).collect();
        if !is_curved || points.len() < 2 {
            self.path = points.into_iter().enumerate().map(|(index, at)| (index as f32, at)).collect();
            return;
        }
        let curve = Curve::through(&points);
        let knots: Vec<f64> = (0..points.len()).map(|index| curve.distance_at(index as f32)).collect();
        self.path =
            curve.samples().map(|(distance, at)| (index_among(&knots, distance) as f32, at)).collect();
    }

    /// Pixels from corner to corner.
    pub(super) fn rough_length(&self) -> f64 {
        self.corners.windows(2).map(|pair| f64::from(pair[0].at.distance(pair[1].at))).sum()
    }

    /// Where a place is. One beyond an end is at that end.
    pub fn position(&self, place: f32) -> Vec2 {
        let next = self.path.partition_point(|step| step.0 <= place);
        match (next.checked_sub(1).map(|index| self.path[index]), self.path.get(next)) {
            (Some((start, from)), Some(&(end, to))) => from.lerp(to, (place - start) / (end - start)),
            (Some((_, at)), None) | (None, Some(&(_, at))) => at,
            (None, None) => Vec2::ZERO,
        }
    }

    /// The path between two places.
    pub fn stretch(&self, from: f32, to: f32) -> Vec<Vec2> {
        let first = self.path.partition_point(|step| step.0 <= from);
        let between = self.path[first..].iter().take_while(|step| step.0 < to).map(|step| step.1);
        [self.position(from)].into_iter().chain(between).chain([self.position(to)]).collect()
    }

    /// The rank that a point at this place would have.
    pub fn rank_at(&self, place: f32) -> f64 {
        let place = rounded(place.into());
        let index = (place as usize).min(self.corners.len().saturating_sub(1));
        let from = self.corners.get(index).map_or(0.0, |corner| corner.rank);
        let to = self.corners.get(index + 1).map_or(from + 1.0, |corner| corner.rank);
        from + (to - from) * (place - index as f64)
    }

    /// Takes ranks back to places. Until a point before it is added or deleted, a place is its rank exactly.
    pub(super) fn placer(&self) -> impl Fn(f64) -> f32 {
        let ranks: Vec<f64> = self.corners.iter().map(|corner| corner.rank).collect();
        move |rank| {
            let place = index_among(&ranks, rank);
            if place as f32 == rank as f32 || !rank.is_finite() { rank as f32 } else { rounded(place) as f32 }
        }
    }
}

fn rounded(place: f64) -> f64 {
    (place * PLACE_STEPS).round() / PLACE_STEPS
}

/// Where `value` falls among rising `marks`: 1.5 is halfway from the second to the third. Beyond them, it
/// goes on by one for one.
fn index_among(marks: &[f64], value: f64) -> f64 {
    let index = marks.partition_point(|&mark| mark <= value).saturating_sub(1);
    let from = marks.get(index).copied().unwrap_or(0.0);
    let step = marks.get(index + 1).filter(|_| value >= from).map_or(1.0, |to| to - from);
    index as f64 + (value - from) / step
}
