//! Spreading flights from a rabbit until they come to nothing new.

use glam::{IVec2, Vec2};

use super::{
    Lives, ReachableSet,
    flight::{Carried, Dandelion, Flight, FlightModel, Phase},
    kept_speeds::KeptSpeeds,
    locks::Locks,
    pace::Pace,
    shot_zone,
    walls::Walls,
};
use crate::{
    games::platformer::{
        Cell, Map, Platformer, Rabbit, TILE, Tile, area_of, checkpoints, floor_of,
        pickups::KEY_REACH,
        rabbit::{ride_zones, zones},
        search::{Budget, Cancelled, CellGrid, Launch, LaunchMap, Pad, ParetoFronts},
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
    pub locks: Locks,
    game: &'a Platformer,
    map: &'a Map,
    scope: Scope<'a>,
    flights: ParetoFronts<Flight>,
    /// Whether any harm ends the run.
    dies_in_one_hit: bool,
    kept_speeds: KeptSpeeds<'a>,
    /// The cannons that have fired, each with what the rabbit carried.
    fired: Vec<(usize, Carried)>,
    /// The flights that may go further once a door or a gate is open.
    at_doors: Vec<(Cell, Flight)>,
    /// Those to spread again, since something has changed around them.
    again: Vec<(Cell, Flight)>,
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
        let Platformer { map, tuning, .. } = game;
        let has_one_heart = tuning.hearts == 1 && (tuning.most_hearts == 1 || map.spare_hearts.is_empty());
        let model = FlightModel::new(launches, tuning, scope.measures_falls);
        let mut flood = Self {
            reachable: ReachableSet { marks: CellGrid::over(map) },
            kept_speeds: KeptSpeeds::new(map.size.x, model.speeds, tuning),
            model,
            has_touched_goal: false,
            locks: Locks::new(game, scope.opened),
            game,
            map,
            scope,
            flights: ParetoFronts::over(map),
            dies_in_one_hit: has_one_heart && !scope.measures_falls,
            fired: Vec::new(),
            at_doors: Vec::new(),
            again: Vec::new(),
            comparisons: 0,
        };
        let Some(flight) = flood.model.of_rabbit(rabbit).filter(|_| flood.can_describe_level()) else {
            return Ok(None);
        };
        flood.locks.open_doors(map, &mut flood.reachable, budget)?;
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

    fn can_describe_level(&self) -> bool {
        let (launches, top_row) = (self.model.launches, self.reachable.marks.top_row());
        let ceiling = (top_row + 2) as f32 * TILE + launches.greatest_height();
        let mut tops = self.map.cannons.iter().map(|cannon| cannon.at.y - cannon.range);
        launches.top_row >= top_row
            && tops.all(|top| top > ceiling)
            && self.map.bosses.iter().all(|boss| boss.extent().min.y > ceiling)
            && !(launches.has_side_wind && self.model.is_wind_too_strong())
    }

    /// Says whether it has gone on to the very end.
    fn run(
        &mut self,
        is_enough: impl Fn(&Self, Cell, Flight) -> bool,
        budget: &mut Budget,
    ) -> Result<bool, Cancelled> {
        loop {
            while let Some((cell, flight)) = self.next_to_spread() {
                self.spread(cell, flight, budget)?;
                if is_enough(self, cell, flight) {
                    return Ok(false);
                }
            }
            if !self.locks.open_more(self.map, &mut self.reachable, budget)? {
                return Ok(true);
            }
            self.again = std::mem::take(&mut self.at_doors);
            for (cannon, carried) in std::mem::take(&mut self.fired) {
                self.fire(cannon, carried, budget)?;
            }
        }
    }

    fn next_to_spread(&mut self) -> Option<(Cell, Flight)> {
        for x in self.kept_speeds.raised.drain(..) {
            for cell in self.reachable.marks.cells_between(Cell::new(x, i32::MIN), Cell::new(x, i32::MAX - 1))
            {
                let falling = self.flights.at(cell).filter(|flight| flight.phase == Phase::Falling);
                self.again.extend(falling.map(|&flight| (cell, flight)));
            }
        }
        self.again.pop().or_else(|| self.flights.next_to_spread())
    }

    fn spread(&mut self, cell: Cell, flight: Flight, budget: &mut Budget) -> Result<(), Cancelled> {
        budget.spend(SPREAD_WORK + std::mem::take(&mut self.comparisons) / COMPARISONS_A_UNIT)?;
        let walls = self.walls(flight.carried);
        let (room, above, below) = (walls.room(cell), cell - IVec2::Y, cell + IVec2::Y);
        let slips = flight.phase == Phase::Rising { has_slipped: false } && walls.has_corner(cell);
        let is_under_ceiling =
            flight.phase == Phase::Falling && (flight.is_under_ceiling || !walls.is_open(above));
        let has_doors = !self.map.doors.is_empty() || !self.map.bosses.is_empty();
        if has_doors && around(cell).any(|cell| walls.is_shut_door(cell)) {
            self.at_doors.push((cell, flight));
        }
        self.pick_and_press(cell, flight);
        let updraft =
            self.model.launches.at(cell).find(|&(pad, _)| pad == Pad::Updraft).map(|(_, zone)| zone);
        match flight.phase {
            Phase::Coasting => {
                for ticks in 0..=self.model.tuning.coyote_ticks {
                    self.offer_any(cell, self.model.jumped(flight, ticks, room));
                }
                self.offer_any(cell, updraft.map(|zone| self.model.jumped_from_updraft(flight, zone)));
                self.offer_any(below, (flight.base > room.max.y).then_some(flight));
            }
            Phase::Rising { .. } if slips => {
                self.offer(cell, self.model.slipped(flight));
                return Ok(());
            }
            Phase::Rising { .. } => {
                // Only a rabbit that can die of it need remember how far it has fallen.
                let mut peaked = self.model.peaked(flight, room);
                peaked.base = if self.dies_in_one_hit { flight.base } else { f32::MAX };
                self.offer(cell, peaked);
                let mut risen = flight;
                risen.phase = Phase::Rising { has_slipped: false };
                self.offer_any(above, (flight.top <= area_of(cell).min.y).then_some(risen));
                // An updraft adds to the height of a bubble.
                let lifted = updraft.filter(|_| flight.launch == Launch::Bubble);
                self.offer_any(
                    cell,
                    lifted.map(|zone| {
                        self.model.launched(Launch::Bubble, zone.grown(TILE / 4.0), flight.carried)
                    }),
                );
            }
            Phase::Falling => {
                self.land(cell, flight, budget)?;
                self.take_pads(cell, flight);
                self.meet_pieces(cell, flight, budget)?;
                self.touch(cell, flight);
                self.offer_any(cell, flight.may_glide().then(|| self.model.gliding(flight)));
                self.offer(below, self.model.sunk(flight.with_ceiling(false), area_of(below)));
            }
        }
        for way in [-1, 1] {
            let crossed = self.model.crossing(flight, way, self.winds(cell).contains(&way), room);
            self.offer_any(cell + IVec2::X * way, crossed.map(|it| it.with_ceiling(is_under_ceiling)));
        }
        Ok(())
    }

    /// Goes on with a dandelion, or with the blocks swapped, if there is one or a switch by a cell.
    fn pick_and_press(&mut self, cell: Cell, flight: Flight) {
        let LaunchMap { has_dandelions, has_switches, .. } = *self.model.launches;
        for other in around(cell).filter(|_| has_dandelions || has_switches) {
            let (tile, zone, area) = (self.map.tile(other), zones::touching(area_of(other)), area_of(cell));
            let is_in_reach = matches!(tile, Tile::Switch | Tile::Dandelion)
                && zone.min.cmple(area.max).all()
                && zone.max.cmpge(area.min).all()
                && (flight.phase != Phase::Falling || self.model.reaches(flight, zone, area));
            if is_in_reach && tile == Tile::Switch {
                let mut swapped = flight;
                swapped.carried.is_swapped ^= true;
                self.offer(cell, swapped);
            } else if is_in_reach && flight.carried.dandelion != Dandelion::Fresh {
                self.offer(cell, self.model.with_dandelion(flight, zone.within(area)));
            }
        }
    }

    /// Launches anew from each pad in a cell that a falling flight can come to.
    fn take_pads(&mut self, cell: Cell, flight: Flight) {
        let launches = self.model.launches;
        launches.at(cell).for_each(|(pad, zone)| self.take_pad(cell, flight, pad, zone));
    }

    fn take_pad(&mut self, cell: Cell, flight: Flight, pad: Pad, zone: Rect) {
        let is_usable =
            pad != Pad::Harm || !(self.dies_in_one_hit || self.model.is_immune(flight, zone.max.y));
        if !is_usable || !self.model.reaches(flight, zone, area_of(cell)) {
            return;
        }
        let (speed, sink) = (self.model.launches.speed_in(cell, pad), self.model.launches.sink_in(cell, pad));
        if pad == Pad::Harm {
            self.kept_speeds.grant_around(cell.x, self.model.tuning.recoil_speed / 2.0);
        }
        let carried = match pad {
            Pad::Deck if [1, 2].iter().any(|&rows| self.map.may_be_solid(cell - IVec2::Y * rows)) => {
                Carried {
                    pace: self.kept_speeds.thrown_on(cell.x, flight.carried).pace,
                    dandelion: flight.carried.dandelion,
                    ..self.kept_speeds.footed(cell.x, flight.carried, 0.0)
                }
            }
            _ if !pad.is_footing() => self.kept_speeds.thrown_on(cell.x, flight.carried),
            Pad::Rope | Pad::ZipLine => self.kept_speeds.held(cell.x, flight.carried, speed),
            _ => self.kept_speeds.footed(cell.x, flight.carried, speed),
        };
        // The tick in which it leaves a footing may have no fall in it.
        let aside = Vec2::X * self.model.speeds.of(carried.pace).step;
        let part = match pad {
            Pad::Spring | Pad::Cap | Pad::Harm => self.model.part_in_reach(flight, zone),
            _ => Rect { min: zone.min - aside, max: zone.max + aside + Vec2::Y * sink },
        };
        let mut launched = self.model.launched(pad.launch(), part, carried);
        // A platform under a ceiling can slow a fall and not end it.
        if pad == Pad::Deck {
            launched.took_off_at = launched.took_off_at.min(flight.took_off_at);
        }
        self.offer(cell, launched);
    }

    /// Gets into cannons, lands on bosses and is hit by them, and with many lives, sets out from checkpoints.
    fn meet_pieces(&mut self, cell: Cell, flight: Flight, budget: &mut Budget) -> Result<(), Cancelled> {
        let (map, area) = (self.map, area_of(cell));
        self.comparisons += (map.cannons.len() + map.bosses.len()) as u64;
        for (index, cannon) in map.cannons.iter().enumerate() {
            if self.model.reaches(flight, ride_zones::mouth(cannon), area) {
                let carried = self.kept_speeds.held(cell.x, flight.carried, self.model.launches.shots.speed);
                self.fire(index, carried, budget)?;
            }
        }
        for (round, boss) in map.bosses.iter().enumerate() {
            let top = zones::boss_top(boss, self.model.tuning);
            self.locks.is_boss_in_reach[round] |= self.model.reaches(flight, top, area);
            for (pad, zone) in [(Pad::Cap, top), (Pad::Harm, boss.extent())] {
                if zone.overlaps(area) {
                    self.take_pad(cell, flight, pad, zone.within(area));
                }
            }
        }
        let passed = (self.scope.lives == Lives::Many).then(|| checkpoints::passable_from(cell, map));
        for checkpoint in passed.into_iter().flatten() {
            let (feet, carried) = (
                floor_of(checkpoint),
                Carried { pace: Pace::Run, dandelion: Dandelion::None, ..flight.carried },
            );
            self.offer(checkpoint, self.model.launched(Launch::Jump, Rect { min: feet, max: feet }, carried));
        }
        Ok(())
    }

    fn fire(&mut self, cannon: usize, mut carried: Carried, budget: &mut Budget) -> Result<(), Cancelled> {
        if self.fired.contains(&(cannon, carried)) {
            return Ok(());
        }
        self.fired.push((cannon, carried));
        let parts = shot_zone::of(&self.map.cannons[cannon], self.walls(carried), budget)?;
        let passes = |tile: Tile| {
            parts.iter().flat_map(|&(cell, _)| around(cell)).any(|cell| self.map.tile(cell) == tile)
        };
        if passes(Tile::Dandelion) {
            carried.dandelion = Dandelion::Fresh;
        }
        let swapped = passes(Tile::Switch).then_some(Carried { is_swapped: !carried.is_swapped, ..carried });
        for carried in swapped.into_iter().chain([carried]) {
            for &(cell, part) in &parts {
                self.offer(cell, self.model.launched(Launch::Shot, part, carried));
            }
        }
        Ok(())
    }

    /// Lands a falling flight on the floors beneath a cell, and lifts it onto the ledges beside it that it only just misses.
    fn land(&mut self, cell: Cell, flight: Flight, budget: &mut Budget) -> Result<(), Cancelled> {
        for floor in [(0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0)].map(|step| cell + IVec2::from(step)) {
            let (walls, over, is_ledge) = (self.walls(flight.carried), floor - IVec2::Y, floor.y == cell.y);
            if !walls.bears(floor) || !walls.is_open(over) || (is_ledge && !self.map.may_be_solid(floor)) {
                continue;
            }
            let (zone, lift) =
                (zones::floor(floor), if is_ledge { self.model.tuning.corner_pixels } else { 0.0 });
            let catch = Rect { max: zone.max.with_y(zone.max.y + lift), ..zone };
            let survives = !self.dies_in_one_hit || zone.min.y - flight.base <= self.model.tuning.safe_fall;
            if survives && self.model.reaches(flight, catch, area_of(cell)) {
                if over == cell {
                    self.walk(cell, flight, budget)?;
                } else {
                    self.stand(cell.with_y(over.y), floor, flight);
                }
            }
        }
        Ok(())
    }

    /// Stands all along a floor at once, which spares the flights that the next cell's own would dominate.
    fn walk(&mut self, from: Cell, mut flight: Flight, budget: &mut Budget) -> Result<(), Cancelled> {
        let mut cells: Vec<Cell> = vec![from];
        while let Some(cell) = cells.pop() {
            budget.spend(1)?;
            let (walls, floor) = (self.walls(flight.carried), cell + IVec2::Y);
            let is_pricked = self.map.tile(cell) == Tile::Spikes
                && zones::spikes(cell, self.model.tuning).min.x < area_of(cell).min.x;
            if walls.bears(floor) && walls.is_open(cell) && !(self.dies_in_one_hit && is_pricked) {
                self.reachable.mark(cell, |marks| &mut marks.is_stood_in);
                if self.stand(cell, floor, flight) {
                    cells.extend([cell - IVec2::X, cell + IVec2::X]);
                }
                flight.carried.pace = Pace::Run;
            }
        }
        Ok(())
    }

    /// Sets a flight down on the part of a floor that is in a cell, and says whether that is news.
    fn stand(&mut self, cell: Cell, floor: Cell, flight: Flight) -> bool {
        let carried = self.kept_speeds.stood(cell.x, flight.carried, self.map.tile(floor));
        self.offer(
            cell,
            self.model.launched(Launch::Jump, zones::floor(floor).within(area_of(cell)), carried),
        )
    }

    /// Notes what a falling flight can take or open from a cell.
    fn touch(&mut self, from: Cell, flight: Flight) {
        for cell in around(from) {
            let (tile, walls) = (self.map.tile(cell), self.walls(flight.carried));
            // A body that lies across a corner is in the cells on both sides of it.
            let is_in_the_open = || {
                let rows = if flight.is_under_ceiling { from.y } else { i32::MIN }..=from.y;
                rows.contains(&cell.y)
                    && walls.is_open(cell.with_x(from.x))
                    && walls.is_open(cell.with_y(from.y))
            };
            let zone = match tile {
                Tile::Door if !self.reachable.may_unlock(cell) => {
                    zones::touching(area_of(cell).grown(KEY_REACH))
                }
                _ if (tile == Tile::Goal || tile.is_pickup()) && is_in_the_open() => {
                    zones::touching(area_of(cell))
                }
                _ => continue,
            };
            if !self.game.state.taken.contains(cell)
                && self.model.reaches(flight, zone, area_of(from))
                && self.reachable.mark(cell, |marks| &mut marks.is_touched)
            {
                self.has_touched_goal |= tile == Tile::Goal;
                self.locks.keys += u32::from(tile == Tile::Key);
                self.locks.touched_doors.extend((tile == Tile::Door).then_some(cell));
            }
        }
    }

    /// Adds a flight to a cell, and says whether it can get anywhere new.
    fn offer(&mut self, cell: Cell, mut flight: Flight) -> bool {
        if !self.walls(flight.carried).is_open(cell) {
            return false;
        }
        let model = &self.model;
        flight = self.winds(cell).into_iter().fold(flight, |flight, way| model.blown(flight, way));
        let others = self.flights.at(cell);
        if others.clone().inspect(|_| self.comparisons += 1).any(|other| model.dominates(other, &flight)) {
            return false;
        }
        let merged = others.fold(flight, Flight::merged);
        self.flights.push(cell, merged);
        self.flights.drop_dominated(cell, |later, earlier| model.dominates(later, earlier));
        self.reachable.marks.contains(cell)
    }

    fn offer_any(&mut self, cell: Cell, flight: Option<Flight>) {
        if let Some(flight) = flight {
            self.offer(cell, flight);
        }
    }

    /// The ways that the wind may blow feet in a cell. It goes by the middle of the body, which may be a row above.
    fn winds(&self, cell: Cell) -> [i32; 2] {
        if self.model.launches.has_side_wind {
            [cell, cell - IVec2::Y].map(|cell| self.map.wind(cell).x)
        } else {
            [0; 2]
        }
    }

    fn walls(&self, carried: Carried) -> Walls<'_> {
        Walls {
            game: self.game,
            reachable: &self.reachable,
            boss_hits: self.locks.boss_hits,
            is_swapped: carried.is_swapped,
        }
    }
}

/// The cells that a rabbit with its feet in `cell` could touch, or turn a key in.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    (-2..=1).flat_map(move |down| (-1..=1).map(move |aside| cell + IVec2::new(aside, down)))
}
