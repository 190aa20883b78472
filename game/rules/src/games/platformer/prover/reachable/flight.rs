//! A set of flights that pass through one cell, and where they can go from it.

use glam::Vec2;

use super::pace::{Pace, Speeds};
use crate::{
    TICK_SECONDS,
    games::platformer::{
        Footing, Rabbit, TILE, Tuning,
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

/// Each can do whatever those before it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dandelion {
    None,
    /// It has been glided on, and lasts until the next footing.
    Used,
    Fresh,
}

/// What the clock has been granted in this column, for a wind that blows one way. Each leaves less than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum WindGain {
    None,
    /// What the wind of the column behind can carry it past the edge, in a last tick.
    Overshoot,
    /// All that it can gain. For a flight that has come in from downwind that is nothing.
    Whole,
}

/// What the rabbit takes from one flight into the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    pub pace: Pace,
    pub dandelion: Dandelion,
    pub is_swapped: bool,
}

/// Every rabbit in some cell for which these limits hold. All are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub launch: Launch,
    pub phase: Phase,
    pub carried: Carried,
    /// For a wind to the left, and one to the right.
    wind_gains: [WindGain; 2],
    /// Whether it has fallen past a ceiling in this row, so that its head is in this row too.
    pub is_under_ceiling: bool,
    /// At `x`, the clock shows at least the time that full speed takes from `left` leftward to `x`.
    left: f32,
    /// The same, rightward.
    right: f32,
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
    pub speeds: Speeds<'a>,
    /// The most pixels that it falls with a jump still in hand.
    coyote_drop: f32,
    measures_falls: bool,
}

impl<'a> FlightModel<'a> {
    pub fn new(launches: &'a LaunchMap, tuning: &'a Tuning, measures_falls: bool) -> Self {
        let coyote_drop = drop_in(tuning.coyote_ticks, tuning) + TOLERANCE;
        Self { launches, tuning, speeds: Speeds::new(launches, tuning), coyote_drop, measures_falls }
    }

    /// The flights that begin anywhere in `pad`.
    pub fn launched(&self, launch: Launch, pad: Rect, carried: Carried) -> Flight {
        let (phase, height, drop) = match launch {
            Launch::Jump => (Phase::Coasting, 0.0, self.coyote_drop),
            _ => (Phase::Rising { has_slipped: false }, self.launches.arc(launch).height, 0.0),
        };
        let surplus = self.speeds.of(carried.pace).surplus;
        // A bubble is a footing all the way up.
        let took_off_at = pad.min.y - if launch == Launch::Bubble { height } else { 0.0 };
        Flight {
            launch,
            phase,
            carried,
            wind_gains: [WindGain::None; 2],
            is_under_ceiling: false,
            left: pad.min.x - surplus,
            right: pad.max.x + surplus,
            top: pad.min.y - height,
            base: pad.max.y + drop,
            took_off_at: if self.measures_falls { took_off_at } else { 0.0 },
        }
    }

    /// Flights that take in a rabbit, unless it is in the middle of a rise or a shot.
    pub fn of_rabbit(&self, rabbit: &Rabbit) -> Option<Flight> {
        let is_fast = rabbit.is_coasting || rabbit.velocity.x.abs() > self.tuning.run_speed;
        let pace = if is_fast { Pace::Fast(self.speeds.top(rabbit.velocity.x.abs())) } else { Pace::Run };
        let dandelion = if rabbit.has_dandelion { Dandelion::Fresh } else { Dandelion::None };
        let carried = Carried { pace, dandelion, is_swapped: rabbit.is_swapped };
        let flight =
            self.launched(Launch::Jump, Rect { min: rabbit.feet.now, max: rabbit.feet.now }, carried);
        let flight = Flight { took_off_at: flight.took_off_at.min(rabbit.took_off_at), ..flight };
        let is_rising =
            rabbit.footing == Footing::Bubble || (rabbit.footing == Footing::Air && rabbit.velocity.y < 0.0);
        match rabbit.coyote_ticks_left(self.tuning) {
            _ if is_rising || rabbit.shot_ticks > 0 => None,
            Some(_) => Some(flight),
            None => Some(Flight { phase: Phase::Falling, base: f32::MAX, ..flight }),
        }
    }

    /// The same flights, once they have jumped from anywhere in `room` after so many ticks with no footing, if any can.
    pub fn jumped(&self, flight: Flight, ticks: u8, room: Rect) -> Option<Flight> {
        let drop = drop_in(ticks, self.tuning) - TOLERANCE - f32::from(ticks) * GRAIN;
        let highest = flight.top + if flight.may_glide() { 0.0 } else { drop.max(0.0) };
        let pixels = f32::from(ticks) * self.step(flight);
        let is_in_room =
            highest <= room.max.y && flight.clock_within(room.min.x, room.max.x) <= pixels + TOLERANCE;
        is_in_room.then(|| Flight {
            phase: Phase::Rising { has_slipped: false },
            top: highest.max(room.min.y) - self.arc(flight).height,
            base: flight.base.min(room.max.y),
            ..self.rewound(flight, pixels, room)
        })
    }

