//! Enemies. Each follows a patrol that is measured on the grid once, so its place follows from the tick.

mod patrol;
mod placement;

use serde::{Deserialize, Serialize};

pub use patrol::Patrol;
pub(super) use placement::{LONGEST_DROP, Placement};

use super::Platformer;
use crate::ecs::components::Position;

/// Pixels from an enemy's middle within which it hurts.
pub(super) const RADIUS: f32 = 15.0;

/// It is the enemy with this index in [`Map::patrols`](super::Map::patrols).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Enemy(pub u32);

/// Moves the enemies that are active.
pub(super) fn patrol(Platformer { map, state, .. }: &mut Platformer) {
    for (position, enemy) in state.entities.query_mut::<(&mut Position, &Enemy)>() {
        position.move_to(map.patrols[enemy.0 as usize].position(state.tick));
    }
}
