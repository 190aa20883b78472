//! Spreading flights from the start until they come to nothing new.

use glam::{IVec2, Vec2};

use super::{
    Lives, ReachableSet,
    flight::{Flight, FlightModel, Phase},
};
use crate::{
    games::platformer::{
        Cell, Map, Platformer, Rabbit, Tile, area_of,
        cells::SIDES,
        checkpoints, floor_of,
        pickups::KEY_REACH,
        rabbit::zones,
        search::{Budget, Cancelled, CellGrid, Launch, LaunchMap, ParetoFronts},
    },
    geometry::Rect,
};

/// Spreading a flight is this much work.
const SPREAD_WORK: u64 = 4;
/// So many comparisons of flights make a unit of work.
const COMPARISONS_A_UNIT: u64 = 8;

/// The runs that a flood allows for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub lives: Lives,
    /// The only doors that they open. With none given, they open as many as their keys allow.
    pub opened: Option<&'a [Cell]>,
    /// Whether its flights know how far they have fallen, as a search for any harm must.
    pub measures_falls: bool,
}

/// A reachable set, and the flights that it is made from.
pub struct Flood<'a> {
    pub reachable: ReachableSet,
    pub model: FlightModel<'a>,
    pub has_touched_goal: bool,
    game: &'a Platformer,
    map: &'a Map,
    flights: ParetoFronts<Flight>,
    /// Whether any harm ends the run.
    dies_in_one_hit: bool,
    scope: Scope<'a>,
    /// Those in hand at the start, and those touched.
    pub keys: u32,
    /// The doors that the next wave opens.
    pub touched_doors: Vec<Cell>,
    /// The flights that the next wave may take further.
    at_doors: Vec<(Cell, Flight)>,
    /// Those that have not been counted as work yet.
    comparisons: u64,
}

impl<'a> Flood<'a> {
    /// Floods from the start to the very end, if there is room for that.
    pub fn of(
        game: &'a Platformer,
        launches: &'a LaunchMap,
        lives: Lives,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let scope = Scope { lives, opened: None, measures_falls: false };
        Self::until(|_, _, _| false, &game.state.rabbit, scope, (game, launches), budget)
    }

    /// The same from any rabbit, and nothing as soon as a flight that it has spread `is_enough`.
    pub fn until(
        is_enough: impl Fn(&Self, Cell, Flight) -> bool,
        rabbit: &Rabbit,
        scope: Scope<'a>,
        (game, launches): (&'a Platformer, &'a LaunchMap),
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let Platformer { map, tuning, state, .. } = game;
        let mut flood = Self {
            reachable: ReachableSet { marks: CellGrid::over(map) },
            model: FlightModel::new(launches, tuning, scope.measures_falls),
            has_touched_goal: false,
            game,
            map,
            flights: ParetoFronts::over(map),
            dies_in_one_hit: !scope.measures_falls
                && tuning.hearts == 1
                && (tuning.most_hearts == 1 || map.spare_hearts.is_empty()),
            scope,
            keys: state.keys,
            touched_doors: map.doors.iter().copied().filter(|&door| state.taken.contains(door)).collect(),
            at_doors: Vec::new(),
            comparisons: 0,
        };
        let is_in_grid = launches.top_row >= flood.reachable.marks.top_row() && map.has_only_basic_moves;
        let Some(flight) = flood.model.of_rabbit(rabbit).filter(|_| is_in_grid) else { return Ok(None) };
        flood.touched_doors.extend(scope.opened.unwrap_or_default());
        flood.open_doors(budget)?;
        flood.offer(zones::cell_of(rabbit.feet.now), flight);
        let has_ended = flood.run(is_enough, budget)?;
        Ok(Some(flood).filter(|flood| has_ended && !flood.flights.is_full()))
    }

    /// Whether the rabbit's feet might be at a point.
    #[cfg(test)]
    pub fn holds(&self, feet: Vec2) -> bool {
        let cell = zones::cell_of(feet);
        let mut falling = self.flights.at(cell).filter(|flight| flight.phase == Phase::Falling);
        falling.any(|&flight| self.model.reaches(flight, Rect { min: feet, max: feet }, area_of(cell)))
    }

    fn start_at(&mut self, feet: Vec2) {
        self.offer(zones::cell_of(feet), self.model.launched(Launch::Jump, Rect { min: feet, max: feet }));
    }

    fn pass_checkpoints(&mut self, from: Cell) {
        for checkpoint in checkpoints::passable_from(from, self.map) {
            if self.reachable.mark(checkpoint, |marks| &mut marks.is_touched) {
                self.start_at(floor_of(checkpoint));
            }
        }
    }

