//! How fast a flight can go sideways.

use crate::{
    TICK_SECONDS,
    games::platformer::{
        TILE, Tuning,
        search::{LaunchMap, Pad},
        tuning::DRAG,
    },
};

/// What a flight may have kept of its speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// No more than a ladder or a recoil gives.
    Run,
    /// It may be faster than a run, but that is wearing off.
    Slowing,
    /// It comes from ice, a conveyor or a device, and keeps its speed.
    Fast,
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
pub struct Speeds {
    /// In the order of [`Pace`].
    limits: [Speed; 3],
    /// The most pixels that it goes, on any footing, before it is down to a run.
    pub slowing_distance: f32,
}

impl Speeds {
    pub fn new(launches: &LaunchMap, tuning: &Tuning) -> Self {
        let usual = tuning.climb_speed.max(tuning.recoil_speed / 2.0).max(tuning.run_speed);
        let others = [Pad::Water, Pad::Soil, Pad::Bubble].map(|pad| launches.speed(pad));
        let top = others.into_iter().fold(usual.max(launches.coasting_speed), f32::max);
        let slowing = tuning.acceleration.min(tuning.braking) * tuning.air_control;
        let limit = |speed: f32, most_surplus: f32| {
            let excess = speed - tuning.run_speed;
            let surplus = excess * (TICK_SECONDS + excess / (2.0 * slowing));
            // With little grip in the air the excess hardly wears off, and it is simpler to grant it for good.
            let (speed, surplus) =
                if surplus < most_surplus { (tuning.run_speed, surplus) } else { (speed, 0.0) };
            Speed { step: speed * TICK_SECONDS, surplus }
        };
        // The tick in which it runs off a conveyor has that speed on top.
        let fast = Speed { step: top * TICK_SECONDS, surplus: tuning.belt_speed * TICK_SECONDS };
        // In water, only part of the drag may act sideways.
        let slowing_seconds = (top - tuning.run_speed) / slowing.min(DRAG / 4.0).max(f32::MIN_POSITIVE);
        let slowing_distance = slowing_seconds * (top + tuning.wind_speed);
        Self { limits: [limit(usual, TILE), limit(top, 4.0 * TILE), fast], slowing_distance }
    }

    pub fn of(&self, pace: Pace) -> Speed {
        self.limits[pace as usize]
    }

    /// Whether a flight at one pace is sure to be as quick as one at the `other`.
    pub fn is_as_quick(&self, pace: Pace, other: Pace) -> bool {
        let (speed, other) = (self.of(pace), self.of(other));
        speed.step >= other.step && speed.surplus >= other.surplus
    }
}
