//! The ninja's flight: a pure function of a small state, which the system, the guide and the bot all call.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Arena, BED_Y, FixtureKind, LANE_TOP,
    colliders::{Hit, PathSegment},
    declaration::Tuning,
};
use crate::{
    TICK_SECONDS,
    geometry::{direction, spatial::Capsule},
};

/// He collides as a circle of this size.
pub const RADIUS: f32 = 28.0;
/// The height of his middle when he touches the bed.
pub(super) const LANDING_Y: f32 = BED_Y - RADIUS;
/// Pixels a second. It only stops fans and moving pieces from speeding him up without end.
const TOP_SPEED: f32 = 6_000.0;
/// Pixels a second at which even the softest touch parts, so that rounding cannot sink him into anything.
const PARTING_SPEED: f32 = 20.0;
/// With more rebounds than this in one tick, he is wedged or being crushed.
const MOST_REBOUNDS: usize = 24;
/// He is at rest once he has stayed within so many pixels for so many ticks.
const REST_RANGE: f32 = 40.0;
const REST_TICKS: u32 = 100;
/// Ticks for which he hangs in the air after an escape, so that the player can find him.
const HANG_TICKS: u32 = 40;

/// The ninja in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    /// His middle.
    pub at: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    /// Ticks since he left the trampoline, or began to fall.
    pub ticks: u32,
    /// Ticks until he begins to fall.
    pub hang_ticks: u32,
    /// Whether a fan has hold of him.
    pub is_blown: bool,
    /// A place that he has stayed near, and the flight's tick at which he came there.
    rest: (Vec2, u32),
}

/// A bounce off something solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rebound {
    /// Where the two touched.
    pub at: Vec2,
    /// The unit vector from there to his middle.
    pub normal: Vec2,
    /// Pixels a second at which they met.
    pub impact: f32,
    /// What he hit, unless it was the tent.
    pub fixture: Option<usize>,
}

/// One part of a step, in the order of time.
#[derive(Clone, Copy)]
pub(super) enum FlightEvent {
    /// Balloons and hoops do not turn him, so only a caller that cares need look for them along it.
    Clear(PathSegment),
    Rebound(Rebound),
}

impl Flight {
    pub(super) fn new(at: Vec2, velocity: Vec2) -> Self {
        Self { at, velocity, ticks: 0, hang_ticks: 0, is_blown: false, rest: (at, 0) }
    }

    /// Leaving the bed at `x`, so many radians clockwise from upright.
    pub(super) fn launched(x: f32, lean: f32, tuning: &Tuning) -> Self {
        Self::new(Vec2::new(x, LANDING_Y), -direction(lean).perp() * tuning.launch_speed)
    }

    /// Hanging above `x`, in the lane where nothing can be in his way.
    pub(super) fn escaped_to(x: f32) -> Self {
        Self { hang_ticks: HANG_TICKS, ..Self::new(Vec2::new(x, LANE_TOP + RADIUS + 1.0), Vec2::ZERO) }
    }

    /// The flight after tick number `tick`, or nothing if he is stuck: wedged, at rest, or too long in the air.
    pub(super) fn step(
        mut self,
        arena: &Arena,
        tuning: &Tuning,
        tick: u32,
        observe: impl FnMut(FlightEvent),
    ) -> Option<Self> {
        if self.hang_ticks > 0 {
            return Some(Self { hang_ticks: self.hang_ticks - 1, ..self });
        }
        self.ticks += 1;
        self.accelerate(arena, tuning);
        self = self.travel(arena, tuning, tick, observe)?;
        if self.at.distance_squared(self.rest.0) > REST_RANGE * REST_RANGE {
            self.rest = (self.at, self.ticks);
        }
        let is_stuck = self.ticks > tuning.escape_ticks || self.ticks - self.rest.1 > REST_TICKS;
        (!is_stuck).then_some(self)
    }

    /// Where a trampoline could catch him in the step from `before`: from when his feet reach the bed
    /// until his middle passes it.
    pub(super) fn landing(self, before: Vec2) -> Option<f32> {
        let is_at_bed = self.at.y > before.y && before.y < BED_Y && self.at.y >= LANDING_Y;
        is_at_bed.then(|| before.lerp(self.at, ((LANDING_Y - before.y) / (self.at.y - before.y)).max(0.0)).x)
    }

    fn accelerate(&mut self, arena: &Arena, tuning: &Tuning) {
        let wind = arena.wind_at(self.at);
        let velocity = self.velocity + (wind + Vec2::Y * tuning.gravity) * TICK_SECONDS;
        self.velocity = velocity.with_y(velocity.y.min(tuning.fall_speed)).clamp_length_max(TOP_SPEED);
        self.is_blown = wind != Vec2::ZERO;
    }

    /// Goes from one rebound to the next until the tick is used up. He only ever moves along a path that
    /// has been swept and found clear, so he is never inside anything.
    fn travel(
        mut self,
        arena: &Arena,
        tuning: &Tuning,
        tick: u32,
        mut observe: impl FnMut(FlightEvent),
    ) -> Option<Self> {
        let mut done: f32 = 0.0;
        for _ in 0..=MOST_REBOUNDS {
            let to = self.at + self.velocity * TICK_SECONDS * (1.0 - done);
            let path = Capsule { from: self.at, to, radius: RADIUS };
            let hits = arena.solids_on(PathSegment { path, tick, shares: [done, 1.0] });
            // Every part is convex, so one that he touches while leaving it cannot be in his way.
            let hit = hits.into_iter().find(|hit| self.impact_on(hit) > 0.0);
            let time = hit.map_or(1.0, |hit| hit.contact.time);
            let shares = [done, done + (1.0 - done) * time];
            (self.at, done) = (path.at(time), shares[1]);
            observe(FlightEvent::Clear(PathSegment { path: Capsule { to: self.at, ..path }, tick, shares }));
            let Some(hit) = hit else { return Some(self) };
            observe(FlightEvent::Rebound(self.rebound(&hit, arena, tuning)));
        }
        None
    }

    fn impact_on(self, hit: &Hit) -> f32 {
        (hit.velocity - self.velocity).dot(hit.contact.normal)
    }

    fn rebound(&mut self, hit: &Hit, arena: &Arena, tuning: &Tuning) -> Rebound {
        let (impact, normal) = (self.impact_on(hit), hit.contact.normal);
        let parting = match hit.fixture.map(|fixture| &arena.fixtures[fixture].kind) {
            None => impact,
            Some(&FixtureKind::Bumper { kick, .. }) => kick.max(impact * tuning.spring),
            Some(_) => impact * tuning.spring,
        };
        self.velocity += normal * (impact + parting.max(PARTING_SPEED));
        Rebound { at: self.at - normal * RADIUS, normal, impact, fixture: hit.fixture }
    }
}
