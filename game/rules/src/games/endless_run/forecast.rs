//! Where the hazards will be, and how closely a plan would take the ninja past them.

use std::ops::Range;

use glam::Vec2;

use super::{
    Arrow, EndlessRun, Fire, Rock, SHURIKEN_RADIUS, Shuriken,
    collisions::HURTBOX,
    rocks,
    shurikens::{self, FIRE_HAZARD, FIRE_Y, Fuel},
};
use crate::{
    Buttons, Input, TICK_SECONDS,
    ecs::components::{Hazard, Lifetime, Position, Velocity},
    games::survival::{GROUND_Y, Movement, Ninja},
};

/// How many ticks ahead it looks.
pub(super) const HORIZON: u32 = 140;
/// Pixels of clearance beyond which a plan is no safer.
pub(super) const SAFE_CLEARANCE: f32 = 22.0;
/// A danger counts for this many pixels less for each tick that it is away, since a later plan may meet it.
const DISCOUNT_A_TICK: f32 = 0.15;

/// Run to a place, and perhaps jump.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub x: f32,
    /// Ticks until the jump.
    pub jump_in: Option<u32>,
}

impl Plan {
    pub fn input(self, ninja: &Ninja, tick: u32, movement: &Movement) -> Input {
        let jump = if self.jump_in == Some(tick) { Buttons::UP } else { Buttons::NONE };
        Input::hold(ninja.key_toward(self.x, movement) | jump)
    }
}

/// For each coming tick, the middle and the radius of each hazard that has been noticed and is low enough to matter.
pub(super) struct Forecast(Vec<Vec<(Vec2, f32)>>);

impl Forecast {
    /// A shuriken is noticed once it has been in sight for `reaction_ticks`.
    pub fn of(game: &EndlessRun, reaction_ticks: u32) -> Self {
        let reaction_seconds = reaction_ticks as f32 * TICK_SECONDS;
        let entities = &game.state.entities;
        let highest = GROUND_Y - game.movement.jump_height + HURTBOX.to.y - 3.0 * HURTBOX.radius;
        let (mut falling, mut rolling) =
            (entities.query::<(&Position, &Velocity)>().with::<&Shuriken>(), entities.query::<&Rock>());
        let is_noticed =
            |(position, velocity): &(&Position, &Velocity)| position.now.y > velocity.0.y * reaction_seconds;
        let falling: Vec<(&Position, &Velocity)> = falling.iter().filter(is_noticed).collect();
        let rolling: Vec<&Rock> = rolling.iter().filter(|rock| rock.rolled >= 0.0).collect();
        let (mut arrows, fires) =
            (entities.query::<(&Position, &Velocity, &Hazard)>().with::<&Arrow>(), fires(game));
        let arrows: Vec<(&Position, &Velocity, &Hazard)> = arrows.iter().collect();
        let moment = |tick: u32| {
            let seconds = tick as f32 * TICK_SECONDS;
            let places = falling.iter().map(|(position, velocity)| position.now + velocity.0 * seconds);
            let low = places.filter(|at| (highest..GROUND_Y - SHURIKEN_RADIUS / 2.0).contains(&at.y));
            let rocks = rolling.iter().map(|rock| rock.further(game.rock_speed() * seconds).middle());
            let burning = fires.iter().filter(|(_, ticks)| ticks.contains(&tick));
            low.map(|at| (at, shurikens::HAZARD.radius))
                .chain(rocks.map(|at| (at, rocks::HAZARD.radius)))
                .chain(
                    arrows
                        .iter()
                        .map(|(position, velocity, it)| (position.now + velocity.0 * seconds, it.radius)),
                )
                .chain(burning.map(|&(x, _)| (Vec2::new(x, FIRE_Y), FIRE_HAZARD.radius)))
                .collect()
        };
        Self((1..=HORIZON).map(moment).collect())
    }

    /// The least clearance that a plan leaves, up to [`SAFE_CLEARANCE`]. It gives up once that is below `to_beat`.
    pub fn safety(&self, plan: Plan, game: &EndlessRun, to_beat: f32) -> f32 {
        let (mut ninja, movement, mut least) = (game.state.ninja, &game.movement, SAFE_CLEARANCE);
        for (tick, hazards) in (0..).zip(&self.0) {
            ninja.step(plan.input(&ninja, tick, movement), movement);
            for &(at, radius) in hazards {
                let offset = at - ninja.position.now;
                let clearance = offset.distance(HURTBOX.nearest_to(offset)) - radius - HURTBOX.radius;
                // Any touch is worse than any miss, and a sooner touch is worse than a later one.
                let worth = if clearance > 0.0 { clearance } else { -(HORIZON as f32) };
                least = least.min(worth + tick as f32 * DISCOUNT_A_TICK);
            }
            if least <= to_beat {
                break;
            }
        }
        least
    }
}

/// Where a fire burns or is about to, and in which of the coming ticks.
fn fires(game: &EndlessRun) -> Vec<(f32, Range<u32>)> {
    let entities = &game.state.entities;
    let mut burning = entities.query::<(&Position, &Lifetime)>().with::<&Fire>();
    let mut pots = entities.query::<(&Position, &Velocity, &Fuel)>();
    let coming = pots.iter().map(|(position, Velocity(velocity), &Fuel(ticks))| {
        let landing = ((GROUND_Y - SHURIKEN_RADIUS - position.now.y) / velocity.y / TICK_SECONDS) as u32;
        (position.now.x, landing..landing + ticks + 2)
    });
    burning.iter().map(|(position, &Lifetime(ticks))| (position.now.x, 0..ticks + 1)).chain(coming).collect()
}
