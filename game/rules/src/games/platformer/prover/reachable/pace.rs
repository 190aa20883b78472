//! How fast a flight can go sideways.

use crate::{
    TICK_SECONDS,
    games::platformer::{TILE, Tuning, search::LaunchMap, tuning::DRAG},
};

/// Speeds are rounded up to so many pixels a second, so that a flood has few to tell apart.
const SPEED_GRAIN: f32 = TILE / 16.0;

/// What a flight may have kept of its speed. A number is the most that that can be, in pixels a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// No more than a run.
    Run,
    /// It may be faster than a run, but that is wearing off.
    Slowing(u16),
    /// It comes from ice, a conveyor or a device, and keeps its speed.
    Fast(u16),
}

impl Pace {
    /// The speed that it brings to its next footing undiminished.
    pub fn kept_speed(self) -> f32 {
        if let Self::Fast(top) = self { top.into() } else { 0.0 }
    }
}

/// A limit on how far the rabbit gets sideways between two launches.
#[derive(Clone, Copy)]
pub struct Speed {
    /// The pixels of a tick.
    pub step: f32,
    /// The most pixels that it gains on that in all.
    pub surplus: f32,
}

/// The speeds of one level.
#[derive(Clone, Copy)]
pub struct Speeds<'a> {
    tuning: &'a Tuning,
    /// The most that a run, a ladder or a recoil gives.
    usual: f32,
    /// Pixels a second, each second, by which it slows in the air.
    slowing: f32,
    /// The tick in which it runs off a conveyor has so many pixels on top.
    belt_step: f32,
    run: Speed,
}

impl<'a> Speeds<'a> {
    pub fn new(launches: &LaunchMap, tuning: &'a Tuning) -> Self {
        let usual = tuning.climb_speed.max(tuning.recoil_speed / 2.0).max(tuning.run_speed);
        let slowing = tuning.acceleration.min(tuning.braking) * tuning.air_control;
        let belt_step = if launches.has_belts { tuning.belt_speed * TICK_SECONDS } else { 0.0 };
        Self {
            tuning,
            usual,
            slowing,
            belt_step,
            run: Speed { step: tuning.run_speed * TICK_SECONDS, surplus: 0.0 },
        }
    }

    /// The number for a [`Pace`] that takes in a speed.
    pub fn top(&self, speed: f32) -> u16 {
        let is_usual = speed <= self.usual.ceil();
        if is_usual { self.usual.ceil() as u16 } else { ((speed / SPEED_GRAIN).ceil() * SPEED_GRAIN) as u16 }
    }

    pub fn of(&self, pace: Pace) -> Speed {
        match pace {
            Pace::Run => self.run,
            Pace::Slowing(top) => wearing_off(top.into(), self.slowing, 4.0 * TILE, self.tuning),
            Pace::Fast(top) => Speed { step: f32::from(top) * TICK_SECONDS, surplus: self.belt_step },
        }
    }

    /// The most pixels that it goes, on any footing, before it is down from a speed to a run.
    pub fn slowing_distance(&self, top: u16) -> f32 {
        // In water, only part of the drag may act sideways.
        let (top, slowing) = (f32::from(top), self.slowing.clamp(f32::MIN_POSITIVE, DRAG / 4.0));
        (top - self.tuning.run_speed) / slowing * (top + self.tuning.wind_speed)
    }

    /// Whether a flight at one pace is sure to get as far as one at the `other`, and to pass on as much.
    pub fn is_as_quick(&self, pace: Pace, other: Pace) -> bool {
        let is_alike = match (pace, other) {
            _ if pace == other => return true,
            (Pace::Slowing(top), Pace::Slowing(other)) | (Pace::Fast(top), Pace::Fast(other)) => top > other,
            (_, other) => other == Pace::Run,
        };
        is_alike && {
            let (speed, other) = (self.of(pace), self.of(other));
            speed.step >= other.step && speed.surplus >= other.surplus
        }
    }
}

/// The limit for a speed that wears off to a run.
fn wearing_off(speed: f32, slowing: f32, most_surplus: f32, tuning: &Tuning) -> Speed {
    let excess = speed - tuning.run_speed;
    let surplus = excess * (TICK_SECONDS + excess / (2.0 * slowing));
    // With little grip in the air the excess hardly wears off, and it is simpler to grant it for good.
    let (speed, surplus) = if surplus < most_surplus { (tuning.run_speed, surplus) } else { (speed, 0.0) };
    Speed { step: speed * TICK_SECONDS, surplus }
}
