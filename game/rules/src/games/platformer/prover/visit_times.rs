//! When a run comes nearest to each cell.

use std::collections::VecDeque;

use super::simulation::Simulation;
use crate::{
    Buttons,
    games::platformer::{
        Cell,
        cells::SIDES,
        search::{Budget, Cancelled, CellGrid},
    },
};

/// For each cell, the tick at which a run first comes to the place that is nearest to it, going round walls.
pub struct VisitTimes {
    /// Zero for a cell that is walled off.
    ticks: CellGrid<u32>,
}

impl VisitTimes {
    /// Plays `inputs` on a simulation that is at the start, and goes back there.
    pub fn of(
        simulation: &mut Simulation,
        inputs: &[Buttons],
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let (start, mut ticks) = (simulation.save_point(), CellGrid::<u32>::over(&simulation.game.map));
        let mut front: VecDeque<(Cell, u32)> = VecDeque::new();
        let mut claim = |cell: Cell, tick: u32| {
            ticks.get_mut(cell).filter(|known| **known == 0).map(|known| *known = tick).map(|()| (cell, tick))
        };
        for &held in inputs {
            simulation.hold(held, budget)?;
            front.extend(claim(simulation.game.state.rabbit.cell(), simulation.game.state.tick));
        }
        simulation.restore(&start);
        while let Some((cell, tick)) = front.pop_front() {
            budget.spend(1)?;
            let is_open =
                |cell: &Cell| cell.y >= simulation.launches.top_row && !simulation.game.map.is_wall(*cell);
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
