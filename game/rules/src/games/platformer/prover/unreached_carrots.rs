//! Side trips from a run, to find out which of the carrots that it passes by can be picked.

use std::collections::BTreeMap;

use super::{
    objective_order::{BestAttempt, reach},
    simulation::{MOST_SAVE_BYTES, SavePoint, Simulation},
    visit_times::VisitTimes,
};
use crate::{
    Buttons, Status,
    games::platformer::{
        Cell, Event, Footing, Tile,
        search::{Budget, Cancelled, CellGrid, Destination, DistanceField, Objective, Risk, SearchParams},
    },
};

/// Ticks of a run from one camp to the next, or more if the run is long.
const START_SPACING_TICKS: usize = 10;
/// A run has about this many camps at most.
const MOST_STARTS: usize = 1_024;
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
/// The effort for all trips together is this much, and some more for each tick of the run.
const BUDGET: u64 = 1_000_000;
const BUDGET_A_TICK: u64 = 1_000;

/// The camp that a trip sets out from.
#[derive(Clone, Copy)]
enum StartFrom {
    /// The last one before the run passes the carrot.
    Earlier,
    /// The one with the shortest way, which may be where an earlier trip ended.
    Nearest,
}

/// The carrots that have been picked so far, and the camps: moments with a footing, to set out from.
struct CarrotSearch {
    is_picked: CellGrid<bool>,
    starts: Vec<SavePoint>,
    start_bytes: usize,
    /// The run's own camps, by tick.
    along_run: BTreeMap<u32, usize>,
    /// The first camp in each cell that has a firm one.
    by_cell: BTreeMap<[i32; 2], usize>,
}

/// Those of the `carrots` that neither the run with these `keys` nor any trip from it picks. The trial is at the start.
pub fn unreached(
    simulation: &mut Simulation,
    inputs: &[Buttons],
    carrots: &[Cell],
    budget: &mut Budget,
) -> Result<Vec<Cell>, Cancelled> {
    let visit_times = VisitTimes::of(simulation, inputs, budget)?;
    let mut search = CarrotSearch {
        is_picked: CellGrid::over(&simulation.game.map),
        starts: vec![simulation.save_point()],
        start_bytes: 0,
        along_run: BTreeMap::new(),
        by_cell: BTreeMap::new(),
    };
    search.follow(simulation, inputs, budget)?;
    search.along_run = search.starts.iter().map(SavePoint::tick).zip(0..).collect();
    let limit = budget.spent() + BUDGET + BUDGET_A_TICK * inputs.len() as u64;
    for (start_from, params) in TRIPS {
        for &carrot in carrots {
            budget.spend(1)?;
            if budget.spent() > limit || search.is_picked.get(carrot) {
                continue;
            }
            let start = match start_from {
                StartFrom::Earlier => {
                    search.start_before(visit_times.tick_nearest(carrot).saturating_sub(LEAD_TICKS))
                }
                StartFrom::Nearest => search.start_nearest(carrot, simulation, params.risk, budget)?,
            };
            if let Some(start) = start {
                search.go_for(carrot, start, simulation, params, budget)?;
            }
        }
    }
    // A trip that patience cut short says nothing about its carrot.
    budget.spend(0)?;
    Ok(carrots.iter().copied().filter(|&carrot| !search.is_picked.get(carrot)).collect())
}

impl CarrotSearch {
    fn start_before(&self, tick: u32) -> Option<usize> {
        self.along_run.range(..=tick).next_back().map(|(_, &start)| start)
    }

    fn start_nearest(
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
        start: usize,
        simulation: &mut Simulation,
        params: SearchParams,
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        simulation.restore(&self.starts[start]);
        let (end, set_out) = (Destination::Cell(carrot), simulation.inputs.len());
        let is_reached = match simulation.field(Objective::to(end), params.risk, budget)? {
            Some(field) => simulation.follow(&field, None, params, budget),
            None if simulation.game.map.doors.is_empty() => false,
            None => reach(simulation, end, params, &mut BestAttempt::default(), budget)?.is_some(),
        };
        if is_reached {
            let inputs = simulation.inputs.split_off(set_out);
            simulation.restore(&self.starts[start]);
            self.follow(simulation, &inputs, budget)?;
        }
        Ok(())
    }

    /// Plays keys, and notes what they pick and where they rest.
    fn follow(
        &mut self,
        simulation: &mut Simulation,
        inputs: &[Buttons],
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        let (spacing, mut saved_at) = (START_SPACING_TICKS.max(inputs.len() / MOST_STARTS), 0);
        for (index, &held) in inputs.iter().enumerate() {
            simulation.hold(held, budget)?;
            let (game, rabbit) = (&simulation.game, simulation.game.state.rabbit);
            for event in &game.events {
                if let Event::Took(Tile::Carrot, cell) = *event {
                    self.is_picked.set(cell, true);
                }
            }
            let is_fit = rabbit.footing != Footing::Air && game.state.status == Status::Playing;
            if is_fit
                && (index >= saved_at + spacing || index + 1 == inputs.len())
                && self.start_bytes < MOST_SAVE_BYTES
            {
                if rabbit.has_firm_footing(&game.map) {
                    self.by_cell.entry(rabbit.cell().to_array()).or_insert(self.starts.len());
                }
                let start = simulation.save_point();
                self.start_bytes += start.bytes();
                self.starts.push(start);
                saved_at = index;
            }
        }
        Ok(())
    }
}
