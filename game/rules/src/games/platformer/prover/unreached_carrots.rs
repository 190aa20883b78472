//! Side trips from a run, to find out which of the carrots that it passes by can be picked.

use std::collections::BTreeMap;

use super::{
    objective_order::{BestAttempt, reach},
    simulation::{MOST_SAVE_BYTES, SavePoint, Simulation},
    visit_times::VisitTimes,
};
use crate::{
    Buttons,
    games::platformer::{
        Cell, Event, Footing, Tile,
        search::{Budget, Cancelled, CellGrid, Destination, DistanceField, Objective, Risk, SearchParams},
    },
};

/// Ticks of a run from one waypoint to the next, or more if the run is long.
const WAYPOINT_TICKS: usize = 10;
/// A run has about this many waypoints at most.
const MOST_WAYPOINTS: usize = 1_024;
/// A trip that leaves the run does so at least this many ticks before the run passes the carrot.
const LEAD_TICKS: u32 = 20;
const QUICK: SearchParams = SearchParams { give_up_after: 30_000, ..SearchParams::HUMAN };
const RISKY: SearchParams = SearchParams {
    risk: Risk::Medium,
    stride_ticks: 4,
    heart_cost: Some(100),
    give_up_after: 150_000,
    ..QUICK
};
/// Each is tried for all the carrots that those before it have left.
const TRIPS: [(StartFrom, SearchParams); 4] = [
    (StartFrom::Earlier, QUICK),
    (StartFrom::Nearest, QUICK),
    (StartFrom::Earlier, RISKY),
    (StartFrom::Nearest, RISKY),
];
/// The work for all trips together is this much, and some more for each tick of the run.
const BUDGET: u64 = 1_000_000;
const BUDGET_A_TICK: u64 = 1_000;

/// The waypoint that a trip sets out from.
#[derive(Clone, Copy)]
enum StartFrom {
    /// The last one before the run passes the carrot.
    Earlier,
    /// The one with the shortest way, which may be where an earlier trip ended.
    Nearest,
}

/// The carrots that have been picked so far, and the waypoints: moments with a footing, to set out from.
struct CarrotSearch {
    is_picked: CellGrid<bool>,
    waypoints: Vec<SavePoint>,
    waypoint_bytes: usize,
    /// The run's own waypoints, by tick.
    along_run: BTreeMap<u32, usize>,
    /// The first waypoint in each cell that has a firm one.
    by_cell: BTreeMap<[i32; 2], usize>,
}

/// Those of the `carrots` that neither the run with these `inputs` nor any trip from it picks. The simulation is at the start.
pub fn unreached(
    simulation: &mut Simulation,
    inputs: &[Buttons],
    carrots: &[Cell],
    budget: &mut Budget,
) -> Result<Vec<Cell>, Cancelled> {
    let visit_times = VisitTimes::of(simulation, inputs, budget)?;
    let mut search = CarrotSearch {
        is_picked: CellGrid::over(&simulation.game.map),
        waypoints: vec![simulation.save_point()],
        waypoint_bytes: 0,
        along_run: BTreeMap::new(),
        by_cell: BTreeMap::new(),
    };
    search.follow(simulation, inputs, budget)?;
    search.along_run = search.waypoints.iter().map(SavePoint::tick).zip(0..).collect();
    let limit = budget.spent() + BUDGET + BUDGET_A_TICK * inputs.len() as u64;
    for (start_from, params) in TRIPS {
        for &carrot in carrots {
            budget.spend(1)?;
            if budget.spent() > limit || search.is_picked.get(carrot) {
                continue;
            }
            let waypoint = match start_from {
                StartFrom::Earlier => {
                    search.waypoint_before(visit_times.tick_nearest(carrot).saturating_sub(LEAD_TICKS))
                }
                StartFrom::Nearest => search.waypoint_nearest(carrot, simulation, params.risk, budget)?,
            };
            if let Some(waypoint) = waypoint {
                search.go_for(carrot, waypoint, simulation, params, budget)?;
            }
        }
    }
    // A trip that was cancelled says nothing about its carrot.
    budget.spend(0)?;
    Ok(carrots.iter().copied().filter(|&carrot| !search.is_picked.get(carrot)).collect())
}

impl CarrotSearch {
    fn waypoint_before(&self, tick: u32) -> Option<usize> {
        self.along_run.range(..=tick).next_back().map(|(_, &waypoint)| waypoint)
    }

    fn waypoint_nearest(
        &self,
        carrot: Cell,
        simulation: &Simulation,
        risk: Risk,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Cancelled> {
        let mut nearest: Option<usize> = None;
        let has_found = |cell: Cell| {
            nearest = nearest.or_else(|| self.by_cell.get(&cell.to_array()).copied());
            nearest.is_some()
        };
        let objective = Objective { end: Destination::Cell(carrot), unlocks: true };
        DistanceField::toward(objective, risk, (&simulation.game, simulation.launches), has_found, budget)?;
        Ok(nearest)
    }

    fn go_for(
        &mut self,
        carrot: Cell,
        waypoint: usize,
        simulation: &mut Simulation,
        params: SearchParams,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        simulation.restore(&self.waypoints[waypoint]);
        let (end, set_out) = (Destination::Cell(carrot), simulation.inputs.len());
        let is_reached = match simulation.field(Objective::to(end), params.risk, budget)? {
            Some(field) => simulation.follow(&field, None, params, budget),
            None if simulation.game.map.doors.is_empty() && simulation.game.boss().is_none() => false,
            None => reach(simulation, end, None, params, &mut BestAttempt::default(), budget)?.is_some(),
        };
        if is_reached {
            let inputs = simulation.inputs.split_off(set_out);
            simulation.restore(&self.waypoints[waypoint]);
            self.follow(simulation, &inputs, budget)?;
        }
        Ok(())
    }

    /// Plays inputs, and notes what they pick and where they rest.
    fn follow(
        &mut self,
        simulation: &mut Simulation,
        inputs: &[Buttons],
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        let (spacing, mut saved_at) = (WAYPOINT_TICKS.max(inputs.len() / MOST_WAYPOINTS), 0);
        for (index, &held) in inputs.iter().enumerate() {
            simulation.hold(held, budget)?;
            let (game, rabbit) = (&simulation.game, simulation.game.state.rabbit);
            for event in &game.events {
                if let Event::Took(Tile::Carrot | Tile::GoldenCarrot, cell) = *event {
                    self.is_picked.set(cell, true);
                }
            }
            let is_fit = rabbit.footing != Footing::Air && simulation.is_playing();
            if is_fit
                && (index >= saved_at + spacing || index + 1 == inputs.len())
                && self.waypoint_bytes < MOST_SAVE_BYTES
            {
                if rabbit.has_firm_footing(&game.map) {
                    self.by_cell.entry(rabbit.cell().to_array()).or_insert(self.waypoints.len());
                }
                let waypoint = simulation.save_point();
                self.waypoint_bytes += waypoint.bytes();
                self.waypoints.push(waypoint);
                saved_at = index;
            }
        }
        Ok(())
    }
}
