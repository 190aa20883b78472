//! A set of flights that pass through one cell, and where they can go from it.

use glam::Vec2;

use crate::{
    TICK_SECONDS,
    games::platformer::{
        Rabbit, TILE, Tuning,
        cells::GRAIN,
        search::{JumpArc, Launch, LaunchMap},
    },
    geometry::Rect,
};

/// Pixels that are granted in each comparison, for the rounding of sums.
const TOLERANCE: f32 = 0.25;

/// The part of a flight that the rabbit is in. They come in this order, and each has a clock that starts at 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// On a footing or just off it, with a jump still in hand.
    Coasting,
    /// Going up. It gains on the clock once in a row, if it slips round a corner there.
    Rising {
        has_slipped: bool,
    },
    Falling,
}

/// Every rabbit in some cell for which these limits hold. All are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub launch: Launch,
    pub phase: Phase,
    /// At `x`, the clock shows at least the time that full speed takes from `left` leftward to `x`.
    pub left: f32,
    /// The same, rightward.
    pub right: f32,
    /// Its feet have been no higher than this since the phase began, and if it rises, will get no higher.
    pub top: f32,
    /// It was launched from no lower than this.
    pub base: f32,
    /// Its fall is measured from no higher than this, where the model keeps track of that.
    pub took_off_at: f32,
}

/// The flight model in one level.
pub struct FlightModel<'a> {
    pub launches: &'a LaunchMap,
    pub tuning: &'a Tuning,
    /// The pixels of a tick at full speed.
    pub step: f32,
    /// The most pixels that one flight gains on full speed, from the speed of a ladder or of a recoil.
    surplus: f32,
    /// The most pixels that it falls with a jump still in hand.
    coyote_drop: f32,
    measures_falls: bool,
}

impl<'a> FlightModel<'a> {
    pub fn new(launches: &'a LaunchMap, tuning: &'a Tuning, measures_falls: bool) -> Self {
        let (speed, surplus) = full_speed_and_surplus(tuning);
        let coyote_drop = drop_in(tuning.coyote_ticks, tuning) + TOLERANCE;
        Self { launches, tuning, step: speed * TICK_SECONDS, surplus, coyote_drop, measures_falls }
    }

    /// The flights that begin anywhere in `pad`.
    pub fn launched(&self, launch: Launch, pad: Rect) -> Flight {
        let (phase, height, drop) = match launch {
            Launch::Jump => (Phase::Coasting, 0.0, self.coyote_drop),
            _ => (Phase::Rising { has_slipped: false }, self.launches.arc(launch).height, 0.0),
        };
        Flight {
            launch,
            phase,
            left: pad.min.x - self.surplus,
            right: pad.max.x + self.surplus,
            top: pad.min.y - height,
            base: pad.max.y + drop,
            took_off_at: if self.measures_falls { pad.min.y } else { 0.0 },
        }
    }

    /// Flights that take in a rabbit, unless it is in the middle of a rise.
    pub fn of_rabbit(&self, rabbit: &Rabbit) -> Option<Flight> {
        let flight = self.launched(Launch::Jump, Rect { min: rabbit.feet.now, max: rabbit.feet.now });
        let flight = Flight { took_off_at: flight.took_off_at.min(rabbit.took_off_at), ..flight };
        let is_falling = rabbit.velocity.y >= 0.0;
        match rabbit.coyote_ticks_left(self.tuning) {
            Some(_) => Some(flight),
            None => is_falling.then_some(Flight { phase: Phase::Falling, base: f32::MAX, ..flight }),
        }
    }

    /// The same flights, once they have jumped from anywhere in `room` after so many ticks with no footing, if any can.
    pub fn jumped(&self, flight: Flight, ticks: u8, room: Rect) -> Option<Flight> {
        let highest =
            flight.top + (drop_in(ticks, self.tuning) - TOLERANCE - f32::from(ticks) * GRAIN).max(0.0);
        let pixels = f32::from(ticks) * self.step;
        let is_in_room =
            highest <= room.max.y && flight.clock_within(room.min.x, room.max.x) <= pixels + TOLERANCE;
        is_in_room.then(|| Flight {
            phase: Phase::Rising { has_slipped: false },
            top: highest.max(room.min.y) - self.arc(flight).height,
            base: flight.base.min(room.max.y),
            ..self.rewound(flight, pixels, room)
        })
    }

    /// The same flights, once they have stopped rising anywhere in `room`.
    pub fn peaked(&self, flight: Flight, room: Rect) -> Flight {
        let top = flight.top.max(room.min.y);
        Flight { phase: Phase::Falling, top, ..self.rewound(flight, self.rise_pixels(flight, top), room) }
    }

    /// The same flights after a slip round a corner, which shifts the rabbit and costs its rise a tick's step.
    pub fn slipped(&self, flight: Flight) -> Flight {
        let gain = self.tuning.corner_pixels + self.step;
        let phase = Phase::Rising { has_slipped: true };
        Flight { phase, left: flight.left - gain, right: flight.right + gain, ..flight }
    }

    /// Falling flights as they come down into `room`. Deep falls are all told as if from one height, to be merged.
    pub fn sunk(&self, flight: Flight, room: Rect) -> Flight {
        let arc = self.arc(flight);
        let top = room.min.y - arc.deep_fall() - TOLERANCE;
        if flight.top >= top {
            return flight;
        }
        // How long ago a hit was is forgotten, so it no longer counts as one.
        let launch = flight.launch.min(Launch::Spring);
        Flight {
            launch,
            top,
            ..self.rewound(flight, (top - flight.top) / arc.least_fall_step() * self.step, room)
        }
    }

