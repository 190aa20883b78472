//! Where falling things come from. A level's own settings describe one source, above the middle of the
//! field, and each piece is one more.

use glam::Vec2;
use hecs::Component;

use super::settings::{FROM_SECONDS, INTERVAL_SECONDS, SPREAD, UNTIL_SECONDS};
use crate::{
    Level,
    ecs::{Entities, components::Lifetime, spawner, spawner::Spawner},
    geometry::FIELD,
    level::Settings,
    rng::Rng,
    time::ticks,
};

/// Copies are passed over while this many things are in the air, which bounds the cost of a tick.
pub(crate) const MOST_IN_THE_AIR: usize = 2_000;

/// One source, as its author described it.
pub(crate) struct Source<'a> {
    /// The index of its piece, unless it is the level's own.
    pub piece: Option<usize>,
    /// The kind of its piece, or an empty name.
    pub kind: &'a str,
    pub x: f32,
    pub settings: &'a Settings,
}

/// The level's own source, then its pieces.
pub(crate) fn of(level: &Level) -> impl Iterator<Item = Source<'_>> {
    let own = Source { piece: None, kind: "", x: FIELD.center().x, settings: &level.settings };
    let placed = level.pieces.iter().enumerate().map(|(index, piece)| Source {
        piece: Some(index),
        kind: &piece.kind,
        x: piece.at.x,
        settings: &piece.settings,
    });
    std::iter::once(own).chain(placed)
}

impl Source<'_> {
    /// Adds its spawner. Copies appear `margin` pixels above the field, and at least as far from its sides.
    pub fn install<G>(&self, entities: &mut Entities<G>, prototype: impl Component, margin: f32) {
        let spread = self.settings.number(&SPREAD);
        let line = [-spread, spread]
            .map(|side| Vec2::new((self.x + side).clamp(margin, FIELD.max.x - margin), -margin));
        let spawner = Spawner::new(prototype, ticks(self.settings.number(&INTERVAL_SECONDS)), line)
            .after(ticks(self.settings.number(&FROM_SECONDS)));
        match ticks(self.settings.number(&UNTIL_SECONDS)) {
            0 => entities.spawn((spawner,)),
            until => entities.spawn((spawner, Lifetime(until))),
        };
    }
}

/// Runs the spawners of `P`, and has `release` turn each copy that is due into entities with an `Airborne`.
pub(crate) fn spawn<G, P: Component + Clone, Airborne: Component>(
    entities: &mut Entities<G>,
    rng: &mut Rng,
    pace: f32,
    mut release: impl FnMut(&mut Entities<G>, P, Vec2),
) {
    for (copy, at) in spawner::copies(entities, rng, pace) {
        if entities.query_mut::<&Airborne>().into_iter().len() < MOST_IN_THE_AIR {
            release(entities, copy, at);
        }
    }
}
