//! The pieces that take hold of the rabbit: ropes, zip lines and cannons.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    TILE,
    declaration::{CANNON_RANGE, CANNON_SWEEP, DELAY, ROPE_LENGTH, ROPE_SWING, SWING_SECONDS, ZIP_SPEED},
};
use crate::{
    geometry::{Rect, direction, spatial::Capsule},
    level::Piece,
    time::ticks,
};

/// Pixels from a rope within which the rabbit's paws catch it.
const ROPE_REACH: f32 = 30.0;
/// Pixels at the lower end of a rope that can be caught.
const ROPE_TAIL: f32 = 1.5 * TILE;
/// The same reach for a zip line. It is more than the fastest fall covers in half a tick.
const LINE_REACH: f32 = 22.0;
/// The same from the middle of a cannon.
const CANNON_REACH: f32 = 42.0;

/// A piece that takes hold of the rabbit, by its index in the [`Map`](super::Map)'s list of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Device {
    Rope(u32),
    ZipLine(u32),
    Cannon(u32),
}

/// An angle that goes to and fro.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    /// Radians to each side.
    pub radians: f32,
    /// Ticks there and back.
    pub period: u32,
    delay: u32,
}

impl Swing {
    fn of(piece: &Piece, degrees: f32) -> Self {
        let period = ticks(piece.settings.get(&SWING_SECONDS));
        Self { radians: degrees.to_radians(), period, delay: ticks(piece.settings.get(&DELAY)) % period }
    }

    fn angle(self, tick: u32) -> f32 {
        let phase = (tick % self.period + self.period - self.delay) % self.period;
        self.radians * libm::sinf(phase as f32 * TAU / self.period as f32)
    }
}

/// A rope that swings on its own.
#[derive(Clone, Copy, Debug)]
pub struct Rope {
    /// Where it hangs from.
    pub pivot: Vec2,
    /// In pixels.
    pub length: f32,
    /// How it swings.
    pub swing: Swing,
}

impl Rope {
    /// The rope that a piece stands for.
    pub fn of(piece: &Piece) -> Self {
        let length = piece.settings.get(&ROPE_LENGTH) * TILE;
        Self { pivot: piece.at, length, swing: Swing::of(piece, piece.settings.get(&ROPE_SWING)) }
    }

    /// Where its lower end is after this many ticks.
    pub fn end(&self, tick: u32) -> Vec2 {
        self.pivot + direction(FRAC_PI_2 - self.swing.angle(tick)) * self.length
    }

    /// Where paws catch it then.
    pub(super) fn grip(&self, tick: u32) -> Capsule {
        let end = self.end(tick);
        Capsule { from: end.move_towards(self.pivot, ROPE_TAIL), to: end, radius: ROPE_REACH }
    }

    /// Around everywhere that it swings.
    pub(super) fn extent(&self) -> Capsule {
        let aside = self.length * libm::sinf(self.swing.radians);
        Capsule::spanning(Rect::new(self.pivot.x - aside, self.pivot.y, 2.0 * aside, self.length), ROPE_REACH)
    }
}

/// A straight line to slide along, one way.
#[derive(Clone, Copy, Debug)]
pub struct ZipLine {
    /// Where it begins.
    pub from: Vec2,
    /// Where it lets go.
    pub to: Vec2,
    /// Pixels a second at full speed.
    pub speed: f32,
}

impl ZipLine {
    /// The line that a piece stands for.
    pub fn of(piece: &Piece) -> Self {
        let to = piece.at + piece.points.last().copied().unwrap_or_default();
        Self { from: piece.at, to, speed: piece.settings.get(&ZIP_SPEED) * TILE }
    }

    /// Where paws catch it.
    pub(super) fn grip(&self) -> Capsule {
        Capsule { from: self.from, to: self.to, radius: LINE_REACH }
    }
}

/// A cannon that the rabbit climbs into.
#[derive(Clone, Copy, Debug)]
pub struct Cannon {
    /// Its middle.
    pub at: Vec2,
    /// Radians clockwise from straight up, in the middle of its sweep.
    pub aim: f32,
    /// How it sweeps.
    pub sweep: Swing,
    /// Pixels that a shot flies straight.
    pub range: f32,
}

impl Cannon {
    /// The cannon that a piece stands for.
    pub fn of(piece: &Piece) -> Self {
        Self {
            at: piece.at,
            aim: piece.angle.to_radians(),
            sweep: Swing::of(piece, piece.settings.get(&CANNON_SWEEP)),
            range: piece.settings.get(&CANNON_RANGE) * TILE,
        }
    }

    /// The way that it points after this many ticks.
    pub fn direction(&self, tick: u32) -> Vec2 {
        direction(self.aim + self.sweep.angle(tick) - FRAC_PI_2)
    }

    /// The ticks within which it points every way that it ever does.
    pub(super) fn aiming_ticks(&self) -> u32 {
        if self.sweep.radians > 0.0 { self.sweep.period } else { 1 }
    }

    /// Where it takes the rabbit in.
    pub(super) fn grip(&self) -> Capsule {
        Capsule::circle(self.at, CANNON_REACH)
    }
}
