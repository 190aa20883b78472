//! Mirrors, which turn a shot.

use glam::Vec2;

use super::declaration::MIRROR_LENGTH;
use crate::{
    geometry::{direction, spatial::Capsule},
    level::Piece,
};

/// Pixels in front of a mirror from which a turned shot goes on, so that rounding cannot put it behind.
const CLEARANCE: f32 = 0.5;

/// A straight mirror with two faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mirror {
    /// Its ends.
    pub ends: [Vec2; 2],
}

impl Mirror {
    /// That of a `mirror` piece.
    pub fn of(piece: &Piece) -> Self {
        let half = direction(piece.angle.to_radians()) * piece.settings.get(&MIRROR_LENGTH) / 2.0;
        Self { ends: [piece.at - half, piece.at + half] }
    }

    /// The share of a motion after which its middle crosses the mirror.
    pub(super) fn time_of_crossing(self, motion: Capsule) -> Option<f32> {
        let [from, to] = self.ends;
        let (along, step, offset) = (to - from, motion.to - motion.from, from - motion.from);
        let across = step.perp_dot(along);
        let (time, place) = (offset.perp_dot(along) / across, offset.perp_dot(step) / across);
        ((0.0..=1.0).contains(&time) && (0.0..=1.0).contains(&place)).then_some(time)
    }

    /// Where a shot that met it at a point goes on from, and its new velocity.
    pub(super) fn reflect(self, at: Vec2, velocity: Vec2) -> (Vec2, Vec2) {
        let normal = (self.ends[1] - self.ends[0]).perp().normalize_or(Vec2::Y);
        (at - normal * normal.dot(velocity).signum() * CLEARANCE, velocity.reflect(normal))
    }
}
