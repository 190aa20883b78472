//! Putting objectives in an order that gets somewhere: which keys to fetch, and which doors to spend them on.

use std::collections::BTreeSet;

use super::simulation::{MOST_SAVE_BYTES, SavePoint, Simulation};
use crate::{
    Buttons,
    games::platformer::search::{Budget, Cancelled, Destination, DistanceField, Objective, SearchParams},
};

/// It gives up once objectives that led nowhere have cost this many times a search's `give_up_after`.
const MOST_FAILURES: u64 = 4;

/// An objective that was completed.
pub struct Leg {
    pub objective: Objective,
    pub last_tick: u32,
    /// Those of the search that found the way.
    pub params: SearchParams,
}

/// A moment between objectives, with those that are yet to be tried from it, the likeliest last.
struct Branch {
    save_point: SavePoint,
    objectives: Vec<Objective>,
}

/// The attempt that has come nearest to an end.
#[derive(Default)]
pub struct BestAttempt {
    pub inputs: Vec<Buttons>,
    /// The share of the way that it has gone.
    pub share: f32,
}

/// Tries one order of objectives after another, depth first, and leaves the simulation at the end if it gets there.
/// It ends on a footing from which `onward`, if given, knows a way.
pub fn reach(
    simulation: &mut Simulation,
    end: Destination,
    onward: Option<&DistanceField>,
    params: SearchParams,
    best_attempt: &mut BestAttempt,
    budget: &mut Budget,
) -> Result<Option<Vec<Leg>>, Cancelled> {
    let through_doors = Objective { end, unlocks: true };
    let distances = simulation.whole_distance_field(through_doors, params.risk, budget)?;
    let distance = |simulation: &Simulation| distances.distance_now(&simulation.game, simulation.launches);
    let Some(whole_way) = distance(simulation) else { return Ok(None) };
    let mut branches: Vec<Branch> = vec![branch(simulation, end, budget)?];
    let (mut legs, mut tried): (Vec<Leg>, BTreeSet<(u64, [i32; 2])>) = Default::default();
    let has_locks = !simulation.game.map.doors.is_empty() || simulation.game.boss().is_some();
    let mut wasted = 0;
    while let Some(Branch { save_point, objectives }) = branches.last_mut()
        && wasted < params.give_up_after * MOST_FAILURES
    {
        let Some(objective) = objectives.pop() else {
            branches.pop();
            legs.pop();
            continue;
        };
        simulation.restore(save_point);
        let (spent, is_detour) = (budget.spent(), objective.end != end);
        let onward: Option<&DistanceField> = if is_detour { Some(&distances) } else { onward };
        let is_complete = if objective == through_doors || !has_locks {
            simulation.follow(&distances, onward, params, budget)
        } else {
            simulation.run(objective, onward, params, budget)?
        };
        let share = distance(simulation).map_or(0.0, |left| 1.0 - left as f32 / whole_way.max(1) as f32);
        if share > best_attempt.share {
            *best_attempt = BestAttempt { inputs: simulation.inputs.clone(), share };
            budget.progress.best = budget.progress.best.max(share);
        }
        let (game, is_over) = (&simulation.game, !simulation.is_playing());
        let completed = Leg { objective, last_tick: game.state.tick, params };
        if is_complete && (objective == Objective::to(end) || end.is_reached(game) || is_over) {
            legs.push(completed);
            return Ok(Some(legs));
        }
        let has_room =
            branches.iter().map(|branch| branch.save_point.bytes()).sum::<usize>() < MOST_SAVE_BYTES;
        if is_complete
            && has_room
            && tried.insert((Objective::progress_hash(game), game.state.rabbit.cell().into()))
        {
            legs.push(completed);
            branches.push(branch(simulation, end, budget)?);
        } else {
            wasted += budget.spent() - spent;
        }
    }
    budget.spend(0).map(|()| None)
}

fn branch(simulation: &Simulation, end: Destination, budget: &mut Budget) -> Result<Branch, Cancelled> {
    budget.spend((simulation.game.map.keys.len() + simulation.game.map.doors.len()) as u64)?;
    let objectives = Objective::toward(end, &simulation.game).into_iter().rev().collect();
    Ok(Branch { save_point: simulation.save_point(), objectives })
}
