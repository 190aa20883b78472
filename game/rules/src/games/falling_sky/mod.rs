//! Falling Sky: keep the clouds off the ground with one throwing star.

mod bot;
mod check;
mod clouds;
pub mod declaration;
mod policy;
mod sighting;
mod star;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use clouds::{Cloud, Kind};
pub use declaration::DECLARATION;
pub use star::Star;

use super::ninja::{self, Ninja, Reward, Tally};
use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    ecs::{
        Column, Components, Entities,
        components::{Gravity, Lifetime, Position, Velocity},
        spawner::Spawner,
    },
    geometry::FIELD,
    rng::Rng,
    session::{Rules, SnapshotError},
    solver::{Solver, prover},
};
use clouds::Prototype;
use declaration::Tuning;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<FallingSky>(&DECLARATION);
pub(crate) static SOLVER: Solver =
    Solver::of::<bot::FallingSkyBot>(prover::search::<policy::FallingSkyPolicy>);

/// A run of Falling Sky.
pub struct FallingSky {
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    /// The level's settings.
    pub tuning: Tuning,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// The player.
    pub ninja: Ninja,
    /// His one star.
    pub star: Star,
    /// Spawners and clouds.
    pub entities: Entities<FallingSky>,
    /// The time and the score.
    pub tally: Tally,
    rng: Rng,
}

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Thrown,
    /// The star left the screen.
    Missed {
        x: f32,
    },
    /// The star hit a cloud. `at` is where the star was.
    Hit {
        at: Vec2,
        kind: Kind,
        reward: Option<Reward>,
    },
    Appeared {
        x: f32,
    },
    /// A cloud touched the ground.
    Grounded {
        x: f32,
    },
}

impl Components for FallingSky {
    const ALL: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Gravity>(),
        Column::of::<Lifetime>(),
        Column::of::<Spawner<Prototype>>(),
        Column::of::<Cloud>(),
    ];
}

impl Game for FallingSky {
    fn start(level: &Level, seed: u64) -> Self {
        let ninja = Ninja::at(FIELD.center().x);
        let mut entities: Entities<Self> = Entities::default();
        clouds::install(level, &mut entities);
        let state =
            State { ninja, star: Star::with(&ninja), entities, tally: Tally::default(), rng: Rng::new(seed) };
        Self { state, events: Vec::new(), tuning: Tuning::of(level) }
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.state.ninja.step(input, &self.tuning.agility);
        ninja::move_things(&mut self.state.entities);
        clouds::turn_at_the_sides(&mut self.state.entities);
        star::follow_or_fly(self, input);
        // Strike, then judge: a hit in the very tick that a cloud lands saves it.
        star::strike(self);
        clouds::judge(self);
        clouds::gather(self);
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
