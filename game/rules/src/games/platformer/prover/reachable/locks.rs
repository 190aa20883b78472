//! The doors and gates that a flood opens, in waves.

use super::ReachableSet;
use crate::games::platformer::{
    Cell, Map, Platformer, Tile,
    cells::SIDES,
    search::{Budget, Cancelled},
};

/// What a flood has come to that opens something.
pub struct Locks {
    /// Those in hand at the start, and those touched.
    pub keys: u32,
    /// The doors that the next wave opens.
    pub touched_doors: Vec<Cell>,
    /// For each boss round, whether it is won or its boss can be landed on.
    pub is_boss_in_reach: Vec<bool>,
    /// The most rounds that may have been won.
    pub boss_hits: u32,
    /// The waves of doors that have been opened, unless keys are not to be used.
    waves: Option<u32>,
}

impl Locks {
    /// With doors given as `opened`, it opens those and no others.
    pub fn new(Platformer { map, state, .. }: &Platformer, opened: Option<&[Cell]>) -> Self {
        let open_doors = map.doors.iter().filter(|&&door| state.taken.contains(door));
        Self {
            keys: state.keys,
            touched_doors: open_doors.chain(opened.unwrap_or_default()).copied().collect(),
            is_boss_in_reach: (0..map.bosses.len() as u32)
                .map(|round| round < state.rabbit.boss_hits)
                .collect(),
            boss_hits: state.rabbit.boss_hits,
            waves: opened.is_none().then_some(0),
        }
    }

    /// Opens the next gates or wave of doors, and says whether there were any.
    pub fn open_more(
        &mut self,
        map: &Map,
        reachable: &mut ReachableSet,
        budget: &mut Budget,
    ) -> Result<bool, Cancelled> {
        let boss_hits = self.is_boss_in_reach.iter().take_while(|&&is_in_reach| is_in_reach).count() as u32;
        if boss_hits > self.boss_hits {
            self.boss_hits = boss_hits;
            return Ok(true);
        }
        let Some(waves) = self.waves.filter(|&waves| self.keys > waves && !self.touched_doors.is_empty())
        else {
            return Ok(false);
        };
        self.waves = Some(waves + 1);
        self.open_doors(map, reachable, budget).map(|()| true)
    }

    /// Opens the whole of each door that has been touched.
    pub fn open_doors(
        &mut self,
        map: &Map,
        reachable: &mut ReachableSet,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        while let Some(cell) = self.touched_doors.pop() {
            budget.spend(1)?;
            if map.tile(cell) == Tile::Door && reachable.mark(cell, |marks| &mut marks.is_unlocked) {
                self.touched_doors.extend(SIDES.map(|side| cell + side));
            }
        }
        Ok(())
    }
}
