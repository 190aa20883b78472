//! Endless Run: dodge the shurikens that fall, and jump the rock that rolls.

mod bot;
mod check;
pub mod declaration;
mod forecast;
mod harm;
mod policy;
mod rocks;
mod shurikens;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use declaration::DECLARATION;
pub use harm::{CORE, Culprit};
pub use rocks::{ROCK_RADIUS, Rock};
pub use shurikens::{Pattern, SHURIKEN_RADIUS, Shuriken};

use super::ninja::{self, Ninja, Reward, Tally};
use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    ecs::{
        Column, Components, Entities,
        components::{Hazard, Lifetime, Position, Velocity},
        spawner::Spawner,
    },
    geometry::spatial::Index,
    rng::Rng,
    session::{Rules, SnapshotError},
    solver::{Solver, prover},
};
use declaration::Tuning;
use harm::{Graze, Zone};
use shurikens::Volley;

/// Left of the middle, for a longer look at the first rock.
const START_X: f32 = 400.0;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<EndlessRun>(&DECLARATION);
pub(crate) static SOLVER: Solver =
    Solver::of::<bot::EndlessRunBot>(prover::search::<policy::EndlessRunPolicy>);

/// A run of Endless Run.
pub struct EndlessRun {
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    /// The level's settings.
    pub tuning: Tuning,
    body: Index<Zone>,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// The player.
    pub ninja: Ninja,
    /// Spawners, shurikens and rocks.
    pub entities: Entities<EndlessRun>,
    /// The time and the score.
    pub tally: Tally,
    /// What ended the run.
    pub culprit: Option<Culprit>,
    /// Ticks left in which another near miss keeps the streak.
    pub streak_ticks: u32,
    rng: Rng,
}

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Jumped,
    Landed,
    /// A volley set out.
    Thrown {
        x: f32,
        pattern: Pattern,
    },
    /// A shuriken touched the ground, and is gone.
    Grounded {
        x: f32,
    },
    RockReturned,
    RockBounced {
        x: f32,
    },
    NearMiss(Reward),
    Struck {
        at: Vec2,
    },
}

impl Components for EndlessRun {
    const ALL: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Lifetime>(),
        Column::of::<Hazard>(),
        Column::of::<Spawner<Volley>>(),
        Column::of::<Shuriken>(),
        Column::of::<Rock>(),
        Column::of::<Graze>(),
    ];
}

impl Game for EndlessRun {
    fn start(level: &Level, seed: u64) -> Self {
        let tuning = Tuning::of(level);
        let mut entities: Entities<Self> = Entities::default();
        shurikens::install(level, &mut entities);
        rocks::install(&tuning, &mut entities);
        let state = State {
            ninja: Ninja::at(START_X),
            entities,
            tally: Tally::default(),
            culprit: None,
            streak_ticks: 0,
            rng: Rng::new(seed),
        };
        Self { state, events: Vec::new(), body: harm::body(&tuning), tuning }
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.run_and_jump(input);
        ninja::move_things(&mut self.state.entities);
        rocks::roll(self);
        harm::judge(self);
        shurikens::clear_away(self);
        shurikens::throw(self);
        self.state.tally.count_tick(&self.tuning.terms);
    }

    fn status(&self) -> Status {
        self.state.tally.status
    }

    fn score(&self) -> u32 {
        self.state.tally.score(&self.tuning.terms)
    }

    fn digest(&self) -> Digest {
        Digest::new(self.state.ninja.position.now, Some(&self.state.rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        snapshot.put_back(&mut self.state, &mut self.events)
    }
}

impl EndlessRun {
    /// Pixels a second at which the rocks roll just now.
    pub fn rock_speed(&self) -> f32 {
        self.tuning.rock_speed * self.state.tally.pace(&self.tuning.terms)
    }

    fn run_and_jump(&mut self, input: Input) {
        let ninja = &mut self.state.ninja;
        let was_in_the_air = ninja.air_ticks > 0;
        ninja.step(input, &self.tuning.agility);
        match (was_in_the_air, ninja.air_ticks > 0) {
            (false, true) => self.events.push(Event::Jumped),
            (true, false) => self.events.push(Event::Landed),
            _ => {}
        }
    }
}
