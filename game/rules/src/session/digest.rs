//! The few facts of a run that a replay's checksums cover.
//!
//! They are named one by one, and never taken from a struct's layout, so a game's state can gain or lose a field and
//! its stored replays still verify. What is hashed, and in which order, is part of replay format 2.

use std::hash::Hasher;

use fnv::FnvHasher;
use glam::Vec2;

use crate::{Status, rng::Rng};

/// The hero's position counts in steps of this many to a pixel.
const STEPS_A_PIXEL: f32 = 16.0;

/// What a game adds to its status and score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digest {
    hero: [i32; 2],
    /// The next number of the generator, or 0 in a game with no chance.
    generator: u64,
}

impl Digest {
    /// For a game whose hero is at this position.
    pub fn new(hero: Vec2, generator: Option<&Rng>) -> Self {
        Self::of_counts((hero * STEPS_A_PIXEL).round().as_ivec2().to_array(), generator)
    }

    /// For a game that is played in cells or in turns: two counts that say where its player has got to.
    pub fn of_counts(hero: [i32; 2], generator: Option<&Rng>) -> Self {
        Self { hero, generator: generator.map_or(0, Rng::peek) }
    }

    /// Tells two runs apart. It is no defence against forgery.
    pub(crate) fn checksum(self, status: Status, score: u32) -> u64 {
        let status: u8 = match status {
            Status::Playing => 0,
            Status::Won => 1,
            Status::Lost => 2,
        };
        let mut hasher = FnvHasher::default();
        hasher.write(&[status]);
        hasher.write(&score.to_le_bytes());
        self.hero.iter().for_each(|part| hasher.write(&part.to_le_bytes()));
        hasher.write(&self.generator.to_le_bytes());
        hasher.finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_status_the_score_the_hero_and_the_generator_each_change_the_checksum() {
        let (rng, mut used) = (Rng::new(1), Rng::new(1));
        used.below(2);
        let digest = Digest::new(Vec2::ONE, Some(&rng));
        let checksums = BTreeSet::from([
            digest.checksum(Status::Playing, 0),
            digest.checksum(Status::Won, 0),
            digest.checksum(Status::Lost, 0),
            digest.checksum(Status::Playing, 1),
            Digest::new(Vec2::new(1.1, 1.0), Some(&rng)).checksum(Status::Playing, 0),
            Digest::new(Vec2::new(1.0, 1.1), Some(&rng)).checksum(Status::Playing, 0),
            Digest::new(Vec2::ONE, Some(&used)).checksum(Status::Playing, 0),
        ]);
        assert_eq!(checksums.len(), 7);
    }
}
