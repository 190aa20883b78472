//! Finding places that a run can get into, and from which it can be neither won nor lost.
//!
//! Most floors have a way out whichever doors are open. A search sets out for each of the others, with each choice of
//! keys and doors that it can bring about. A trap is reported only once a real run stands in an [`Enclosure`].

use std::collections::{BTreeSet, VecDeque};

use glam::IVec2;

use crate::{
    Buttons, Game, Playable, Replay, Session,
    games::platformer::{
        Cell, Platformer, Tile,
        check::place,
        prover::{
            reachable::{Doors, Enclosure, Lives, ReachableSet},
            simulation::{Simulation, held_buttons, play_inputs},
            visit_times::VisitTimes,
        },
        search::{Budget, Cancelled, CellGrid, Destination, LaunchMap, Objective, Risk, SearchParams},
    },
    session::{InputLog, rating},
    solver::{prover::KeepGoing, review::Trap},
};

const MOST_TRAPS: usize = 8;
/// The choices of keys and doors that are looked at.
const MOST_CHOICES: usize = 32;
/// No further trip is begun after this much work.
const BUDGET: u64 = 12_000_000;
/// A trip leaves the win this many ticks before that comes nearest to its end.
const LEAD_TICKS: u32 = 45;
/// The searches for a trip. One that cannot be made cheaply is not one that a player makes by mistake.
const TRIPS: [SearchParams; 2] = [
    SearchParams { give_up_after: 100_000, heart_cost: Some(100), ..SearchParams::HUMAN },
    SearchParams { risk: Risk::Medium, give_up_after: 200_000, heart_cost: Some(100), ..SearchParams::HUMAN },
];

pub fn traps(level: &Playable, win: Option<&Replay>, keep_going: KeepGoing) -> Vec<Trap> {
    let (game, budget) = (Platformer::start(level, 0), &mut Budget::new(keep_going));
    let Ok(launches) = LaunchMap::of(&game, budget) else { return Vec::new() };
    let has_way_out = CellGrid::over(&game.map);
    let mut search =
        TrapSearch { level, simulation: Simulation::new(game, &launches), has_way_out, found: Vec::new() };
    // What was found before it was cancelled still stands.
    search.run(&win.map(held_buttons).unwrap_or_default(), budget).ok();
    search.found.into_iter().map(|found| found.trap).collect()
}

struct Found {
    trap: Trap,
    cell: Cell,
    enclosure: Enclosure,
}

struct TrapSearch<'a> {
    level: &'a Playable,
    simulation: Simulation<'a>,
    /// The floors from which a run might be won or lost with every door shut.
    has_way_out: CellGrid<bool>,
    found: Vec<Found>,
}

