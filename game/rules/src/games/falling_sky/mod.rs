//! Falling Sky: keep the clouds off the ground with one throwing star.

mod bot;
mod bot_targeting;
mod check;
mod clouds;
pub mod declaration;
mod policy;
mod star;
#[cfg(test)]
mod tests;

use glam::Vec2;

pub use clouds::Cloud;
pub use declaration::{CloudKind, DECLARATION};
pub use star::Star;

use super::survival::{Mode, Movement, Reward, Survival};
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
    /// A cloud touched the ground.
    Grounded {
        x: f32,
    },
}

impl Mode for Tuning {
    type State = ();
    type Event = Event;

    const COMPONENTS: &'static [Column] = &[
        Column::of::<Position>(),
        Column::of::<Velocity>(),
        Column::of::<Gravity>(),
        Column::of::<Lifetime>(),
        Column::of::<Extent>(),
        Column::of::<Spawner<Prototype>>(),
        Column::of::<Cloud>(),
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
