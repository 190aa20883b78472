//! The entities of a run: a `hecs` world that can be snapshotted, with shared components and systems.

pub mod components;
pub(crate) mod hazards;
pub(crate) mod spawner;
mod storage;
pub(crate) mod systems;

use std::{
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use glam::Vec2;
use hecs::{Component, DynamicBundle, Entity, EntityBuilder, World};
use serde::{Deserialize, Serialize};

pub use storage::Column;

use components::Position;

/// An entity's lasting name, rising with each spawn. Neither an [`Entity`] handle nor the order of a
/// query survives a restore, so state refers to entities by this, and order-dependent systems sort by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(pub u32);

/// The component types that a game's entities may hold.
pub trait Components {
    /// One column for each type, [`Id`] apart. The order is part of every checksum.
    const ALL: &'static [Column];
}

/// The world of the game `G`.
pub struct Entities<G> {
    world: World,
    next_id: u32,
    game: PhantomData<fn() -> G>,
}

impl<G> Default for Entities<G> {
    fn default() -> Self {
        Self { world: World::new(), next_id: 0, game: PhantomData }
    }
}

impl<G> Entities<G> {
    /// Adds an entity with these components and a fresh [`Id`].
    pub fn spawn(&mut self, components: impl DynamicBundle) -> Entity {
        self.next_id += 1;
        self.world.spawn(EntityBuilder::new().add(Id(self.next_id)).add_bundle(components).build())
    }

    /// Removes an entity, if it is still there.
    pub fn remove(&mut self, entity: Entity) {
        self.world.despawn(entity).ok();
    }

    /// The x of the leftmost entity that has a `T` and whose place passes a test.
    pub(crate) fn leftmost<T: Component>(&self, is_wanted: impl Fn(Vec2) -> bool) -> Option<f32> {
        let mut positions = self.world.query::<&Position>().with::<&T>();
        positions
            .iter()
            .map(|position| position.now)
            .filter(|&at| is_wanted(at))
            .map(|at| at.x)
            .reduce(f32::min)
    }
}

impl<G> Deref for Entities<G> {
    type Target = World;

    fn deref(&self) -> &World {
        &self.world
    }
}

impl<G> DerefMut for Entities<G> {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.world
    }
}
