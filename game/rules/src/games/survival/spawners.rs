//! Where falling things come from. A level's own settings describe one source, above the middle of the
//! field, and each piece is one more.

use glam::Vec2;
use hecs::Component;

use super::settings::{FROM_SECONDS, INTERVAL_SECONDS, SPREAD, UNTIL_SECONDS};
use crate::{
    Level,
    ecs::{Entities, components::Lifetime, spawner::Spawner},
    geometry::FIELD,
    level::{Named, Settings},
    time::ticks,
};

/// One source, as its author described it.
pub(crate) struct Source<'a> {
    /// The index of its piece, unless it is the level's own.
    pub piece: Option<usize>,
    /// The kind of its piece.
    pub kind: Option<&'a str>,
    pub x: f32,
    pub settings: &'a Settings,
}

/// The level's own source, then its pieces.
pub(crate) fn of(level: &Level) -> impl Iterator<Item = Source<'_>> {
    let own = Source { piece: None, kind: None, x: FIELD.center().x, settings: &level.settings };
    let placed = level.pieces.iter().enumerate().map(|(index, piece)| Source {
        piece: Some(index),
        kind: Some(&piece.kind),
        x: piece.at.x,
        settings: &piece.settings,
    });
    std::iter::once(own).chain(placed)
}

impl Source<'_> {
    /// Its kind among the game's pieces. The level's own source is of the first.
    pub fn kind<K: Named>(&self) -> K {
        self.kind
            .map_or(K::ALL[0], |name| K::named(name).expect("validation refuses a piece of an unknown kind"))
    }

    /// Adds its spawner. Copies appear `margin` pixels above the field, and at least as far from its sides.
    pub fn spawn<G>(&self, entities: &mut Entities<G>, prototype: impl Component, margin: f32) {
        let spread = self.settings.get(&SPREAD);
        let line = [-spread, spread]
            .map(|side| Vec2::new((self.x + side).clamp(margin, FIELD.max.x - margin), -margin));
        let spawner = Spawner::new(prototype, ticks(self.settings.get(&INTERVAL_SECONDS)), line)
            .after(ticks(self.settings.get(&FROM_SECONDS)));
        match ticks(self.settings.get(&UNTIL_SECONDS)) {
            0 => entities.spawn((spawner,)),
            until => entities.spawn((spawner, Lifetime(until))),
        };
    }
}
