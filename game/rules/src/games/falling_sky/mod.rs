//! Falling Sky: keep the clouds off the ground with one throwing star.

mod bot;
mod bot_targeting;
mod check;
mod clouds;
mod cycles;
pub mod declaration;
mod policy;
mod star;
#[cfg(test)]
mod tests;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub use clouds::Cloud;
pub use cycles::{Cycle, LIGHTNING_REACH};
pub use declaration::{CloudKind, DECLARATION};
pub use star::Star;

use super::survival::{Mode, Movement, Pickup, Reward, Survival};
use crate::{
    Input, Level,
    ecs::{
        Column,
        components::{Extent, Gravity, Lifetime, Position, Velocity},
        spawner::Spawner,
        systems,
    },
    geometry::FIELD,
    session::Rules,
    solver::{Solver, prover, review::Reviewer},
};
use clouds::Prototype;
use declaration::Tuning;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<FallingSky>(&DECLARATION);
pub(crate) static SOLVER: Solver =
    Solver::of::<bot::FallingSkyBot>(prover::search::<policy::FallingSkyPolicy>)
        .with_reviewer(Reviewer { loss_places: clouds::grounded, ..Reviewer::NONE });

/// A run of Falling Sky.
pub type FallingSky = Survival<Tuning>;

/// What ticking changes in this game alone.
#[derive(Default, Serialize, Deserialize)]
pub struct State {
    /// Ticks for which lightning keeps the ninja from running and throwing.
    pub stunned_ticks: u32,
    /// How often it has struck him.
    pub stuns: u32,
    /// Throws that hit nothing.
    pub misses: u32,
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
        kind: CloudKind,
        reward: Option<Reward>,
    },
    Appeared {
        x: f32,
    },
    Lightning {
        x: f32,
        has_hit: bool,
    },
    /// A cloud touched the ground, and the shield was spent on it.
    Shielded {
        x: f32,
    },
    /// A cloud touched the ground.
    Grounded {
        x: f32,
    },
}

impl Mode for Tuning {
    type State = State;
    type Event = Event;

    const COMPONENTS: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Gravity>(),
        Column::of::<Lifetime>(),
        Column::of::<Pickup>(),
        Column::of::<Spawner<Pickup>>(),
        Column::of::<Extent>(),
        Column::of::<Spawner<Prototype>>(),
        Column::of::<Cloud>(),
        Column::of::<Cycle>(),
        Column::of::<Star>(),
    ];

    fn start(level: &Level, seed: u64) -> FallingSky {
        let settings = &level.settings;
        let (scoring, movement) = (declaration::scoring_of(settings), Movement::of(settings));
        let mut game = Survival::new(Self::of(settings), scoring, movement, FIELD.center().x, seed);
        star::spawn(&mut game);
        clouds::spawn_sources(level, &mut game.state.entities);
        game
    }

    fn tick(game: &mut FallingSky, input: Input) {
        cycles::advance(game);
        let input = if game.state.mode.stunned_ticks > 0 { Input::IDLE } else { input };
        systems::fall(&mut game.state.entities);
        game.move_all(input);
        let is_any_grounded = clouds::meet_edges(&mut game.state.entities);
        // The star hits before the loss is checked: a hit in the very tick that a cloud lands saves it.
        if let Some(flight) = star::follow_or_fly(game, input) {
            star::strike(game, flight);
        }
        if is_any_grounded {
            clouds::check_loss(game);
        }
        clouds::spawn_due(game);
    }

    fn wait(game: &mut FallingSky, input: Input) {
        game.move_ninja(input);
        star::follow_or_fly(game, Input::IDLE);
    }

    fn drive_off(game: &mut FallingSky) {
        clouds::push_all(game);
    }
}

impl FallingSky {
    /// Where the ninja's star is, and whether it flies.
    ///
    /// # Panics
    /// If the caller has removed its entity, which the rules never do.
    pub fn star(&self) -> (Position, Star) {
        let mut stars = self.state.entities.query::<(&Position, &Star)>();
        let (&position, &star) = stars.iter().next().expect("the star lasts for the whole run");
        (position, star)
    }
}
