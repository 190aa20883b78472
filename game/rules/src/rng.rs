//! The only source of chance in the rules.

use std::ops::RangeInclusive;

use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// A seeded generator. Only its raw bits come from `rand`, whose ways of sampling a range may
/// change between releases and would change the course of every replay.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The same seed gives the same numbers everywhere.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A whole number from zero up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// A number from `low` to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let unit = (self.0.next_u64() >> 40) as f32 / (1 << 24) as f32;
        low + (high - low) * unit
    }

    /// A number from `-most` to `most`.
    pub(crate) fn either_way(&mut self, most: f32) -> f32 {
        self.between(-most, most)
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.between(0.0, 1.0) < probability
    }

    /// The next raw number, which stays to be drawn.
    pub(crate) fn peek(&self) -> u64 {
        self.0.clone().next_u64()
    }

    /// A seed for something else that is left to chance.
    pub(crate) fn seed(&mut self) -> u64 {
        self.below(u32::MAX as usize) as u64
    }

    /// Another generator, which goes its own way.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// A whole number within a range.
    pub(crate) fn whole(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below(range.clone().count()) as i32
    }

    /// One of some items, of which there must be at least one.
    pub(crate) fn item_of<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// The same, as a copy.
    pub(crate) fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        *self.item_of(items)
    }

    /// One of the items, or nothing if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_numbers_that_stored_replays_rely_on() {
        let mut rng = Rng::new(0);
        // The first output of the reference xoshiro256++, seeded through SplitMix64 with zero.
        assert_eq!(rng.clone().0.next_u64(), 0x5317_5d61_490b_23df);
        assert_eq!([rng.below(1000), rng.below(1000), rng.below(1000)], [324, 382, 359]);
        assert_eq!(rng.between(0.0, 1.0), 0.011455476);
    }
}