    /// Those of the flights that cross the side of `room` at `x`, if any can.
    pub fn crossing(&self, flight: Flight, x: f32, room: Rect) -> Option<Flight> {
        let pixels = flight.clock_within(x, x);
        let limit = match flight.phase {
            Phase::Coasting => self.coyote_pixels(),
            Phase::Rising { .. } => self.rise_pixels(flight, flight.top.max(room.min.y)),
            Phase::Falling => self.fall_pixels(flight, room.max.y),
        };
        (pixels <= limit + TOLERANCE).then_some(Flight { left: x + pixels, right: x - pixels, ..flight })
    }

    /// Whether falling flights can have their feet in the part of `zone` that is in `area`, their cell.
    pub fn reaches(&self, flight: Flight, zone: Rect, area: Rect) -> bool {
        let (min, max) = (zone.min.max(area.min), zone.max.min(area.max));
        min.cmple(max).all()
            && flight.top <= max.y + TOLERANCE
            && flight.clock_within(min.x, max.x) <= self.fall_pixels(flight, max.y) + TOLERANCE
    }

    /// The part of a pad in which falling flights can get its launch. What can be stood on can be walked along.
    pub fn part_in_reach(&self, flight: Flight, launch: Launch, pad: Rect) -> Rect {
        let aside =
            if launch == Launch::Jump { f32::MAX } else { self.fall_pixels(flight, pad.max.y) + TOLERANCE };
        let (min, max) =
            (Vec2::new(flight.left - aside, flight.top), Vec2::new(flight.right + aside, f32::MAX));
        Rect { min: pad.min.max(min).min(pad.max), max: pad.max.min(max).max(pad.min) }
    }

    /// Whether falling flights that a hit began are sure to be still safe from another, as far down as `y`.
    pub fn is_immune(&self, flight: Flight, y: f32) -> bool {
        let arc = self.arc(flight);
        // One tick is for the fall's last step, and one for doubt.
        let ticks = arc.rise_ticks as f32 + arc.ticks_to_fall(y - flight.top) + 2.0;
        flight.launch == Launch::Recoil && ticks < self.tuning.safety_ticks as f32
    }

    /// Whether `flight` can get everywhere that `other` can, from the same cell.
    pub fn dominates(&self, flight: &Flight, other: &Flight) -> bool {
        let is_as_light =
            flight.launch == other.launch || (flight.phase == Phase::Falling && flight.launch < other.launch);
        if flight.phase != other.phase
            || !is_as_light
            || flight.top > other.top
            || flight.took_off_at > other.took_off_at
        {
            return false;
        }
        // What began to fall from higher up has that much more time, even at full speed.
        let spare_ticks = match flight.phase {
            Phase::Falling => ((other.top - flight.top) / self.arc(*flight).fall_step) as u32,
            _ => 0,
        };
        let spare = spare_ticks as f32 * self.step;
        flight.base >= other.base && flight.left - spare <= other.left && flight.right + spare >= other.right
    }

    /// With the clock of a new phase, which begins in `room` after one that lasted for at most `pixels`.
    fn rewound(&self, flight: Flight, pixels: f32, room: Rect) -> Flight {
        let Rect { min, max } = room.grown(self.surplus);
        Flight {
            left: (flight.left - pixels).max(min.x),
            right: (flight.right + pixels).min(max.x),
            ..flight
        }
    }

    fn arc(&self, flight: Flight) -> &JumpArc {
        self.launches.arc(flight.launch)
    }

    fn coyote_pixels(&self) -> f32 {
        f32::from(self.tuning.coyote_ticks) * self.step
    }

    /// How far it can go sideways in a rise that gets no higher than `y`.
    fn rise_pixels(&self, flight: Flight, y: f32) -> f32 {
        self.arc(flight).ticks_to_rise(flight.base - y + TOLERANCE) * self.step
    }

    /// How far it can go sideways in a fall that gets no lower than `y`. A tick moves it sideways first.
    fn fall_pixels(&self, flight: Flight, y: f32) -> f32 {
        (self.arc(flight).ticks_to_fall(y - flight.top + TOLERANCE) + 1.0) * self.step
    }
}

impl Flight {
    /// With the better of each limit of the clock, if `other` differs in nothing else.
    pub fn merged(self, other: &Self) -> Self {
        if (self.launch, self.phase, self.top, self.base, self.took_off_at)
            != (other.launch, other.phase, other.top, other.base, other.took_off_at)
        {
            return self;
        }
        Self { left: self.left.min(other.left), right: self.right.max(other.right), ..self }
    }

    /// The least that the clock shows between two values of x, in pixels at full speed.
    fn clock_within(self, least_x: f32, most_x: f32) -> f32 {
        (self.left - most_x).max(least_x - self.right)
    }
}

/// The pixels of a fall from rest.
fn drop_in(ticks: u8, tuning: &Tuning) -> f32 {
    let fall_speed = |tick: u8| (f32::from(tick) * tuning.gravity * TICK_SECONDS).min(tuning.fall_speed);
    (1..=ticks).map(fall_speed).sum::<f32>() * TICK_SECONDS
}

/// A speed in pixels a second, and the most pixels by which the rabbit gets ahead of that between two launches.
fn full_speed_and_surplus(tuning: &Tuning) -> (f32, f32) {
    let excess = (tuning.climb_speed.max(tuning.recoil_speed / 2.0) - tuning.run_speed).max(0.0);
    let slowing = tuning.acceleration.min(tuning.braking) * tuning.air_control;
    let surplus = excess * (TICK_SECONDS + excess / (2.0 * slowing));
    // With little grip in the air the excess hardly wears off, and it is simpler to grant it for good.
    if surplus < TILE { (tuning.run_speed, surplus) } else { (tuning.run_speed + excess, 0.0) }
}
