//! Circus Bounce: keep a ninja in the air with a trampoline, and steer him into the balloons.

mod acrobat;
mod arena;
mod bot;
mod check;
mod colliders;
pub mod declaration;
mod fixture;
mod flight;
mod forecast;
pub(crate) mod generator;
mod ninja;
mod policy;
mod stars;
mod targets;
#[cfg(test)]
mod tests;
mod trampoline;
mod unbeatable;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use acrobat::Acrobat;
pub use arena::{Arena, BED_Y, LANE_TOP, TENT, USUAL_START};
pub use declaration::DECLARATION;
pub use fixture::{FAN_WIDTH, Fixture, FixtureKind};
pub use flight::{Flight, RADIUS, Rebound};
pub use forecast::Guide;
pub use stars::Star;
pub use trampoline::Trampoline;

use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    ecs::{
        Column, Components, Entities,
        components::{Gravity, OnRoute, Position, Velocity},
        systems,
    },
    rng::Rng,
    session::{Rules, SnapshotError},
    solver::{Solver, prover, review::Reviewer},
};
use declaration::{PowerUp, Tuning};

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<Bounce>(&DECLARATION);
pub(crate) static SOLVER: Solver = Solver::of::<bot::BounceBot>(prover::search::<policy::BouncePolicy>)
    .with_reviewer(Reviewer {
        loss_places: |session| Vec::from_iter(session.game().map(|game| ninja::position(game).with_y(BED_Y))),
        ..Reviewer::NONE
    });

/// A run of Circus Bounce.
pub struct Bounce {
    /// The tent and all that is placed in it.
    pub arena: Arena,
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    tuning: Tuning,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// The ninja, the second acrobat, whatever travels a route, and falling stars.
    pub entities: Entities<Bounce>,
    /// The player.
    pub trampoline: Trampoline,
    /// For each fixture, whether it is a balloon that has popped or a hoop that has been jumped.
    pub taken: Vec<bool>,
    /// Of those that must be popped.
    pub balloons_left: u32,
    /// What the latest balloon or hoop of this flight was multiplied by, or 0 before the first.
    pub multiplier: u32,
    /// Landings on the trampoline.
    pub bounces: u32,
    /// Stars that the trampoline has caught.
    pub stars_caught: u32,
    /// Whether a net will take the next fall.
    pub has_net: bool,
    tick: u32,
    score: u32,
    status: Status,
    rng: Rng,
}

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    /// He left the trampoline.
    Bounced {
        at: Vec2,
        points: u32,
    },
    /// He came off something solid.
    Rebounded {
        rebound: Rebound,
        points: u32,
    },
    /// He popped a balloon or jumped a hoop.
    Took {
        fixture: usize,
        at: Vec2,
        points: u32,
        multiplier: u32,
    },
    /// A fan's wind caught him.
    Blown {
        at: Vec2,
    },
    /// He was stuck, and got away in a puff of smoke.
    Escaped {
        from: Vec2,
        to: Vec2,
    },
    StarCaught {
        at: Vec2,
        points: u32,
        power_up: PowerUp,
    },
    /// The net took his fall, and is gone.
    Netted {
        at: Vec2,
    },
    AcrobatBounced {
        at: Vec2,
    },
    AcrobatLeft {
        at: Vec2,
    },
    /// He missed the trampoline.
    Fell {
        at: Vec2,
    },
}

impl Components for Bounce {
    const ALL: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Gravity>(),
        Column::of::<OnRoute>(),
        Column::of::<Flight>(),
        Column::of::<Star>(),
        Column::of::<Acrobat>(),
    ];
}

impl Game for Bounce {
    fn start(level: &Level, seed: u64) -> Self {
        let (arena, tuning) = (Arena::new(&level.pieces), Tuning::of(level));
        let mut entities: Entities<Self> = Entities::default();
        entities.spawn((Position::at(arena.start), Flight::new(arena.start, Vec2::ZERO)));
        for (number, route) in (0..).zip(&arena.routes) {
            entities.spawn((Position::at(route.position(0)), OnRoute(number)));
        }
        let state = State {
            entities,
            trampoline: Trampoline::new(tuning.trampoline_width),
            taken: vec![false; arena.fixtures.len()],
            balloons_left: arena.balloons,
            multiplier: 0,
            bounces: 0,
            stars_caught: 0,
            has_net: false,
            tick: 0,
            score: 0,
            status: Status::Playing,
            rng: Rng::new(seed),
        };
        Self { arena, state, events: Vec::new(), tuning }
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.state.tick += 1;
        trampoline::resize(self);
        trampoline::steer(self, input);
        systems::follow_routes(&mut self.state.entities, &self.arena.routes, self.state.tick);
        systems::fall(&mut self.state.entities);
        systems::travel(&mut self.state.entities);
        stars::catch(self);
        acrobat::fly(self);
        ninja::fly(self);
        ninja::land(self);
        ninja::land_in_net(self);
        ninja::check_end(self);
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn score(&self) -> u32 {
        self.state.score
    }

    fn digest(&self) -> Digest {
        Digest::new(ninja::position(self), Some(&self.state.rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn state_text(&self) -> ron::Result<String> {
        crate::text::with_field_names(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        snapshot.restore_into(&mut self.state, &mut self.events)
    }
}

impl Bounce {
    /// Where the ninja is, and how he flies.
    ///
    /// # Panics
    /// If the caller has removed his entity, which the rules never do.
    pub fn ninja(&self) -> (Position, Flight) {
        let mut ninjas = self.state.entities.query::<(&Position, &Flight)>();
        let (&position, &flight) = ninjas.iter().next().expect("the ninja lasts for the whole run");
        (position, flight)
    }

    /// The fixture of the one balloon that a win still needs.
    pub fn last_balloon(&self) -> Option<usize> {
        let is_left =
            |&index: &usize| !self.state.taken[index] && self.arena.must_pop(&self.arena.fixtures[index]);
        (self.state.balloons_left == 1).then(|| (0..self.arena.fixtures.len()).find(is_left))?
    }

    /// Whether the ninja's flight will pop that balloon within so many ticks.
    pub fn is_about_to_win(&self, ticks: u32) -> bool {
        self.last_balloon().is_some_and(|last| {
            forecast::targets_of(self, self.ninja().1, self.state.tick, ticks).contains(&last)
        })
    }

    /// The hint for the next bounce, once it is near.
    pub fn guide(&self) -> Option<Guide> {
        forecast::guide(self)
    }
}

impl State {
    fn award(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }
}
