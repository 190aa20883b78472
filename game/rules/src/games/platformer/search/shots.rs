//! Where each cannon sends the rabbit, looked up by the cell that it comes to.

use fnv::FnvHashMap;
use glam::Vec2;

use super::{Budget, Cancelled};
use crate::games::platformer::{
    Cell, Map, Tuning,
    rabbit::{ride_zones, zones},
};

/// A shot that passes through a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shot {
    /// The cell of its cannon.
    pub from: Cell,
    /// Whether it stops flying straight there, so that the rabbit can be steered.
    pub is_spent: bool,
}

/// The shots of a level's cannons, as they fly with every door open.
#[derive(Default)]
pub struct Shots {
    /// It is only asked what it holds, so its order cannot matter.
    through: FnvHashMap<Cell, Vec<Shot>>,
    /// Pixels a second once a shot is spent. Zero, with no cannon.
    pub speed: f32,
    /// None gets above this row.
    pub top_row: i32,
}

impl Shots {
    pub fn of(map: &Map, tuning: &Tuning, budget: &mut Budget) -> Result<Self, Cancelled> {
        let mut shots = Self::default();
        for cannon in &map.cannons {
            let from = zones::cell_of(ride_zones::mouth(cannon).center());
            shots.speed = tuning.spent_shot_speed();
            for tick in 0..cannon.aiming_ticks() {
                let path = ride_zones::shot(cannon, tick, tuning).skip(1);
                let path: Vec<Vec2> = path.take_while(|&feet| !ride_zones::is_in_wall(feet, map)).collect();
                budget.spend(1 + path.len() as u64)?;
                for (index, &feet) in path.iter().enumerate() {
                    shots.add(zones::cell_of(feet), Shot { from, is_spent: index + 1 == path.len() });
                }
            }
        }
        Ok(shots)
    }

    pub fn through(&self, cell: Cell) -> &[Shot] {
        self.through.get(&cell).map_or(&[], Vec::as_slice)
    }

    fn add(&mut self, cell: Cell, shot: Shot) {
        self.top_row = self.top_row.min(cell.y);
        let known = self.through.entry(cell).or_default();
        if !known.contains(&shot) {
            known.push(shot);
        }
    }
}