    /// The jumps of coasting flights that an updraft in `zone` has lifted first.
    pub fn jumped_from_updraft(&self, flight: Flight, zone: Rect) -> Flight {
        let step = (self.step(flight) + self.drift()).max(self.tuning.updraft_speed * TICK_SECONDS);
        let jump = self.launched(
            Launch::Jump,
            zone.grown(f32::from(self.tuning.coyote_ticks) * step),
            flight.carried,
        );
        let (top, took_off_at) = (jump.top - self.arc(jump).height, jump.took_off_at.min(flight.took_off_at));
        Flight { phase: Phase::Rising { has_slipped: false }, top, took_off_at, ..jump }
    }

    /// The same flights, once they have stopped rising anywhere in `room`.
    pub fn peaked(&self, flight: Flight, room: Rect) -> Flight {
        let top = flight.top.max(room.min.y);
        Flight { phase: Phase::Falling, top, ..self.rewound(flight, self.rise_pixels(flight, top), room) }
    }

    /// Falling flights, if they hang from a dandelion. That breaks a fall, which is then measured from anywhere on it.
    pub fn gliding(&self, flight: Flight) -> Flight {
        let took_off_at = if self.measures_falls { flight.took_off_at.min(flight.top) } else { 0.0 };
        let carried = Carried { dandelion: Dandelion::Used, ..flight.carried };
        Flight { launch: Launch::Glide, carried, base: f32::MAX, took_off_at, ..flight }
    }

    /// The same flights, once they have picked a dandelion in `zone`. What they have fallen so far is no time to glide in.
    pub fn with_dandelion(&self, flight: Flight, zone: Rect) -> Flight {
        let flight = Flight { carried: Carried { dandelion: Dandelion::Fresh, ..flight.carried }, ..flight };
        if flight.phase != Phase::Falling {
            return flight;
        }
        let Flight { left, right, .. } = self.launched(Launch::Jump, zone, flight.carried);
        Flight {
            launch: Launch::Jump,
            wind_gains: [WindGain::None; 2],
            left,
            right,
            top: flight.top.max(zone.min.y),
            ..flight
        }
    }

    /// The same flights after a slip round a corner, which shifts the rabbit and costs its rise a tick's step.
    pub fn slipped(&self, flight: Flight) -> Flight {
        let gain = self.tuning.corner_pixels + self.step(flight);
        let phase = Phase::Rising { has_slipped: true };
        Flight { phase, left: flight.left - gain, right: flight.right + gain, ..flight }
    }

    /// The same flights in a column where the wind blows one `way`. However long they stay, they cross it only once.
    pub fn blown(&self, mut flight: Flight, way: i32) -> Flight {
        if way != 0 {
            let whole = self.wind_gain(self.step(flight).min(self.rise_step(flight)));
            let gain = match std::mem::replace(&mut flight.wind_gains[usize::from(way > 0)], WindGain::Whole)
            {
                WindGain::None => whole,
                WindGain::Overshoot => whole - self.drift(),
                WindGain::Whole => 0.0,
            };
            if way > 0 { flight.right += gain } else { flight.left -= gain }
        }
        flight
    }

    /// Whether the wind could carry a flight through a column in no time at all, which the clock cannot show.
    pub fn is_wind_too_strong(&self) -> bool {
        self.wind_gain(self.tuning.run_speed.min(self.tuning.bubble_steering()) * TICK_SECONDS) + self.drift()
            >= TILE - 1.0
    }

    /// Falling flights as they come down into `room`. Deep falls are all told as if from one height, to be merged.
    pub fn sunk(&self, flight: Flight, room: Rect) -> Flight {
        let arc = self.arc(flight);
        let top = room.min.y - arc.deep_fall() - TOLERANCE;
        if flight.top >= top {
            return flight;
        }
        // How long ago a hit was is forgotten, so it no longer counts as one.
        let launch =
            if flight.launch == Launch::Glide { flight.launch } else { flight.launch.min(Launch::Spring) };
        let pixels = (top - flight.top) / arc.least_fall_step() * self.step(flight);
        Flight { launch, top, ..self.rewound(flight, pixels, room) }
    }

    /// Those of the flights that go out of `room` one `way`, with the wind behind them or without, if any can.
    pub fn crossing(&self, flight: Flight, way: i32, has_tail_wind: bool, room: Rect) -> Option<Flight> {
        let x = if way > 0 { room.max.x } else { room.min.x };
        let pixels = flight.clock_within(x, x);
        let limit = match flight.phase {
            Phase::Coasting => f32::from(self.tuning.coyote_ticks) * self.step(flight),
            Phase::Rising { .. } => self.rise_pixels(flight, flight.top.max(room.min.y)),
            Phase::Falling => self.fall_pixels(flight, room.max.y),
        };
        let (ahead, overshoot) =
            if has_tail_wind { (WindGain::Overshoot, self.drift()) } else { (WindGain::None, 0.0) };
        let behind = if self.launches.has_side_wind { WindGain::Whole } else { WindGain::None };
        let (left, right, wind_gains) = if way > 0 {
            (x + pixels, x - pixels + overshoot, [behind, ahead])
        } else {
            (x + pixels - overshoot, x - pixels, [ahead, behind])
        };
        let crossed = Flight { left, right, wind_gains, ..flight };
        (pixels <= limit + TOLERANCE).then_some(crossed)
    }

