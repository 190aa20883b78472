//! The road across a world's map: where its stops lie, and who walks between them.

use fairground_rules::geometry::{Rect, curve::Curve};
use fairground_views::api::Walker;
use glam::Vec2;

/// The middles of the outermost stops, in two rows and in three.
const AREAS: [Rect; 2] = [Rect::new(130.0, 310.0, 690.0, 220.0), Rect::new(96.0, 206.0, 770.0, 340.0)];
const MOST_IN_TWO_ROWS: usize = 10;
/// Pixels by which the stops of a row lie above and below its line, by turns.
const WOBBLE: f32 = 14.0;
/// Pixels by which the road swings out at the end of a row.
const BEND: f32 = 58.0;
/// Where it comes from and goes to, beyond the map's sides.
const OUTSIDE: [f32; 2] = [-60.0, 1_340.0];
/// Pixels a second, or if it is faster, the times that the way left would be gone in a second.
const WALKING_SPEED: f64 = 420.0;
const HURRY: f64 = 4.0;

pub(super) struct Road {
    pub curve: Curve,
    /// The distance along it of each stop.
    stops: Vec<f64>,
    walker: f64,
    facing: f32,
}

impl Road {
    /// It winds to and fro from the top left, and the walker stands at a stop.
    pub fn with_stops(count: usize, walker: usize) -> Self {
        let rows: usize = if count <= MOST_IN_TWO_ROWS { 2 } else { 3 };
        let (area, columns) = (AREAS[rows - 2], count.div_ceil(rows).max(2));
        let (mut points, mut places) = (vec![area.min.with_x(OUTSIDE[0])], Vec::new());
        let mut way: f32 = 1.0;
        for index in 0..count {
            let (row, along) = (index / columns, index % columns);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            let share = Vec2::new(column as f32 / (columns - 1) as f32, row as f32 / (rows - 1) as f32);
            let wobble = if column % 2 == 0 { WOBBLE } else { -WOBBLE };
            let at = area.min + area.size() * share + Vec2::Y * wobble;
            if along == 0 && row > 0 {
                points.push(at.midpoint(points[points.len() - 1]) + Vec2::X * way * BEND);
                way = -way;
            }
            places.push(points.len());
            points.push(at);
        }
        points.push(area.max.with_x(OUTSIDE[usize::from(way > 0.0)]));
        let curve = Curve::through(&points);
        let stops: Vec<f64> = places.into_iter().map(|place| curve.distance_at(place as f32)).collect();
        Self { walker: stops.get(walker).copied().unwrap_or(0.0), curve, stops, facing: 1.0 }
    }

    pub fn stop(&self, index: usize) -> Vec2 {
        self.curve.position(self.stops[index]).round()
    }

    /// Takes the walker on toward a stop.
    pub fn walk_to(&mut self, stop: usize, delta: f32, time: f64) -> Walker {
        let left = self.stops[stop] - self.walker;
        let stride = WALKING_SPEED.max(HURRY * left.abs()) * f64::from(delta);
        self.walker += left.clamp(-stride, stride);
        let is_moving = left.abs() > stride;
        if is_moving {
            self.facing = (self.curve.heading(self.walker).x * left as f32).signum();
        }
        Walker { feet: self.curve.position(self.walker), facing: self.facing, is_moving, time }
    }
}
