//! Luxor: shoot spheres into a moving chain, and clear it before it reaches the end of its track.

mod bot;
mod bot_aiming;
mod chain;
mod check;
pub mod declaration;
pub mod looks;
mod policy;
mod power_ups;
mod scoring;
mod shooter;
mod shots;
#[cfg(test)]
mod tests;
mod tracks;
mod trains;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use chain::{Chain, ChainItem, Color, DIAMETER, RADIUS, Slot};
pub use declaration::DECLARATION;
pub use power_ups::{PowerUp, PowerUpTimers};
pub use scoring::Bonus;
pub use shooter::{Ammo, Shooter};
pub use shots::{BEAM_TICKS, Beam, HitTest, Shot};
pub use tracks::{Elevation, Hit, Lane, TrackSet};

use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    ecs::{
        Column, Components, Entities,
        components::{Gravity, Lifetime, Position, Velocity},
        systems,
    },
    rng::Rng,
    session::{Rules, SnapshotError},
    solver::{Solver, prover},
};
use declaration::Tuning;
use scoring::Score;
use shooter::SHOOTER_Y;
use shots::IndexedHitTest;
use trains::Supply;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<Luxor>(&DECLARATION);
pub(crate) static SOLVER: Solver = Solver::of::<bot::LuxorBot>(prover::search::<policy::LuxorPolicy>);

/// A run of Luxor.
pub struct Luxor {
    /// The tracks.
    pub tracks: TrackSet,
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    tuning: Tuning,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// One for each lane of the track set.
    pub chains: Vec<Chain>,
    /// The player.
    pub shooter: Shooter,
    /// Shots, falling power-ups and lightning.
    pub entities: Entities<Luxor>,
    /// The timed power-ups that are running.
    pub timers: PowerUpTimers,
    supply: Supply,
    score: Score,
    status: Status,
    rng: Rng,
}

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Fired(Ammo),
    Loaded,
    Swapped,
    Inserted {
        at: Vec2,
    },
    /// Two groups met.
    Joined {
        at: Vec2,
    },
    /// Spheres were taken as one. `multiplier` is 1, and one more for each step of a cascade.
    Scored {
        at: Vec2,
        points: u32,
        multiplier: u8,
    },
    Bonus {
        at: Vec2,
        points: u32,
        bonus: Bonus,
    },
    Vanished {
        at: Vec2,
        color: Color,
    },
    /// A bomb, lightning or a colour clear went off.
    Detonated {
        at: Vec2,
        ammo: Ammo,
    },
    PusherGone {
        at: Vec2,
    },
    TrainArrived,
    PowerUpDropped {
        at: Vec2,
    },
    PowerUpCaught {
        at: Vec2,
        power_up: PowerUp,
    },
}

impl Components for Luxor {
    const ALL: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Gravity>(),
        Column::of::<Lifetime>(),
        Column::of::<Shot>(),
        Column::of::<Beam>(),
        Column::of::<PowerUp>(),
    ];
}

impl Game for Luxor {
    fn start(level: &Level, seed: u64) -> Self {
        let tuning = Tuning::of(level);
        let state = State {
            chains: vec![Chain::default(); level.tracks.len()],
            shooter: Shooter::default(),
            entities: Entities::default(),
            timers: PowerUpTimers::default(),
            supply: Supply::new(&tuning, level.tracks.len()),
            score: Score::default(),
            status: Status::Playing,
            rng: Rng::new(seed),
        };
        let mut game = Self { tracks: TrackSet::new(&level.tracks), state, events: Vec::new(), tuning };
        trains::send(&mut game);
        shooter::load_first(&mut game);
        game
    }

    fn tick(&mut self, input: Input) {
        self.tick_with(input, &mut IndexedHitTest);
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn score(&self) -> u32 {
        self.state.score.points
    }

    fn digest(&self) -> Digest {
        Digest::new(self.state.shooter.position.now, Some(&self.state.rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        snapshot.restore_into(&mut self.state, &mut self.events)
    }
}

impl Luxor {
    /// One tick, with `search` finding the sphere that a shot meets. Play uses the R-tree; tests and
    /// benchmarks pass a linear scan here to compare it with.
    pub fn tick_with(&mut self, input: Input, search: &mut impl HitTest) {
        self.events.clear();
        shooter::steer(self, input);
        shooter::swap_and_fire(self, input);
        systems::fall(&mut self.state.entities);
        systems::travel(&mut self.state.entities);
        systems::expire(&mut self.state.entities);
        shots::fly(self, search);
        power_ups::catch(self);
        trains::roll(self);
        // Remove, then judge, then send: a train must never arrive on the tick of the winning match.
        trains::remove_vanishing(self);
        trains::check_end(self);
        trains::send(self);
        shooter::reload(self);
        self.state.timers.count_down();
    }

    /// The share of the level's spheres that is dealt with, from 0 to 1. Missed shots set it back.
    pub fn progress(&self) -> f32 {
        self.net_progress().max(0.0)
    }

    /// The same, but below 0 while there are more spheres than there were.
    fn net_progress(&self) -> f32 {
        let on_tracks: usize = self.state.chains.iter().map(Chain::sphere_count).sum();
        let waiting = if self.state.status == Status::Won { 0 } else { self.state.supply.spheres_waiting() };
        1.0 - (on_tracks + waiting) as f32 / self.tuning.spheres as f32
    }

    /// Whether a chain is in the last stretch of its lane.
    pub fn is_in_danger(&self, lane: usize) -> bool {
        self.state.chains[lane].front().is_some_and(|front| front >= self.tracks.lanes[lane].danger_line())
    }

    /// How far the reload has got, from 0 to 1, once the share `blend` of the next tick has passed.
    pub fn reload_progress(&self, blend: f32) -> f32 {
        ((self.state.shooter.ticks_since_shot as f32 + blend) / self.tuning.reload_ticks.max(1) as f32)
            .min(1.0)
    }

    /// Where a shot fired now would stop, if nothing moved.
    pub fn aim(&self) -> Option<Vec2> {
        let path = shots::straight_up(self.state.shooter.position.now, RADIUS);
        self.tracks.first_hit(&self.state.chains, path).map(|hit| path.at(hit.time))
    }

    /// Where on the field a slot is. What waits behind the start counts as being at the start.
    fn place_of(&self, lane: usize, slot: Slot) -> Vec2 {
        self.tracks.lanes[lane].curve.position(self.state.chains[lane].get(slot).distance.max(0.0))
    }
}