    /// Whether falling flights can have their feet in the part of `zone` that is in `area`, their cell.
    pub fn reaches(&self, flight: Flight, zone: Rect, area: Rect) -> bool {
        let (min, max) = (zone.min.max(area.min), zone.max.min(area.max));
        min.cmple(max).all()
            && flight.top <= max.y + TOLERANCE
            && flight.clock_within(min.x, max.x) <= self.fall_pixels(flight, max.y) + TOLERANCE
    }

    /// The part of a zone that falling flights reach.
    pub fn part_in_reach(&self, flight: Flight, zone: Rect) -> Rect {
        let aside = self.fall_pixels(flight, zone.max.y) + TOLERANCE;
        let (min, max) =
            (Vec2::new(flight.left - aside, flight.top), Vec2::new(flight.right + aside, f32::MAX));
        Rect { min: zone.min.max(min).min(zone.max), max: zone.max.min(max).max(zone.min) }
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
        if flight.phase != other.phase || flight.top > other.top || flight.took_off_at > other.took_off_at {
            return false;
        }
        let is_lighter =
            flight.phase == Phase::Falling && flight.launch < other.launch && other.launch != Launch::Glide;
        let has_as_much = flight.carried.is_swapped == other.carried.is_swapped
            && flight.is_under_ceiling <= other.is_under_ceiling
            && flight.carried.dandelion >= other.carried.dandelion
            && self.speeds.is_as_quick(flight.carried.pace, other.carried.pace)
            && (0..2).all(|way| flight.wind_gains[way] <= other.wind_gains[way]);
        if !has_as_much || !(is_lighter || flight.launch == other.launch) {
            return false;
        }
        // What began to fall from higher up has that much more time, even at full speed.
        let spare_ticks = match flight.phase {
            Phase::Falling => ((other.top - flight.top) / self.arc(*flight).fall_step) as u32,
            _ => 0,
        };
        let spare = spare_ticks as f32 * self.step(*flight);
        flight.base >= other.base && flight.left - spare <= other.left && flight.right + spare >= other.right
    }

    /// The pixels of a tick at full speed.
    pub fn step(&self, flight: Flight) -> f32 {
        self.speeds.of(flight.carried.pace).step
    }

    /// The pixels of a tick of wind.
    fn drift(&self) -> f32 {
        self.tuning.wind_speed * TICK_SECONDS
    }

    /// What wind gains on a `step` in one column.
    fn wind_gain(&self, step: f32) -> f32 {
        TILE * self.drift() / (step + self.drift())
    }

    /// With the clock of a new phase, which begins in `room` after one that lasted for at most `pixels`.
    fn rewound(&self, flight: Flight, pixels: f32, room: Rect) -> Flight {
        let Rect { min, max } = room.grown(self.speeds.of(flight.carried.pace).surplus);
        Flight {
            left: (flight.left - pixels).max(min.x),
            right: (flight.right + pixels).min(max.x),
            ..flight
        }
    }

    fn arc(&self, flight: Flight) -> &JumpArc {
        self.launches.arc(flight.launch)
    }

    fn rise_step(&self, flight: Flight) -> f32 {
        if flight.launch == Launch::Bubble {
            self.tuning.bubble_steering() * TICK_SECONDS
        } else {
            self.step(flight)
        }
    }

    /// How far it can go sideways in a rise that gets no higher than `y`.
    fn rise_pixels(&self, flight: Flight, y: f32) -> f32 {
        self.arc(flight).ticks_to_rise(flight.base - y + TOLERANCE) * self.rise_step(flight)
    }

    /// How far it can go sideways in a fall that gets no lower than `y`. A tick moves it sideways first.
    fn fall_pixels(&self, flight: Flight, y: f32) -> f32 {
        (self.arc(flight).ticks_to_fall(y - flight.top + TOLERANCE) + 1.0) * self.step(flight)
    }
}

impl Flight {
    pub fn may_glide(self) -> bool {
        self.carried.dandelion != Dandelion::None
    }

    pub fn with_ceiling(self, is_under_ceiling: bool) -> Self {
        Self { is_under_ceiling, ..self }
    }

    /// With the better of each limit of the clock, if `other` differs in nothing else.
    pub fn merged(self, other: &Self) -> Self {
        let rest = |it: &Self| {
            (
                it.top,
                it.base,
                it.took_off_at,
                it.launch,
                it.phase,
                it.carried,
                it.wind_gains,
                it.is_under_ceiling,
            )
        };
        if rest(&self) != rest(other) {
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
