//! The smooth curve through a track's points, measured by distance along it.

use glam::Vec2;

use crate::geometry::Rect;

/// The most pixels between samples. A chord this long strays 0.2 px from a bend of radius 40.
const SAMPLE_SPACING: f64 = 8.0;
/// Pixels between the points at which a span's length is measured.
const MEASURING_STEP: f32 = 4.0;

/// A centripetal Catmull-Rom spline, which neither loops nor overshoots where points are uneven.
///
/// It is kept as evenly spaced samples, so a place is found in constant time. Distances are `f64`
/// because an `f32` steps by a quarter of a pixel on the longest tracks.
#[derive(Clone, Debug)]
pub struct Curve {
    samples: Vec<Vec2>,
    spacing: f64,
    /// The distance at which the curve passes each of its points.
    knots: Vec<f64>,
}

impl Curve {
    /// The curve through `points`, which must be finite. Fewer than two give a curve of no length.
    pub fn through(points: &[Vec2]) -> Self {
        let mut trace: Vec<(f64, Vec2)> = vec![(0.0, points.first().copied().unwrap_or_default())];
        let mut knots: Vec<f64> = vec![0.0];
        let mut length = 0.0;
        for index in 1..points.len() {
            let controls = bezier_controls(points, index);
            let steps = (points[index - 1].distance(points[index]) / MEASURING_STEP).ceil() as usize;
            for step in 1..=steps {
                let point = bezier(controls, step as f32 / steps as f32);
                length += f64::from(point.distance(trace[trace.len() - 1].1));
                trace.push((length, point));
            }
            knots.push(length);
        }
        let intervals = (length / SAMPLE_SPACING).ceil().max(1.0);
        let spacing = (length / intervals).max(f64::MIN_POSITIVE);
        Self { samples: resample(&trace, spacing, intervals as usize), spacing, knots }
    }

    /// Pixels from start to end.
    pub fn length(&self) -> f64 {
        self.knots[self.knots.len() - 1]
    }

    /// The place at a distance from the start. Past either end, the curve goes straight on.
    #[inline]
    pub fn position(&self, distance: f64) -> Vec2 {
        let steps = distance / self.spacing;
        // A float converts to and from 32 bits in fewer instructions than to a `usize`.
        let index = (steps as u32).min(self.samples.len() as u32 - 2);
        let fraction = (steps - f64::from(index)).clamp(-1e9, 1e9) as f32;
        let (from, to) = (self.samples[index as usize], self.samples[index as usize + 1]);
        from + (to - from) * fraction
    }

    /// The unit vector along the curve. It turns smoothly, not from sample to sample.
    pub fn heading(&self, distance: f64) -> Vec2 {
        (self.position(distance + SAMPLE_SPACING) - self.position(distance - SAMPLE_SPACING))
            .normalize_or(Vec2::X)
    }

    /// The distance at a place counted in points: 0 is the first, and 1.5 is halfway from the second to the third.
    pub fn distance_at(&self, place: f32) -> f64 {
        let knot = |index: usize| self.knots[index.min(self.knots.len() - 1)];
        let index = place as usize;
        knot(index) + (knot(index + 1) - knot(index)) * f64::from(place.fract())
    }

    /// The corners of the line that the curve is kept as, each with its distance.
    pub fn samples(&self) -> impl Iterator<Item = (f64, Vec2)> {
        self.samples.iter().enumerate().map(|(index, &sample)| (index as f64 * self.spacing, sample))
    }

    /// The distance of the corner that is nearest to a point.
    pub fn nearest_distance(&self, point: Vec2) -> f64 {
        let nearest = self.samples().min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point)));
        nearest.map_or(0.0, |(distance, _)| distance)
    }

    /// The straight steps from each of those corners to the next.
    pub(crate) fn chords(&self) -> impl Iterator<Item = [(f64, Vec2); 2]> {
        self.samples().zip(self.samples().skip(1)).map(<[_; 2]>::from)
    }

    /// The smallest rectangle around it.
    pub fn bounds(&self) -> Rect {
        Rect::enclosing(self.samples.iter().copied()).unwrap_or_default()
    }
}

/// The Bézier form of the span that ends at point `end`.
fn bezier_controls(points: &[Vec2], end: usize) -> [Vec2; 4] {
    let (from, to) = (points[end - 1], points[end]);
    let before = end.checked_sub(2).map(|index| points[index]);
    [from, from + handle(before, from, to), to + handle(points.get(end + 1).copied(), to, from), to]
}

/// The control handle at `point` for the span that leads to `next`.
fn handle(previous: Option<Vec2>, point: Vec2, next: Vec2) -> Vec2 {
    let (behind, ahead) = (point - previous.unwrap_or(point), next - point);
    let (time_behind, time_ahead) = (behind.length().sqrt(), ahead.length().sqrt());
    if time_behind == 0.0 || time_ahead == 0.0 {
        return ahead / 3.0;
    }
    let velocity = behind / time_behind + ahead / time_ahead - (behind + ahead) / (time_behind + time_ahead);
    velocity * time_ahead / 3.0
}

fn bezier([a, b, c, d]: [Vec2; 4], t: f32) -> Vec2 {
    let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
    ab.lerp(bc, t).lerp(bc.lerp(cd, t), t)
}

fn resample(trace: &[(f64, Vec2)], spacing: f64, intervals: usize) -> Vec<Vec2> {
    let mut index = 0;
    let sample = |step: usize| {
        let distance = step as f64 * spacing;
        while trace.get(index + 1).is_some_and(|next| next.0 <= distance) {
            index += 1;
        }
        let (start, from) = trace[index];
        trace
            .get(index + 1)
            .map_or(from, |&(end, to)| from.lerp(to, ((distance - start) / (end - start)) as f32))
    };
    (0..=intervals).map(sample).collect()
}
