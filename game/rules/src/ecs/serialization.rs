//! Turns a world into bytes and back. The same entities give the same bytes, however `hecs` holds them.

use std::{collections::BTreeMap, marker::PhantomData};

use hecs::{Component, Entity, EntityBuilder, World};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, de::DeserializeOwned, ser};

use super::{Components, Entities, Id, components::Extent};

type Builders = BTreeMap<Id, EntityBuilder>;

/// How to store one type of component.
pub struct Column {
    /// Appends every component of the type, and counts them.
    save: fn(&World, &mut Vec<u8>) -> postcard::Result<usize>,
    /// Reads them back, and gives the bytes that are left.
    load: for<'a> fn(&'a [u8], &mut Builders) -> postcard::Result<&'a [u8]>,
    /// Every component of the type, with the names of its fields.
    text: fn(&World) -> ron::Result<String>,
}

impl Column {
    /// The column for `T`.
    pub const fn of<T: Component + Serialize + DeserializeOwned>() -> Self {
        Self {
            save: save::<T>,
            load: load::<T>,
            text: |world| with_rows::<T, _>(world, |rows| crate::text::with_field_names(&rows)),
        }
    }
}

fn with_rows<T: Component, R>(world: &World, act: impl FnOnce(&[(&Id, &T)]) -> R) -> R {
    let mut query = world.query::<(&Id, &T)>();
    let mut rows: Vec<(&Id, &T)> = query.iter().collect();
    rows.sort_unstable_by_key(|row| row.0);
    act(&rows)
}

fn save<T: Component + Serialize>(world: &World, bytes: &mut Vec<u8>) -> postcard::Result<usize> {
    with_rows::<T, _>(world, |rows| {
        *bytes = postcard::to_extend(rows, std::mem::take(bytes))?;
        Ok(rows.len())
    })
}

fn load<'a, T: Component + DeserializeOwned>(
    bytes: &'a [u8],
    builders: &mut Builders,
) -> postcard::Result<&'a [u8]> {
    let (rows, rest): (Vec<(Id, T)>, &[u8]) = postcard::take_from_bytes(bytes)?;
    for (id, component) in rows {
        builders.entry(id).or_default().add(component);
    }
    Ok(rest)
}

impl<G: Components> Serialize for Entities<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            let columns = G::ALL.iter().map(|column| (column.text)(&self.world));
            let columns: Vec<String> = columns.collect::<Result<_, _>>().map_err(ser::Error::custom)?;
            return (self.next_id, columns).serialize(serializer);
        }
        let mut bytes: Vec<u8> = Vec::new();
        // Each entity's `Id` is stored beside its other components.
        let mut saved = self.world.len() as usize;
        for column in G::ALL {
            saved += (column.save)(&self.world, &mut bytes).map_err(ser::Error::custom)?;
        }
        let held: usize =
            self.world.archetypes().map(|kind| kind.component_types().len() * kind.len() as usize).sum();
        if saved != held {
            return Err(ser::Error::custom("an entity holds a component that is not listed"));
        }
        (self.next_id, bytes).serialize(serializer)
    }
}

impl<'de, G: Components> Deserialize<'de> for Entities<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (next_id, bytes): (u32, Vec<u8>) = Deserialize::deserialize(deserializer)?;
        let mut builders = Builders::new();
        let mut rest: &[u8] = &bytes;
        for column in G::ALL {
            rest = (column.load)(rest, &mut builders).map_err(de::Error::custom)?;
        }
        let mut world = World::new();
        for (&id, builder) in &mut builders {
            world.spawn(builder.add(id).build());
        }
        let extents = world.query_mut::<(&Extent, Entity)>().into_iter();
        let index = extents.map(|(&Extent(area), entity)| (area, entity)).collect();
        Ok(Self { world, index, next_id, builder: EntityBuilder::new(), game: PhantomData })
    }
}
