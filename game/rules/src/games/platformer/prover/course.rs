//! When a run comes nearest to each cell.

use std::collections::VecDeque;

use super::trial::Trial;
use crate::{
    Buttons,
    games::platformer::{
        Cell, Tile,
        cells::SIDES,
        search::{Effort, Halt, Layer},
    },
};

/// For each cell, the tick at which a run first comes to the place that is nearest to it, going round walls.
pub struct Course {
    /// Zero for a cell that is walled off.
    ticks: Layer<u32>,
}

impl Course {
    /// Plays `keys` on a trial that is at the start, and goes back there.
    pub fn of(trial: &mut Trial, keys: &[Buttons], effort: &mut Effort) -> Result<Self, Halt> {
        let (start, mut ticks) = (trial.mark(), Layer::<u32>::over(&trial.game.map));
        let mut front: VecDeque<(Cell, u32)> = VecDeque::new();
        let mut claim = |cell: Cell, tick: u32| {
            ticks.get_mut(cell).filter(|known| **known == 0).map(|known| *known = tick).map(|()| (cell, tick))
        };
        for &held in keys {
            trial.hold(held, effort)?;
            front.extend(claim(trial.game.state.rabbit.cell(), trial.game.state.tick));
        }
        trial.go_to(&start);
        while let Some((cell, tick)) = front.pop_front() {
            effort.spend(1)?;
            let is_open =
                |cell: &Cell| cell.y >= trial.launches.top_row && trial.game.map.tile(*cell) != Tile::Ground;
            front.extend(
                SIDES
                    .map(|side| cell + side)
                    .into_iter()
                    .filter(is_open)
                    .filter_map(|next| claim(next, tick)),
            );
        }
        Ok(Self { ticks })
    }

    pub fn tick_nearest(&self, cell: Cell) -> u32 {
        self.ticks.get(cell)
    }
}
