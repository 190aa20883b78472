//! Components that mean the same in every game.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::geometry::{Rect, spatial::Capsule};

/// Where something is, and where it was a tick ago. Collisions sweep between the two, and so does the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// After the latest tick.
    pub now: Vec2,
    /// Before it.
    pub before: Vec2,
}

impl Position {
    /// At rest, or having just arrived from nowhere.
    pub const fn at(point: Vec2) -> Self {
        Self { now: point, before: point }
    }

    /// Takes one tick's step, to `point`.
    pub fn move_to(&mut self, point: Vec2) {
        *self = Self { now: point, before: self.now };
    }

    /// Where it was when the share `blend` of the latest tick had passed.
    pub fn blended(self, blend: f32) -> Vec2 {
        self.before.lerp(self.now, blend)
    }

    /// The space that a circle passed through in the latest tick.
    pub(crate) fn swept(self, radius: f32) -> Capsule {
        Capsule { from: self.before, to: self.now, radius }
    }
}

/// Pixels a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Velocity(pub Vec2);

/// A steady pull downward.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gravity {
    /// Pixels a second, each second.
    pub acceleration: f32,
    /// The fastest that it falls, in pixels a second.
    pub top_speed: f32,
}

/// Ticks until the entity is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lifetime(pub u32);

/// It travels the game's [`Route`](crate::level::route::Route) with this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OnRoute(pub u32);

/// Around all of the field that the entity can ever take up. The world's index holds it under this, so moving
/// costs the index nothing. It is given at the spawn, and never changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Extent(pub Rect);

/// It hurts the player, within this many pixels of its position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    /// Usually less than its picture's, so that a near miss is a miss.
    pub radius: f32,
}
