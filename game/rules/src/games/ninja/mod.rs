//! What Endless Run and Falling Sky share: a ninja on flat ground, things that fall, and time to survive.

mod body;
pub(super) mod check;
pub mod settings;
pub(super) mod sources;
mod tally;
#[cfg(test)]
pub(super) mod testing;

use hecs::World;

pub use body::{Agility, Ninja};
pub use tally::{Reward, Tally, Terms};

use crate::{Level, ecs::systems, level::Value};

/// The top of the brown ground.
pub const GROUND_Y: f32 = 620.0;

/// The systems that move all but the ninja, and that stop a spawner whose time is up.
pub(super) fn move_things(world: &mut World) {
    systems::fall(world);
    systems::travel(world);
    systems::expire(world);
}

/// A new level can be won, by lasting half a minute.
pub(super) fn starter(level: &mut Level) {
    level.settings.set(&settings::SURVIVE_SECONDS, Value::Number(30.0));
}
