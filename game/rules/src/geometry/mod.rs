//! The field, and the little geometry that `glam` lacks. The origin is top left and y points down.

pub mod curve;
pub mod spatial;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::limits;

/// What the player sees, in pixels, whatever the size of the window.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

/// A rectangle whose sides follow the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    /// From its middle and its size.
    pub const fn around(center: Vec2, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The smallest that holds all the points, if there are any.
    pub fn enclosing(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        let dots = points.into_iter().map(|point| Self { min: point, max: point });
        dots.reduce(|all, dot| Self { min: all.min.min(dot.min), max: all.max.max(dot.max) })
    }

    /// Its width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Its middle.
    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// Its corners, clockwise from the top left.
    #[inline]
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, self.min.with_x(self.max.x), self.max, self.max.with_x(self.min.x)]
    }

    /// Larger by `margin` on every side, or smaller where that is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The part of it that lies in `bounds`. If none does, it has no area and lies on their edge.
    pub fn within(self, bounds: Self) -> Self {
        Self { min: self.min.clamp(bounds.min, bounds.max), max: self.max.clamp(bounds.min, bounds.max) }
    }

    /// Whether the point is inside or on the edge.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Whether the two share any area. Touching edges do not.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// Whether the two share any point. Touching edges do.
    pub(crate) fn meets(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }
}

/// The unit vector `radians` clockwise from the right, with the same bits on every platform.
pub fn direction(radians: f32) -> Vec2 {
    Vec2::new(libm::cosf(radians), libm::sinf(radians))
}

/// `value` moved toward `target` by at most `step`.
pub(crate) fn approach(value: f32, target: f32, step: f32) -> f32 {
    value + (target - value).clamp(-step, step)
}

/// A parabola that is 0 at both ends of a flight, and 1 when half of it is done.
pub fn arc(share: f32) -> f32 {
    4.0 * share * (1.0 - share)
}

/// The nearest point that a level may hold. What is not a number becomes 0.
pub fn in_bounds(point: Vec2) -> Vec2 {
    point.map(
        |number| if number.is_nan() { 0.0 } else { number.clamp(-limits::COORDINATE, limits::COORDINATE) },
    )
}
