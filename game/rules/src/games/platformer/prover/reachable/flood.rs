//! Spreading flights from a rabbit until they come to nothing new.

use glam::{IVec2, Vec2};

use super::{
    Lives, ReachableSet,
    flight::{Carried, Dandelion, Flight, FlightModel, Phase},
    pace::Pace,
    shot_zone,
    walls::Walls,
};
use crate::{
    games::platformer::{
        Cell, Map, Platformer, Rabbit, TILE, Tile, area_of,
        cells::SIDES,
        checkpoints, floor_of,
        pickups::KEY_REACH,
        rabbit::{ride_zones, zones},
        search::{Budget, Cancelled, CellGrid, Launch, LaunchMap, Pad, ParetoFronts, floor_speed},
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
    /// Those in hand at the start, and those touched.
    pub keys: u32,
    /// The doors that the next wave opens.
    pub touched_doors: Vec<Cell>,
    game: &'a Platformer,
    map: &'a Map,
    scope: Scope<'a>,
    flights: ParetoFronts<Flight>,
    /// Whether any harm ends the run.
    dies_in_one_hit: bool,
    /// For each boss round, whether it is won or its boss can be landed on.
    is_boss_in_reach: Vec<bool>,
    boss_hits: u32,
    /// For each column, the speed that a rabbit with a footing there may have, if that is more than a run.
    hurried: Vec<Option<u16>>,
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
        let Platformer { map, tuning, state, .. } = game;
        let has_one_heart = tuning.hearts == 1 && (tuning.most_hearts == 1 || map.spare_hearts.is_empty());
        let mut flood = Self {
            reachable: ReachableSet { marks: CellGrid::over(map) },
            model: FlightModel::new(launches, tuning, scope.measures_falls),
            has_touched_goal: false,
            keys: state.keys,
            touched_doors: map.doors.iter().copied().filter(|&door| state.taken.contains(door)).collect(),
            game,
            map,
            scope,
            flights: ParetoFronts::over(map),
            dies_in_one_hit: has_one_heart && !scope.measures_falls,
            is_boss_in_reach: (0..map.bosses.len() as u32)
                .map(|round| round < state.rabbit.boss_hits)
                .collect(),
            boss_hits: state.rabbit.boss_hits,
            hurried: vec![None; map.size.x as usize],
            fired: Vec::new(),
            at_doors: Vec::new(),
            again: Vec::new(),
            comparisons: 0,
        };
        let Some(flight) = flood.model.of_rabbit(rabbit).filter(|_| flood.can_describe_level()) else {
            return Ok(None);
        };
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
        let mut wave: u32 = 0;
        loop {
            while let Some((cell, flight)) = self.again.pop().or_else(|| self.flights.next_to_spread()) {
                self.spread(cell, flight, budget)?;
                if is_enough(self, cell, flight) {
                    return Ok(false);
                }
            }
            let boss_hits =
                self.is_boss_in_reach.iter().take_while(|&&is_in_reach| is_in_reach).count() as u32;
            if boss_hits > self.boss_hits {
                self.boss_hits = boss_hits;
            } else if !self.touched_doors.is_empty() && self.keys > wave && self.scope.opened.is_none() {
                self.open_doors(budget)?;
                wave += 1;
            } else {
                return Ok(true);
            }
            self.again = std::mem::take(&mut self.at_doors);
            for (cannon, carried) in std::mem::take(&mut self.fired) {
                self.fire(cannon, carried, budget)?;
            }
        }
    }

    fn open_doors(&mut self, budget: &mut Budget) -> Result<(), Cancelled> {
        while let Some(cell) = self.touched_doors.pop() {
            budget.spend(1)?;
            if self.map.tile(cell) == Tile::Door && self.reachable.mark(cell, |marks| &mut marks.is_unlocked)
            {
                self.touched_doors.extend(SIDES.map(|side| cell + side));
            }
        }
        Ok(())
    }

    fn spread(&mut self, cell: Cell, flight: Flight, budget: &mut Budget) -> Result<(), Cancelled> {
        budget.spend(SPREAD_WORK + std::mem::take(&mut self.comparisons) / COMPARISONS_A_UNIT)?;
        let walls = self.walls(flight.carried);
        let (room, above, below) = (walls.room(cell), cell - IVec2::Y, cell + IVec2::Y);
        let slips = flight.phase == Phase::Rising { has_slipped: false } && walls.has_corner(cell);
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
                self.offer(below, self.model.sunk(flight, area_of(below)));
            }
        }
        for (side, x) in [(IVec2::NEG_X, room.min.x), (IVec2::X, room.max.x)] {
            self.offer_any(cell + side, self.model.crossing(flight, x, room));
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
        let speed = if pad == Pad::Ladder { 0.0 } else { self.model.launches.speed_in(cell, pad) };
        let carried = match pad {
            Pad::Deck if [1, 2].iter().any(|&rows| self.map.may_be_solid(cell - IVec2::Y * rows)) => {
                Carried {
                    pace: self.thrown_on(cell, flight).pace,
                    dandelion: flight.carried.dandelion,
                    ..self.footed(cell, flight, 0.0)
                }
            }
            _ if !pad.is_footing() => self.thrown_on(cell, flight),
            Pad::Rope | Pad::ZipLine => self.held(cell, flight, speed),
            _ => self.footed(cell, flight, speed),
        };
        // The tick in which it leaves a footing may have no fall in it.
        let aside = Vec2::X * self.model.speeds.of(carried.pace).step;
        let part = match pad {
            Pad::Spring | Pad::Cap | Pad::Harm => self.model.part_in_reach(flight, zone),
            _ => Rect { min: zone.min - aside, max: zone.max + aside },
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
                let carried = self.held(cell, flight, self.model.launches.shots.speed);
                self.fire(index, carried, budget)?;
            }
        }
        for (round, boss) in map.bosses.iter().enumerate() {
            let top = zones::boss_top(boss, self.model.tuning);
            self.is_boss_in_reach[round] |= self.model.reaches(flight, top, area);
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

    /// What a flight carries on from a footing that can give it a sideways `speed`.
    fn footed(&mut self, cell: Cell, flight: Flight, speed: f32) -> Carried {
        self.hurry_around(cell.x, speed.max(flight.carried.pace.kept_speed()));
        let dandelion =
            if flight.carried.dandelion == Dandelion::Fresh { Dandelion::Fresh } else { Dandelion::None };
        Carried { pace: self.pace_in(cell), dandelion, ..flight.carried }
    }

    /// The same from a device, whose speed it keeps.
    fn held(&mut self, cell: Cell, flight: Flight, speed: f32) -> Carried {
        Carried { pace: Pace::Fast(self.model.speeds.top(speed)), ..self.footed(cell, flight, 0.0) }
    }

    /// The same from something that only throws it on.
    fn thrown_on(&self, cell: Cell, flight: Flight) -> Carried {
        let pace = if let fast @ Pace::Fast(_) = flight.carried.pace { fast } else { self.pace_in(cell) };
        Carried { pace, ..flight.carried }
    }

    fn pace_in(&self, cell: Cell) -> Pace {
        self.hurried[cell.x as usize].map_or(Pace::Run, Pace::Slowing)
    }

    /// Grants the rest of a high speed to every launch that is near enough to a column.
    fn hurry_around(&mut self, column: i32, speed: f32) {
        if speed <= self.model.tuning.run_speed {
            return;
        }
        let top = self.model.speeds.top(speed);
        let reach = (self.model.speeds.slowing_distance(top) / TILE).min(self.map.size.x as f32) as i32 + 2;
        for x in (column - reach).max(0)..self.map.size.x.min(column + reach + 1) {
            if self.hurried[x as usize] < Some(top) {
                self.hurried[x as usize] = Some(top);
                for cell in
                    self.reachable.marks.cells_between(Cell::new(x, i32::MIN), Cell::new(x, i32::MAX - 1))
                {
                    let falling = self.flights.at(cell).filter(|flight| flight.phase == Phase::Falling);
                    self.again.extend(falling.map(|&flight| (cell, flight)));
                }
            }
        }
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
        let mut carried = self.footed(cell, flight, 0.0);
        if self.map.tile(floor).keeps_speed() {
            let brought = self.hurried[cell.x as usize].map_or(0.0, f32::from);
            let top =
                self.model.speeds.top(brought.max(floor_speed(self.map.tile(floor), self.model.tuning)));
            self.hurry_around(cell.x, top.into());
            carried.pace = Pace::Fast(top);
        }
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
                cell.y <= from.y && walls.is_open(cell.with_x(from.x)) && walls.is_open(cell.with_y(from.y))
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
                self.keys += u32::from(tile == Tile::Key);
                self.touched_doors.extend((tile == Tile::Door).then_some(cell));
            }
        }
    }

    /// Adds a flight to a cell, and says whether it can get anywhere new.
    fn offer(&mut self, cell: Cell, mut flight: Flight) -> bool {
        if !self.walls(flight.carried).is_open(cell) {
            return false;
        }
        let model = &self.model;
        if model.launches.has_side_wind {
            // The wind goes by the middle of the body, which may be a row above the feet.
            flight = [cell, cell - IVec2::Y]
                .iter()
                .fold(flight, |flight, &cell| model.blown(flight, self.map.wind(cell).x));
        }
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

    fn walls(&self, carried: Carried) -> Walls<'_> {
        Walls {
            game: self.game,
            reachable: &self.reachable,
            boss_hits: self.boss_hits,
            is_swapped: carried.is_swapped,
        }
    }
}

/// The cells that a rabbit with its feet in `cell` could touch, or turn a key in.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    (-2..=1).flat_map(move |down| (-1..=1).map(move |aside| cell + IVec2::new(aside, down)))
}