impl TrapSearch<'_> {
    fn run(&mut self, win: &[Buttons], budget: &mut Budget) -> Result<(), Cancelled> {
        let (mut suspects, start) = (self.suspects(budget)?, self.simulation.save_point());
        if !suspects.is_empty() && !win.is_empty() {
            self.leave_win(win, &mut suspects, budget)?;
        }
        let mut choices: VecDeque<Vec<Buttons>> = VecDeque::from([Vec::new()]);
        let mut seen: BTreeSet<u64> = BTreeSet::new();
        while let Some(inputs) = choices.pop_front().filter(|_| !suspects.is_empty() && self.goes_on(budget))
        {
            self.simulation.restore(&start);
            self.simulation.hold_each(&inputs, budget)?;
            seen.insert(Objective::progress_hash(&self.simulation.game));
            if self.note_if_trapped(budget)? {
                continue;
            }
            for &suspect in &suspects {
                self.try_suspect(suspect, budget)?;
            }
            let here = self.simulation.save_point();
            for objective in Objective::keys_and_doors(&self.simulation.game) {
                if seen.len() < MOST_CHOICES
                    && self.goes_on(budget)
                    && self.travel(objective, budget)?
                    && seen.insert(Objective::progress_hash(&self.simulation.game))
                {
                    choices.push_back(self.simulation.inputs.clone());
                }
                self.simulation.restore(&here);
            }
        }
        Ok(())
    }

    /// The middle of each stretch of floor in reach that has no way out while the doors are shut.
    fn suspects(&mut self, budget: &mut Budget) -> Result<Vec<Cell>, Cancelled> {
        let (game, launches) = (&self.simulation.game, self.simulation.launches);
        let Some(reachable) = ReachableSet::of(game, launches, Lives::One, budget)? else {
            return Ok(Vec::new());
        };
        // A door parts a floor, as the two sides may differ.
        let is_floor = |cell: &Cell| reachable.may_stand_in(*cell) && !game.map.tile(*cell).is_solid();
        let mut suspects: Vec<Cell> = Vec::new();
        for (first, _) in game.map.cells().filter(|(cell, _)| is_floor(cell) && !is_floor(&(cell - IVec2::X)))
        {
            let stretch: Vec<Cell> = (0..).map(|step| first + IVec2::X * step).take_while(is_floor).collect();
            let middle = stretch[stretch.len() / 2];
            let mut is_enclosed = false;
            for is_swapped in [false, true] {
                let is_possible = launches.has_switches || is_swapped == game.state.rabbit.is_swapped;
                is_enclosed = is_enclosed
                    || (is_possible
                        && Enclosure::of_floor(
                            (middle, is_swapped),
                            Doors::StayShut,
                            (game, launches),
                            &self.has_way_out,
                            budget,
                        )?
                        .is_some());
            }
            if is_enclosed {
                suspects.push(middle);
            } else {
                stretch.into_iter().for_each(|cell| self.has_way_out.set(cell, true));
            }
            if budget.spent() > BUDGET {
                break;
            }
        }
        Ok(suspects)
    }

    /// Sets out for each suspect from near it on the win, so that a hard way there need not be found again.
    fn leave_win(
        &mut self,
        win: &[Buttons],
        suspects: &mut [Cell],
        budget: &mut Budget,
    ) -> Result<(), Cancelled> {
        let visit_times = VisitTimes::of(&mut self.simulation, win, budget)?;
        suspects.sort_by_key(|&cell| visit_times.tick_nearest(cell));
        for &suspect in &*suspects {
            let leaves_at = visit_times.tick_nearest(suspect).saturating_sub(LEAD_TICKS) as usize;
            self.simulation.hold_each(&win[self.simulation.inputs.len()..leaves_at], budget)?;
            self.try_suspect(suspect, budget)?;
        }
        Ok(())
    }

    /// Goes to a floor if that is enclosed with the keys and doors as they are, and comes back.
    fn try_suspect(&mut self, floor: Cell, budget: &mut Budget) -> Result<(), Cancelled> {
        let (game, launches) = (&self.simulation.game, self.simulation.launches);
        if self.goes_on(budget)
            && !self.is_known(floor)
            && Enclosure::of_floor(
                (floor, game.state.rabbit.is_swapped),
                Doors::MayOpen,
                (game, launches),
                &self.has_way_out,
                budget,
            )?
            .is_some()
        {
            let here = self.simulation.save_point();
            if self.travel(Objective::to(Destination::Cell(floor)), budget)? {
                self.note_if_trapped(budget)?;
            }
            self.simulation.restore(&here);
        }
        Ok(())
    }

    fn travel(&mut self, objective: Objective, budget: &mut Budget) -> Result<bool, Cancelled> {
        let here = self.simulation.save_point();
        for params in TRIPS {
            if self.simulation.run(objective, None, params, budget)? {
                return Ok(self.simulation.is_playing());
            }
            self.simulation.restore(&here);
        }
        Ok(false)
    }

    /// Says whether the simulation is trapped.
    fn note_if_trapped(&mut self, budget: &mut Budget) -> Result<bool, Cancelled> {
        let (game, target) = (&self.simulation.game, rating::target(self.level));
        let Some(enclosure) = Enclosure::of_rabbit(game, self.simulation.launches, target, budget)? else {
            return Ok(false);
        };
        let cell = game.state.rabbit.cell();
        if self.is_known(cell) {
            return Ok(true);
        }
        let door = game.map.find(Tile::Door).find(|&door| enclosure.is_barred_by(door));
        let cause = match door {
            Some(door) => format!("no key is left for the door at {}", place(door)),
            None => {
                // A hollow within a pit is part of that pit.
                self.found.retain(|found| !enclosure.has_floor(found.cell));
                "no jump leads out".to_owned()
            }
        };
        let mut session = Session::start(self.level, 1);
        play_inputs(&self.simulation.inputs, &mut session);
        let reason =
            format!("a run can be neither won nor lost from {}: {cause}, and nothing hurts", place(cell));
        let trap = Trap { at: game.state.rabbit.body().center(), reason, run: InputLog::from(&session) };
        self.found.push(Found { trap, cell, enclosure });
        Ok(true)
    }

    fn is_known(&self, floor: Cell) -> bool {
        self.found.iter().any(|found| found.enclosure.has_floor(floor))
    }

    fn goes_on(&self, budget: &Budget) -> bool {
        self.found.len() < MOST_TRAPS && budget.spent() < BUDGET
    }
}
