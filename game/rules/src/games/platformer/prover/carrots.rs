//! Side trips from a run, to find out which of the carrots that it passes by can be picked.

use std::collections::BTreeMap;

use super::{
    course::Course,
    journey::{Furthest, journey},
    trial::{MOST_MARK_BYTES, Mark, Trial},
};
use crate::{
    Buttons, Status,
    games::platformer::{
        Cell, Event, Footing, Tile,
        search::{Daring, Effort, End, Errand, Field, Halt, Layer, Manner},
    },
};

/// Ticks of a run from one camp to the next, or more if the run is long.
const CAMP_TICKS: usize = 10;
/// A run has about this many camps at most.
const MOST_CAMPS: usize = 1_024;
/// A trip that leaves the run does so at least this many ticks before the run passes the carrot.
const LEAD_TICKS: u32 = 20;
const QUICK: Manner = Manner { stamina: 30_000, ..Manner::HUMAN };
const BOLD: Manner =
    Manner { daring: Daring::Bold, stride_ticks: 4, heart_cost: Some(100), stamina: 150_000, ..QUICK };
/// Each is tried for all the carrots that those before it have left.
const TRIPS: [(Outset, Manner); 4] =
    [(Outset::Earlier, QUICK), (Outset::Nearest, QUICK), (Outset::Earlier, BOLD), (Outset::Nearest, BOLD)];
/// The effort for all trips together is this much, and some more for each tick of the run.
const BUDGET: u64 = 1_000_000;
const BUDGET_A_TICK: u64 = 1_000;

/// The camp that a trip sets out from.
#[derive(Clone, Copy)]
enum Outset {
    /// The last one before the run passes the carrot.
    Earlier,
    /// The one with the shortest way, which may be where an earlier trip ended.
    Nearest,
}

/// The carrots that have been picked so far, and the camps: moments with a footing, to set out from.
struct Harvest {
    is_picked: Layer<bool>,
    camps: Vec<Mark>,
    camp_bytes: usize,
    /// The run's own camps, by tick.
    along_run: BTreeMap<u32, usize>,
    /// The first camp in each cell that has a firm one.
    by_cell: BTreeMap<[i32; 2], usize>,
}

/// Those of the `carrots` that neither the run with these `keys` nor any trip from it picks. The trial is at the start.
pub fn unreached(
    trial: &mut Trial,
    keys: &[Buttons],
    carrots: &[Cell],
    effort: &mut Effort,
) -> Result<Vec<Cell>, Halt> {
    let course = Course::of(trial, keys, effort)?;
    let mut harvest = Harvest {
        is_picked: Layer::over(&trial.game.map),
        camps: vec![trial.mark()],
        camp_bytes: 0,
        along_run: BTreeMap::new(),
        by_cell: BTreeMap::new(),
    };
    harvest.follow(trial, keys, effort)?;
    harvest.along_run = harvest.camps.iter().map(Mark::tick).zip(0..).collect();
    let budget = effort.spent() + BUDGET + BUDGET_A_TICK * keys.len() as u64;
    for (outset, manner) in TRIPS {
        for &carrot in carrots {
            effort.spend(1)?;
            if effort.spent() > budget || harvest.is_picked.get(carrot) {
                continue;
            }
            let camp = match outset {
                Outset::Earlier => {
                    harvest.camp_before(course.tick_nearest(carrot).saturating_sub(LEAD_TICKS))
                }
                Outset::Nearest => harvest.camp_nearest(carrot, trial, manner.daring, effort)?,
            };
            if let Some(camp) = camp {
                harvest.go_for(carrot, camp, trial, manner, effort)?;
            }
        }
    }
    // A trip that patience cut short says nothing about its carrot.
    effort.spend(0)?;
    Ok(carrots.iter().copied().filter(|&carrot| !harvest.is_picked.get(carrot)).collect())
}

impl Harvest {
    fn camp_before(&self, tick: u32) -> Option<usize> {
        self.along_run.range(..=tick).next_back().map(|(_, &camp)| camp)
    }

    fn camp_nearest(
        &self,
        carrot: Cell,
        trial: &Trial,
        daring: Daring,
        effort: &mut Effort,
    ) -> Result<Option<usize>, Halt> {
        let mut nearest: Option<usize> = None;
        let has_found = |cell: Cell| {
            nearest = nearest.or_else(|| self.by_cell.get(&cell.to_array()).copied());
            nearest.is_some()
        };
        let errand = Errand { end: End::Cell(carrot), unlocks: true };
        Field::toward(errand, daring, (&trial.game, trial.launches), has_found, effort)?;
        Ok(nearest)
    }

    fn go_for(
        &mut self,
        carrot: Cell,
        camp: usize,
        trial: &mut Trial,
        manner: Manner,
        effort: &mut Effort,
    ) -> Result<(), Halt> {
        trial.go_to(&self.camps[camp]);
        let (end, set_out) = (End::Cell(carrot), trial.keys.len());
        let is_reached = match trial.field(Errand::to(end), manner.daring, effort)? {
            Some(field) => trial.follow(&field, None, manner, effort),
            None if trial.game.map.doors.is_empty() => false,
            None => journey(trial, end, manner, &mut Furthest::default(), effort)?.is_some(),
        };
        if is_reached {
            let keys = trial.keys.split_off(set_out);
            trial.go_to(&self.camps[camp]);
            self.follow(trial, &keys, effort)?;
        }
        Ok(())
    }

    /// Plays keys, and notes what they pick and where they rest.
    fn follow(&mut self, trial: &mut Trial, keys: &[Buttons], effort: &mut Effort) -> Result<(), Halt> {
        let (spacing, mut camped_at) = (CAMP_TICKS.max(keys.len() / MOST_CAMPS), 0);
        for (index, &held) in keys.iter().enumerate() {
            trial.hold(held, effort)?;
            let (game, rabbit) = (&trial.game, trial.game.state.rabbit);
            for event in &game.events {
                if let Event::Took(Tile::Carrot, cell) = *event {
                    self.is_picked.set(cell, true);
                }
            }
            let is_fit = rabbit.footing != Footing::Air && game.state.status == Status::Playing;
            if is_fit
                && (index >= camped_at + spacing || index + 1 == keys.len())
                && self.camp_bytes < MOST_MARK_BYTES
            {
                if rabbit.has_firm_footing(&game.map) {
                    self.by_cell.entry(rabbit.cell().to_array()).or_insert(self.camps.len());
                }
                let camp = trial.mark();
                self.camp_bytes += camp.bytes();
                self.camps.push(camp);
                camped_at = index;
            }
        }
        Ok(())
    }
}
