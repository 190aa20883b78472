//! Every name in a map, once, with what it seems to mean and what the user says that it does.

use std::collections::BTreeMap;

use fairground_rules::games::platformer::Tile;
use tiled::{Properties, PropertyValue, Tileset};

use super::{
    load::LoadedMap,
    meaning::Meaning,
    tile_sets::{COLLISION_SHAPE, stem},
    vocabulary,
};
use crate::legend::{self, EntryKind, LegendBuilder};

/// No more of one thing's properties than this are looked at.
const MOST_PROPERTIES: usize = 16;

/// A place in [`Names::all`].
pub(super) type NameId = usize;

pub(super) struct Name {
    pub text: String,
    pub kind: EntryKind,
    pub guess: Option<Meaning>,
    pub chosen: Option<Meaning>,
    pub is_about_collisions: bool,
}

impl Name {
    pub fn meaning(&self) -> Option<Meaning> {
        self.chosen.or(self.guess)
    }
}

#[derive(Default)]
pub(super) struct Names {
    pub all: Vec<Name>,
    /// By each spelling that has been met, and by the form in which names are compared.
    ids: BTreeMap<String, NameId>,
}

impl Names {
    /// Nothing for an empty name.
    pub fn add(&mut self, kind: EntryKind, text: &str) -> Option<NameId> {
        (!text.trim().is_empty()).then(|| self.add_with(kind, text, || vocabulary::guess(text)))
    }

    fn add_with(&mut self, kind: EntryKind, text: &str, guess: impl FnOnce() -> Option<Meaning>) -> NameId {
        if let Some(&id) = self.ids.get(text) {
            return id;
        }
        let id = *self.ids.entry(legend::key(text)).or_insert(self.all.len());
        if id == self.all.len() {
            let guess = guess();
            let is_about_collisions =
                guess.is_some_and(Meaning::is_floor) && vocabulary::is_about_collisions(text);
            self.all.push(Name { text: text.to_owned(), kind, guess, chosen: None, is_about_collisions });
        }
        self.ids.insert(text.to_owned(), id);
        id
    }

    /// The value of a property such as `type` is a class, and a property that is true is a name itself.
    pub fn add_properties(&mut self, properties: &Properties) -> Vec<NameId> {
        let texts = properties.iter().filter_map(|(name, value)| match value {
            PropertyValue::StringValue(value) => Some((name.as_str(), value.as_str())),
            _ => None,
        });
        let (mut classes, mut flags): (Vec<NameId>, Vec<NameId>) = Default::default();
        for (name, value) in texts.collect::<BTreeMap<&str, &str>>().into_iter().take(MOST_PROPERTIES) {
            let small = name.to_lowercase();
            let is_about_collisions = || name == COLLISION_SHAPE || vocabulary::is_about_collisions(name);
            match value {
                "true" | "1" | "" if is_about_collisions() => {
                    flags.push(self.add_with(EntryKind::Property, name, || Some(Meaning::Collides(true))));
                }
                "false" if is_about_collisions() => {
                    let text = format!("not {name}");
                    flags.push(self.add_with(EntryKind::Property, &text, || Some(Meaning::Collides(false))));
                }
                "true" | "" => flags.extend(self.add(EntryKind::Property, name)),
                _ if ["type", "kind", "class", "name", "tag", "trigger", "species"]
                    .iter()
                    .any(|end| small.ends_with(end)) =>
                {
                    classes.extend(
                        self.add(EntryKind::Class, value).filter(|_| value.contains(char::is_alphabetic)),
                    );
                }
                _ => {}
            }
        }
        [classes, flags].concat()
    }

    /// The name of one tile, such as `items #12`. Its image's file, or its set, may say what it is.
    pub fn add_tile(&mut self, loaded: &LoadedMap, set: &Tileset, id: u32) -> NameId {
        self.add_with(
            EntryKind::Tile,
            format!("{} #{id}", set.name.chars().take(60).collect::<String>()).trim(),
            || {
                let file =
                    set.get_tile(id).and_then(|tile| Some(stem(loaded.file_of(tile.image.as_ref()?)?)));
                let guess = file.iter().chain([&set.name]).find_map(|name| vocabulary::guess_strictly(name));
                // A set that is called `Terrain` or `Background` holds all manner of things.
                guess.filter(|guess| matches!(guess, Meaning::Tile(tile) if *tile != Tile::Ground))
            },
        )
    }

    /// A tile's class and its properties.
    pub fn add_tile_data(&mut self, set: &Tileset, id: u32) -> Vec<NameId> {
        let Some(tile) = set.get_tile(id) else { return Vec::new() };
        let class = self.add(EntryKind::Class, &tile.user_type);
        class.into_iter().chain(self.add_properties(&tile.properties)).collect()
    }

    pub fn take_choices(&mut self, legend: &mut LegendBuilder) {
        for name in &mut self.all {
            name.chosen = legend.chosen(&name.text, vocabulary::parse);
        }
    }
}