    /// Says whether it has gone on to the very end.
    fn run(
        &mut self,
        is_enough: impl Fn(&Self, Cell, Flight) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Cancelled> {
        let mut again: Vec<(Cell, Flight)> = Vec::new();
        for wave in 0.. {
            while let Some((cell, flight)) = again.pop().or_else(|| self.flights.next_to_spread()) {
                self.spread(cell, flight, budget)?;
                if is_enough(self, cell, flight) {
                    return Ok(false);
                }
            }
            if self.touched_doors.is_empty() || self.keys <= wave || self.scope.opened.is_some() {
                break;
            }
            self.open_doors(budget)?;
            again = std::mem::take(&mut self.at_doors);
        }
        Ok(true)
    }

    fn open_doors(&mut self, budget: &mut Budget) -> Result<(), Cancelled> {
        while let Some(cell) = self.touched_doors.pop() {
            budget.spend(1)?;
            if self.reachable.is_shut_door(cell, self.map) {
                self.reachable.mark(cell, |marks| &mut marks.is_unlocked);
                self.touched_doors.extend(SIDES.map(|side| cell + side));
            }
        }
        Ok(())
    }

    fn spread(&mut self, cell: Cell, flight: Flight, budget: &mut Budget) -> Result<(), Cancelled> {
        budget.spend(SPREAD_WORK + std::mem::take(&mut self.comparisons) / COMPARISONS_A_UNIT)?;
        if !self.map.doors.is_empty() && around(cell).any(|cell| self.reachable.is_shut_door(cell, self.map))
        {
            self.at_doors.push((cell, flight));
        }
        let (room, above, below) = (self.reachable.room(cell, self.map), cell - IVec2::Y, cell + IVec2::Y);
        match flight.phase {
            Phase::Coasting => {
                for ticks in 0..=self.model.tuning.coyote_ticks {
                    self.model
                        .jumped(flight, ticks, room)
                        .into_iter()
                        .for_each(|jump| self.offer(cell, jump));
                }
                if flight.base > room.max.y {
                    self.offer(below, flight);
                }
            }
            Phase::Rising { has_slipped: false } if self.reachable.has_corner(cell, self.map) => {
                self.offer(cell, self.model.slipped(flight));
                return Ok(());
            }
            Phase::Rising { .. } => {
                // Only a rabbit that can die of it need remember how far it has fallen.
                let base = if self.dies_in_one_hit { flight.base } else { f32::MAX };
                self.offer(cell, Flight { base, ..self.model.peaked(flight, room) });
                if flight.top <= area_of(cell).min.y {
                    self.offer(above, Flight { phase: Phase::Rising { has_slipped: false }, ..flight });
                }
            }
            Phase::Falling => {
                self.land(cell, flight, budget)?;
                self.take_pads(cell, flight);
                self.touch(cell, flight);
                if self.scope.lives == Lives::Many {
                    self.pass_checkpoints(cell);
                }
                self.offer(below, self.model.sunk(flight, area_of(below)));
            }
        }
        for (side, x) in [(IVec2::NEG_X, room.min.x), (IVec2::X, room.max.x)] {
            if let Some(crossing) = self.model.crossing(flight, x, room) {
                self.offer(cell + side, crossing);
            }
        }
        Ok(())
    }

    /// Launches anew from each pad in a cell that a falling flight can come to.
    fn take_pads(&mut self, cell: Cell, flight: Flight) {
        for (launch, pad) in self.model.launches.at(cell).map(|(pad, zone)| (pad.launch(), zone)) {
            let is_usable = match launch {
                // Catching a ladder breaks any fall, and a platform under a ceiling can slow one and not end it.
                Launch::Recoil => !self.dies_in_one_hit && !self.model.is_immune(flight, pad.max.y),
                _ => true,
            };
            if is_usable && self.model.reaches(flight, pad, area_of(cell)) {
                let pad = self.model.part_in_reach(flight, launch, pad);
                // The tick in which it steps off a ladder has no fall in it.
                let aside = Vec2::X * if launch == Launch::Jump { self.model.step } else { 0.0 };
                let launched =
                    self.model.launched(launch, Rect { min: pad.min - aside, max: pad.max + aside });
                let took_off_at = if launch == Launch::Jump { flight.took_off_at } else { f32::MAX };
                self.offer(cell, Flight { took_off_at: launched.took_off_at.min(took_off_at), ..launched });
            }
        }
    }

    /// Lands a falling flight on the floors beneath a cell, and lifts it onto the ledges beside it that it only just misses.
    fn land(&mut self, cell: Cell, flight: Flight, budget: &mut Budget) -> Result<(), Cancelled> {
        for floor in [(0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0)].map(|step| cell + IVec2::from(step)) {
            let (bears, lift) = if floor.y == cell.y {
                (self.map.tile(floor).is_solid() && self.bears(floor), self.model.tuning.corner_pixels)
            } else {
                (self.bears(floor), 0.0)
            };
            let (zone, over) = (zones::floor(floor), floor - IVec2::Y);
            let catch = Rect { max: zone.max.with_y(zone.max.y + lift), ..zone };
            let is_usable = bears && self.is_open(over) && self.survives(flight, zone.min.y);
            if !is_usable || !self.model.reaches(flight, catch, area_of(cell)) {
                continue;
            }
            if over == cell {
                self.walk(cell, budget)?;
            } else {
                let edge = cell.with_y(over.y);
                self.offer(edge, self.model.launched(Launch::Jump, zone.within(area_of(edge))));
            }
        }
        Ok(())
    }

    /// Whether a falling flight might land at `y` and live.
    fn survives(&self, flight: Flight, y: f32) -> bool {
        !self.dies_in_one_hit || y - flight.base <= self.model.tuning.safe_fall
    }

    /// Stands all along a floor at once, which spares the flights that the next cell's own would dominate.
    fn walk(&mut self, from: Cell, budget: &mut Budget) -> Result<(), Cancelled> {
        let mut cells: Vec<Cell> = vec![from];
        while let Some(cell) = cells.pop() {
            budget.spend(1)?;
            let (floor, area) = (zones::floor(cell + IVec2::Y), area_of(cell));
            let spikes = zones::spikes(cell, self.model.tuning);
            let is_deadly =
                self.dies_in_one_hit && self.map.tile(cell) == Tile::Spikes && spikes.min.x < area.min.x;
            let bears = self.bears(cell + IVec2::Y) && self.is_open(cell) && !is_deadly;
            if bears && self.reachable.mark(cell, |marks| &mut marks.is_stood_in) {
                self.offer(cell, self.model.launched(Launch::Jump, floor.within(area)));
                cells.extend([cell - IVec2::X, cell + IVec2::X]);
            }
        }
        Ok(())
    }

    /// Notes what a falling flight can take or open from a cell.
    fn touch(&mut self, from: Cell, flight: Flight) {
        for cell in around(from) {
            let tile = self.game.tile(cell);
            let zone = match tile {
                Tile::Door if !self.reachable.may_unlock(cell) => {
                    zones::touching(area_of(cell).grown(KEY_REACH))
                }
                // A body that lies across a corner is in the cells on both sides of it.
                Tile::Goal | Tile::Key | Tile::Carrot | Tile::GoldenCarrot | Tile::Heart
                    if cell.y <= from.y
                        && self.is_open(cell.with_x(from.x))
                        && self.is_open(cell.with_y(from.y)) =>
                {
                    zones::touching(area_of(cell))
                }
                _ => continue,
            };
            if self.model.reaches(flight, zone, area_of(from))
                && self.reachable.mark(cell, |marks| &mut marks.is_touched)
            {
                self.has_touched_goal |= tile == Tile::Goal;
                self.keys += u32::from(tile == Tile::Key);
                self.touched_doors.extend((tile == Tile::Door).then_some(cell));
            }
        }
    }

    /// Adds a flight to a cell, if it can get anywhere new.
    fn offer(&mut self, cell: Cell, flight: Flight) {
        let (model, is_open) = (&self.model, self.is_open(cell));
        let others = self.flights.at(cell);
        if is_open
            && !others.clone().inspect(|_| self.comparisons += 1).any(|other| model.dominates(other, &flight))
        {
            let merged = others.fold(flight, Flight::merged);
            self.flights.push(cell, merged);
            self.flights.drop_dominated(cell, |later, earlier| model.dominates(later, earlier));
        }
    }

    /// A door opens as a whole, so there is no standing inside one.
    fn bears(&self, floor: Cell) -> bool {
        let is_door = |cell: Cell| self.map.tile(cell) == Tile::Door;
        self.map.is_floor(floor)
            && !(is_door(floor) && (is_door(floor - IVec2::Y) || self.game.state.taken.contains(floor)))
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.reachable.is_open(cell, self.map)
    }
}

/// The cells that a rabbit with its feet in `cell` could touch, or turn a key in.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    (-2..=1).flat_map(move |down| (-1..=1).map(move |aside| cell + IVec2::new(aside, down)))
}
