//! Endless Run: dodge the shurikens that fall, and jump the rock that rolls.

mod arrows;
mod bot;
mod check;
mod collisions;
pub mod declaration;
mod forecast;
mod policy;
mod rocks;
mod shurikens;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use arrows::Arrow;
pub use collisions::{DeathCause, HURTBOX};
pub use declaration::{DECLARATION, Pattern};
pub use rocks::{ROCK_RADIUS, Rock};
pub use shurikens::{Fire, SHURIKEN_RADIUS, Shuriken};

use super::survival::{Mode, Pickup, Reward, Survival};
use crate::{
    Input, Level, Session,
    ecs::{
        Column, Id,
        components::{Extent, Hazard, Lifetime, Position, Velocity},
        spawner::Spawner,
    },
    session::Rules,
    solver::{Solver, prover, review::Reviewer},
};
use collisions::NearMiss;
use declaration::Tuning;
use shurikens::{Fuel, Volley};

/// Left of the middle, for a longer look at the first rock.
const START_X: f32 = 400.0;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<EndlessRun>(&DECLARATION);
pub(crate) static SOLVER: Solver =
    Solver::of::<bot::EndlessRunBot>(prover::search::<policy::EndlessRunPolicy>)
        .with_reviewer(Reviewer { loss_places, ..Reviewer::NONE });

/// A run of Endless Run.
pub type EndlessRun = Survival<Tuning>;

/// What ticking changes in this game alone.
#[derive(Default, Serialize, Deserialize)]
pub struct State {
    /// What ended the run.
    pub death_cause: Option<DeathCause>,
    /// Ticks left in which another near miss keeps the streak.
    pub streak_ticks: u32,
    /// Ticks for which nothing hurts him, since his shield broke.
    pub safe_ticks: u32,
    /// The hazards that are near the ninja, and will pay once they have passed.
    passing: Vec<Id>,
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
    /// A firepot did, and its fire burns.
    Ignited {
        x: f32,
    },
    /// A gong removed a hazard.
    DrivenOff {
        at: Vec2,
    },
    /// The shield took a hit, and is gone.
    Shielded {
        at: Vec2,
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

impl Mode for Tuning {
    type State = State;
    type Event = Event;

    const COMPONENTS: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Lifetime>(),
        Column::of::<Pickup>(),
        Column::of::<Spawner<Pickup>>(),
        Column::of::<Extent>(),
        Column::of::<Hazard>(),
        Column::of::<Spawner<Volley>>(),
        Column::of::<Shuriken>(),
        Column::of::<Fuel>(),
        Column::of::<Fire>(),
        Column::of::<Spawner<arrows::Shot>>(),
        Column::of::<Arrow>(),
        Column::of::<Rock>(),
        Column::of::<NearMiss>(),
    ];

    fn start(level: &Level, seed: u64) -> EndlessRun {
        let settings = &level.settings;
        let (scoring, movement) = (declaration::scoring_of(settings), declaration::movement_of(settings));
        let mut game = Survival::new(Self::of(settings), scoring, movement, START_X, seed);
        shurikens::spawn_sources(level, &mut game.state.entities);
        rocks::spawn(&game.tuning, &mut game.state.entities);
        game
    }

    fn tick(game: &mut EndlessRun, input: Input) {
        move_and_report_jumps(game, EndlessRun::move_all, input);
        rocks::roll(game);
        collisions::resolve(game);
        shurikens::remove_landed(game);
        shurikens::throw(game);
        arrows::shoot(game);
    }

    fn wait(game: &mut EndlessRun, input: Input) {
        move_and_report_jumps(game, EndlessRun::move_ninja, input);
    }

    fn drive_off(game: &mut EndlessRun) {
        shurikens::drive_off(game);
    }
}

impl EndlessRun {
    /// Pixels a second at which the rocks roll just now.
    pub fn rock_speed(&self) -> f32 {
        self.tuning.rock_speed * self.pace()
    }
}

fn move_and_report_jumps(game: &mut EndlessRun, step: fn(&mut EndlessRun, Input), input: Input) {
    let was_in_the_air = game.state.ninja.air_ticks > 0;
    step(game, input);
    match (was_in_the_air, game.state.ninja.air_ticks > 0) {
        (false, true) => game.events.push(Event::Jumped),
        (true, false) => game.events.push(Event::Landed),
        _ => {}
    }
}

fn loss_places(session: &Session) -> Vec<Vec2> {
    Vec::from_iter(session.game::<EndlessRun>().map(|game| game.state.ninja.position.now))
}
