//! A whole run as a list of objectives, which can be followed again with more fetched on the way.

use super::{
    objective_order::{BestAttempt, Leg, reach},
    simulation::Simulation,
};
use crate::{
    Buttons,
    games::platformer::{
        Cell,
        search::{Budget, Cancelled, Destination, Objective, SearchParams},
    },
};

/// A run from the start to the goal.
pub struct Route {
    pub legs: Vec<Leg>,
    pub inputs: Vec<Buttons>,
}

impl Route {
    /// One that takes or opens what is in each of the `calls` in turn. For each stretch it tries one of the `searches`
    /// after another. The simulation is at the start, and is left at the win.
    pub fn through(
        calls: &[Cell],
        searches: &[SearchParams],
        simulation: &mut Simulation,
        best_attempt: &mut BestAttempt,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let mut legs: Vec<Leg> = Vec::new();
        let mut ends = calls.iter().map(|&cell| Destination::Cell(cell)).chain([Destination::Goal]);
        'ends: while let Some(end) = ends.find(|end| !end.is_reached(&simulation.game)) {
            let here = simulation.save_point();
            for &params in searches {
                let home = Objective { end: Destination::Goal, unlocks: true };
                let onward =
                    (end != home.end).then(|| simulation.whole_distance_field(home, params.risk, budget));
                let onward = onward.transpose()?;
                if let Some(more) = reach(simulation, end, onward.as_ref(), params, best_attempt, budget)? {
                    legs.extend(more);
                    continue 'ends;
                }
                simulation.restore(&here);
            }
            return Ok(None);
        }
        Ok(Some(Self { legs, inputs: simulation.inputs.clone() }))
    }
}
