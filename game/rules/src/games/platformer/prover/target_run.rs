//! Playing for a target score, with no need to get to the goal.

use std::cmp::Reverse;

use super::{
    best_clear::BestClear,
    objective_order::{BestAttempt, reach},
    simulation::Simulation,
};
use crate::games::platformer::{
    Cell,
    search::{Budget, Cancelled, Destination, DistanceField, Objective, Risk, SearchParams},
};

const CAREFUL: SearchParams = SearchParams { give_up_after: 100_000, ..SearchParams::HUMAN };
const RISKY: SearchParams =
    SearchParams { risk: Risk::Medium, stride_ticks: 4, give_up_after: 300_000, ..SearchParams::HUMAN };

/// Picks `carrots` until the score is enough. First come those from which the way to `end` stays open, the furthest
/// from it first, so that no drop leaves any behind. The rest follow, the nearest first. The simulation is at the start.
pub fn pick_carrots(
    simulation: &mut Simulation,
    carrots: &[Cell],
    end: Destination,
    best: &mut BestClear,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    let onward = simulation.whole_distance_field(Objective { end, unlocks: true }, Risk::Medium, budget)?;
    let mut on_the_way: Vec<Cell> = carrots.to_vec();
    on_the_way.retain(|&carrot| onward.distance_from(carrot).is_some());
    on_the_way.sort_by_key(|&carrot| Reverse(onward.distance_from(carrot)));
    for carrot in on_the_way {
        pick(carrot, Some(&onward), simulation, best, budget)?;
    }
    let mut left: Vec<Cell> = carrots.to_vec();
    while !best.is_enough() {
        budget.spend(left.len() as u64)?;
        let here = simulation.game.state.rabbit.cell();
        let nearest = (0..left.len()).min_by_key(|&index| left[index].manhattan_distance(here));
        let Some(index) = nearest else { break };
        pick(left.swap_remove(index), None, simulation, best, budget)?;
    }
    Ok(())
}

/// Leaves the simulation as it was if the carrot cannot be had, or is not wanted.
fn pick(
    carrot: Cell,
    onward: Option<&DistanceField>,
    simulation: &mut Simulation,
    best: &mut BestClear,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    let end = Destination::Cell(carrot);
    if best.is_enough() || end.is_reached(&simulation.game) {
        return Ok(());
    }
    let here = simulation.save_point();
    for params in [CAREFUL, RISKY] {
        if reach(simulation, end, onward, params, &mut BestAttempt::default(), budget)?.is_some() {
            best.offer(simulation);
            if simulation.is_playing() {
                break;
            }
        }
        simulation.restore(&here);
    }
    Ok(())
}
