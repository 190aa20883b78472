//! The entities of a run: a `hecs` world that can be snapshotted, with a spatial index, shared components and systems.

pub mod components;
pub(crate) mod hazards;
mod serialization;
pub(crate) mod spawner;
pub(crate) mod systems;

use std::{
    marker::PhantomData,
    ops::{Deref, DerefMut},
};

use glam::Vec2;
use hecs::{Component, DynamicBundle, Entity, EntityBuilder, Query, World};
use serde::{Deserialize, Serialize};

pub use serialization::Column;

use crate::geometry::{Rect, spatial::DynamicIndex};
use components::{Extent, Position};

/// An entity's lasting name, rising with each spawn. Neither an [`Entity`] handle nor the order of a
/// query survives a restore, so state refers to entities by this, and order-dependent systems sort by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(pub u32);

/// The component types that a game's entities may hold.
pub trait Components {
    /// One column for each type, [`Id`] apart.
    const ALL: &'static [Column];
}

/// The world of the game `G`. Spawn and remove through this and not through its [`World`], or the index is left behind.
pub struct Entities<G> {
    world: World,
    /// Every entity that has an [`Extent`]. It lasts from tick to tick, and is rebuilt only by a restore.
    index: DynamicIndex<Entity>,
    next_id: u32,
    /// Kept for its buffers, so that a spawn allocates none.
    builder: EntityBuilder,
    game: PhantomData<fn() -> G>,
}

impl<G> Default for Entities<G> {
    fn default() -> Self {
        Self {
            world: World::new(),
            index: DynamicIndex::default(),
            next_id: 0,
            builder: EntityBuilder::new(),
            game: PhantomData,
        }
    }
}

impl<G> Entities<G> {
    /// Adds an entity with these components and a fresh [`Id`].
    pub fn spawn(&mut self, components: impl DynamicBundle) -> Entity {
        self.next_id += 1;
        let extent = self.builder.add(Id(self.next_id)).add_bundle(components).get::<&Extent>().copied();
        let entity = self.world.spawn(self.builder.build());
        if let Some(Extent(area)) = extent {
            self.index.insert(area, entity);
        }
        entity
    }

    /// Removes an entity, if it is still there.
    pub fn remove(&mut self, entity: Entity) {
        if let Ok(&Extent(area)) = self.world.query_one_mut::<&Extent>(entity) {
            self.index.remove(area, entity);
        }
        self.world.despawn(entity).ok();
    }

    /// Calls `visit` with the components of each entity whose [`Extent`] meets `area`, in no promised order.
    pub(crate) fn visit_near<Q: Query>(&mut self, area: Rect, mut visit: impl FnMut(Q::Item<'_>)) {
        let mut view = self.world.view_mut::<Q>();
        self.index.visit_near(area, |entity| {
            if let Some(components) = view.get_mut(entity) {
                visit(components);
            }
        });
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Snapshot, rng::Rng};

    struct Boxes;

    impl Components for Boxes {
        const ALL: &'static [Column] = &[Column::of::<Extent>()];
    }

    #[test]
    fn the_index_finds_what_a_scan_finds_through_spawns_removals_and_restores() {
        let (mut entities, mut rng) = (Entities::<Boxes>::default(), Rng::new(1));
        let any_area =
            |rng: &mut Rng| Rect::new(rng.between(0.0, 900.0), rng.between(0.0, 900.0), 150.0, 150.0);
        for step in 0..3_000 {
            // The world fills up and empties twice.
            if rng.chance(if step % 1_500 < 700 { 0.8 } else { 0.1 }) {
                entities.spawn((Extent(any_area(&mut rng)),));
            } else if let Some(&entity) = rng.pick(&Vec::from_iter(entities.query_mut::<Entity>())) {
                entities.remove(entity);
            }
            if rng.chance(0.01) {
                entities = Snapshot::of(&entities).read().unwrap();
            }
            let (area, mut indexed) = (any_area(&mut rng), Vec::<Entity>::new());
            entities.index.visit_near(area, |entity| indexed.push(entity));
            let all = entities.query_mut::<(Entity, &Extent)>().into_iter();
            let mut scanned: Vec<Entity> =
                all.filter(|(_, extent)| extent.0.meets(area)).map(|near| near.0).collect();
            indexed.sort_unstable();
            scanned.sort_unstable();
            assert_eq!(indexed, scanned);
        }
    }
}
