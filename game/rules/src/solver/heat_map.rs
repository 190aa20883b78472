//! Counts how often something happened in each square of a level.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

/// For each square, by column and row, the runs that were counted in it and the sum of their places.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeatMap(BTreeMap<[i32; 2], (u32, Vec2)>);

/// A square in which something happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeatSpot {
    /// The mean of the places, in the level's pixels.
    pub at: Vec2,
    /// How many runs.
    pub runs: u32,
}

impl HeatMap {
    /// Pixels along a square.
    pub const SQUARE: f32 = 96.0;

    /// Counts one run, once in each square that it has a place in.
    pub(super) fn add_run(&mut self, places: Vec<Vec2>) {
        let square = |at: Vec2| -> IVec2 { (at / Self::SQUARE).floor().as_ivec2() };
        let squares: BTreeMap<[i32; 2], Vec2> =
            places.into_iter().map(|at| (square(at).into(), at)).collect();
        for (square, at) in squares {
            let (runs, sum) = self.0.entry(square).or_default();
            (*runs, *sum) = (*runs + 1, *sum + at);
        }
    }

    /// From left to right.
    pub fn spots(&self) -> impl Iterator<Item = HeatSpot> {
        self.0.values().map(|&(runs, sum)| HeatSpot { at: sum / runs as f32, runs })
    }

    /// The spot with the most runs.
    pub fn hottest(&self) -> Option<HeatSpot> {
        self.spots().max_by_key(|spot| spot.runs)
    }
}
