//! What Endless Run and Falling Sky share: a ninja on flat ground, things that fall, and time to survive.

pub(super) mod check;
mod movement;
pub(super) mod pickups;
mod scoring;
pub mod settings;
pub(super) mod spawners;
#[cfg(test)]
pub(super) mod testing;

use glam::Vec2;
use hecs::Component;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use movement::{Movement, Ninja};
pub use pickups::Pickup;
pub use scoring::{Reward, RunStats, Scoring};

use crate::{
    Buttons, Digest, Game, Input, Level, Snapshot, Status,
    ecs::{Column, Components, Entities, spawner, systems},
    rng::Rng,
    session::SnapshotError,
    time::ticks,
};

/// The top of the brown ground.
pub const GROUND_Y: f32 = 620.0;
/// Copies are passed over while this many things are in the air, which bounds the cost of a tick.
pub(crate) const MOST_IN_THE_AIR: usize = 2_000;

/// What makes one survival game differ from the other. It is implemented by the game's tuning.
pub trait Mode: Sized + Send + 'static {
    /// What ticking changes in this game alone.
    type State: Default + Serialize + DeserializeOwned + Send;
    /// Something to show or sound once.
    type Event: Send;

    /// See [`Components::ALL`].
    const COMPONENTS: &'static [Column];

    /// Begins a run.
    fn start(level: &Level, seed: u64) -> Survival<Self>;

    /// Runs its systems for one tick after the countdown. Pick-ups, the clock and the win are seen to afterwards.
    fn tick(game: &mut Survival<Self>, input: Input);

    /// Moves the ninja in a tick of the countdown.
    fn wait(game: &mut Survival<Self>, input: Input);

    /// What a gong does.
    fn drive_off(game: &mut Survival<Self>);
}

/// A run of either game.
pub struct Survival<M: Mode> {
    /// All that changes.
    pub state: State<M>,
    /// What happened in the latest tick.
    pub events: Vec<M::Event>,
    /// What the ninja picked up in it, and where.
    pub picked_up: Vec<(Pickup, Vec2)>,
    /// What the level asks, and what it pays.
    pub scoring: Scoring,
    /// How the ninja runs and jumps.
    pub movement: Movement,
    /// The game's own settings.
    pub tuning: M,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct State<M: Mode> {
    /// The player.
    pub ninja: Ninja,
    /// Spawners, and all that flies, falls or rolls.
    pub entities: Entities<Survival<M>>,
    /// The time and the score.
    pub stats: RunStats,
    /// Ticks left of the countdown.
    pub ready_ticks: u32,
    /// Whether his next mistake will be forgiven.
    pub has_shield: bool,
    /// What only this game has.
    pub mode: M::State,
    rng: Rng,
}

impl<M: Mode> Survival<M> {
    /// With the ninja at `x`, and no entities yet.
    pub(super) fn new(tuning: M, scoring: Scoring, movement: Movement, x: f32, seed: u64) -> Self {
        let state = State {
            ninja: Ninja::at(x),
            entities: Entities::default(),
            stats: RunStats::default(),
            ready_ticks: 0,
            has_shield: false,
            mode: M::State::default(),
            rng: Rng::new(seed),
        };
        Self { state, events: Vec::new(), picked_up: Vec::new(), scoring, movement, tuning }
    }

    /// How much faster than at the start things now come.
    pub fn pace(&self) -> f32 {
        self.state.stats.pace(&self.scoring)
    }

    /// The share of the time to survive that has passed, or 0 in a level with no end.
    pub(super) fn progress(&self) -> f32 {
        self.scoring.goal.map_or(0.0, |goal| self.state.stats.ticks as f32 / goal as f32)
    }

    /// The key that a bot holds to bring the ninja to rest at `x`, if any.
    pub(super) fn key_toward(&self, x: f32) -> Buttons {
        self.state.ninja.key_toward(x, &self.movement)
    }

    pub(super) fn move_ninja(&mut self, input: Input) {
        self.state.ninja.step(input, &self.movement);
    }

    /// Moves the ninja and the entities, and stops a spawner whose time is up.
    pub(super) fn move_all(&mut self, input: Input) {
        self.move_ninja(input);
        systems::travel(&mut self.state.entities);
        systems::expire(&mut self.state.entities);
    }

    /// Runs the spawners of `P`, and has `spawn` turn each copy that is due into entities with an `Airborne`.
    pub(super) fn run_spawners<P: Component + Clone, Airborne: Component>(
        &mut self,
        spawn: impl Fn(&mut Self, P, Vec2),
    ) {
        let pace = self.pace();
        for (copy, at) in spawner::copies(&mut self.state.entities, &mut self.state.rng, pace) {
            if self.state.entities.query_mut::<&Airborne>().into_iter().len() < MOST_IN_THE_AIR {
                spawn(self, copy, at);
            }
        }
    }
}

impl<M: Mode> Components for Survival<M> {
    const ALL: &'static [Column] = M::COMPONENTS;
}

impl<M: Mode> Game for Survival<M> {
    fn start(level: &Level, seed: u64) -> Self {
        let mut game = M::start(level, seed);
        game.state.ready_ticks = ticks(level.settings.get(&settings::READY_SECONDS));
        pickups::spawn_sources(&level.settings, &mut game.state.entities);
        game
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.picked_up.clear();
        if self.state.ready_ticks > 0 {
            self.state.ready_ticks -= 1;
            return M::wait(self, input);
        }
        M::tick(self, input);
        if self.scoring.has_pickups && self.state.stats.status == Status::Playing {
            pickups::update(self);
        }
        self.state.stats.count_tick(&self.scoring);
    }

    fn status(&self) -> Status {
        self.state.stats.status
    }

    fn score(&self) -> u32 {
        self.state.stats.score(&self.scoring)
    }

    fn digest(&self) -> Digest {
        Digest::new(self.state.ninja.position.now, Some(&self.state.rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn state_text(&self) -> ron::Result<String> {
        crate::text::with_field_names(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        self.picked_up.clear();
        snapshot.restore_into(&mut self.state, &mut self.events)
    }
}

/// A new level can be won, by lasting half a minute.
pub(super) fn starter(level: &mut Level) {
    level.settings.set(&settings::SURVIVE_SECONDS, 30.0);
    level.settings.set(&settings::READY_SECONDS, 3.0);
}
