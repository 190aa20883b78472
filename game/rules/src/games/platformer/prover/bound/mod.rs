//! Everywhere that the rabbit could ever be, and somewhat more. What lies outside is certainly out of reach.
//!
//! # Why it is sound
//!
//! The rabbit's feet are always in a cell that is not solid, and go from cell to cell by the sides, since
//! they are swept along one axis at a time. The flood keeps [`Flight`]s for each cell, such that at every
//! moment of every run one of those in the feet's cell describes the rabbit. That holds at the start, and
//! each thing that a tick can do keeps it so:
//!
//! - Sideways, it never outruns the fastest of running, climbing and a recoil. The exceptions are a slip
//!   round a corner, which is granted wherever there is a corner, and a ride, which stays within a pad.
//! - It goes up only after a launch, and then no higher and for no longer than the launch's `Arc` says.
//!   The exceptions are climbing and riding, which stay within a pad, and the lift onto a ledge.
//! - A rise can end anywhere, so each rising flight begins a falling one in each of its cells. Those take
//!   in the rising rabbit too, so they alone are asked what it touches. A fall is never slower than the `Arc`'s.
//! - Whatever launches it does so within a zone, which spans every moment: platforms and enemies are
//!   everywhere on their way at once. One-way platforms both bear and let through, as the rabbit likes.
//! - A door may be shut at any time, so it is a floor and a corner. It may be open once it has been touched,
//!   in waves: a rabbit that has opened `n` doors is within wave `n`, and needs `n + 1` keys from there.
//! - Hearts are ignored, unless the rabbit has just one and the level no spare: then any harm ends the run.

mod flight;

use glam::{IVec2, Vec2};

use crate::{
    games::platformer::{
        Cell, Platformer, TILE, Tile, area_of,
        cells::SIDES,
        pickups::KEY_REACH,
        rabbit::zones,
        search::{Effort, Fronts, Halt, Launch, Launches, Layer},
    },
    geometry::Rect,
};
use flight::{Flight, Laws, Phase};

/// What is known of one cell.
#[derive(Clone, Copy, Default)]
struct Marks {
    is_touched: bool,
    is_stood_in: bool,
    is_unlocked: bool,
}

/// The cells that a run from the start can come to.
pub struct Bound {
    flights: Fronts<Flight>,
    marks: Layer<Marks>,
}

impl Bound {
    /// Nothing, if it is too large to hold or goes too far above the grid.
    pub fn of(game: &Platformer, launches: &Launches, effort: &mut Effort) -> Result<Option<Self>, Halt> {
        let Platformer { map, tuning, state, .. } = game;
        let bound = Self { flights: Fronts::over(map), marks: Layer::over(map) };
        if launches.top_row < bound.marks.top_row() {
            return Ok(None);
        }
        let mut flood = Flood {
            game,
            laws: Laws::new(launches, tuning),
            bound,
            is_frail: tuning.hearts == 1 && (tuning.most_hearts == 1 || map.spare_hearts.is_empty()),
            keys: state.keys,
            touched_doors: Vec::new(),
            at_doors: Vec::new(),
            work: 0,
        };
        let feet = state.rabbit.feet.now;
        flood.offer(zones::cell_of(feet), flood.laws.launched(Launch::Jump, Rect { min: feet, max: feet }));
        flood.run(effort)?;
        Ok(Some(flood.bound).filter(|bound| !bound.flights.is_full()))
    }

    /// Whether the rabbit might take what is in a cell, or open it.
    pub fn may_touch(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_touched
    }

    /// Whether it might stand on the floor of a cell.
    pub fn may_stand_in(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_stood_in
    }

    /// Whether it might get through a door.
    pub fn may_unlock(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_unlocked
    }

    /// Whether its feet might be at a point.
    #[cfg(test)]
    pub fn holds(&self, feet: Vec2, game: &Platformer, launches: &Launches) -> bool {
        let (laws, cell) = (Laws::new(launches, &game.tuning), zones::cell_of(feet));
        let mut falling = self.flights.at(cell).filter(|flight| flight.phase == Phase::Falling);
        falling.any(|&flight| laws.reaches(flight, Rect { min: feet, max: feet }, area_of(cell)))
    }
}

struct Flood<'a> {
    game: &'a Platformer,
    laws: Laws<'a>,
    bound: Bound,
    /// Whether any harm ends the run.
    is_frail: bool,
    /// Those in hand at the start, and those touched.
    keys: u32,
    /// The doors that the next wave opens.
    touched_doors: Vec<Cell>,
    /// The flights that the next wave may take further.
    at_doors: Vec<(Cell, Flight)>,
    /// Effort that has not been spent yet.
    work: u64,
}

impl Flood<'_> {
    fn run(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        for wave in 0.. {
            while let Some((cell, flight)) = self.bound.flights.next_to_spread() {
                self.spread(cell, flight, effort)?;
            }
            if self.touched_doors.is_empty() || self.keys <= wave {
                break;
            }
            self.open_doors(effort)?;
            for (cell, flight) in std::mem::take(&mut self.at_doors) {
                self.spread(cell, flight, effort)?;
            }
        }
        Ok(())
    }

    fn open_doors(&mut self, effort: &mut Effort) -> Result<(), Halt> {
        while let Some(cell) = self.touched_doors.pop() {
            effort.spend(1)?;
            if self.is_shut_door(cell) {
                self.mark(cell, |marks| &mut marks.is_unlocked);
                self.touched_doors.extend(SIDES.map(|side| cell + side));
            }
        }
        Ok(())
    }

    fn spread(&mut self, cell: Cell, flight: Flight, effort: &mut Effort) -> Result<(), Halt> {
        effort.spend(4 + std::mem::take(&mut self.work) / 8)?;
        if !self.game.map.doors.is_empty() && around(cell).any(|cell| self.is_shut_door(cell)) {
            self.at_doors.push((cell, flight));
        }
        let (room, above, below) = (self.room(cell), cell - IVec2::Y, cell + IVec2::Y);
        match flight.phase {
            Phase::Coasting => {
                self.offer(cell, self.laws.jumped(flight, room));
                if flight.base > room.max.y {
                    self.offer(below, flight);
                }
            }
            Phase::Rising { has_slipped: false } if self.has_corner(cell) => {
                self.offer(cell, self.laws.slipped(flight));
                return Ok(());
            }
            Phase::Rising { .. } => {
                // Only a rabbit that can die of it need remember how far it has fallen.
                let base = if self.is_frail { flight.base } else { f32::MAX };
                self.offer(cell, Flight { base, ..self.laws.peaked(flight, room) });
                if flight.top <= area_of(cell).min.y {
                    self.offer(above, Flight { phase: Phase::Rising { has_slipped: false }, ..flight });
                }
            }
            Phase::Falling => {
                self.land(cell, flight, effort)?;
                self.touch(cell, flight);
                self.offer(below, self.laws.sunk(flight, area_of(below)));
            }
        }
        for (side, x) in [(IVec2::NEG_X, room.min.x), (IVec2::X, room.max.x)] {
            if let Some(crossing) = self.laws.crossing(flight, x, room) {
                self.offer(cell + side, crossing);
            }
        }
        Ok(())
    }

    /// Launches anew from all in a cell that a falling flight can come to.
    fn land(&mut self, cell: Cell, flight: Flight, effort: &mut Effort) -> Result<(), Halt> {
        let (area, tuning) = (area_of(cell), &self.game.tuning);
        let is_frail = self.is_frail;
        let survives = |y: f32| !is_frail || y - flight.base <= tuning.safe_fall;
        for (launch, pad) in self.laws.launches.at(cell) {
            let is_open = match launch {
                // A platform can lift the rabbit by a step as it lands, which a row allows for.
                Launch::Jump => survives(pad.min.y - TILE),
                Launch::Spring | Launch::Cap => true,
                Launch::Recoil => !is_frail && !self.laws.is_immune(flight, pad.max.y),
            };
            if is_open && self.laws.reaches(flight, pad, area) {
                let pad = Rect { min: pad.min.with_y(pad.min.y.max(flight.top)), ..pad };
                self.offer(cell, self.laws.launched(launch, pad));
            }
        }
        for (aside, down) in [(0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0)] {
            // A floor in its own row is a ledge, onto which feet that only just miss it are lifted.
            let floor = cell + IVec2::new(aside, down);
            let (zone, over) = (zones::floor(floor), floor - IVec2::Y);
            let lift = if down == 0 { tuning.corner_pixels } else { 0.0 };
            let bears = if down == 0 { self.may_block(floor) } else { self.game.map.is_floor(floor) };
            let stand = cell.with_y(over.y);
            let catch = Rect { max: zone.max + Vec2::Y * lift, ..zone };
            if bears && self.is_open(over) && survives(zone.min.y) && self.laws.reaches(flight, catch, area) {
                if aside == 0 {
                    self.walk(cell, effort)?;
                } else {
                    self.offer(stand, self.laws.launched(Launch::Jump, zone.within(area_of(stand))));
                }
            }
        }
        Ok(())
    }

    /// Stands all along a floor at once, which spares the flights that the next cell's own would outdo.
    fn walk(&mut self, from: Cell, effort: &mut Effort) -> Result<(), Halt> {
        let mut cells: Vec<Cell> = vec![from];
        while let Some(cell) = cells.pop() {
            effort.spend(1)?;
            let (floor, area) = (zones::floor(cell + IVec2::Y), area_of(cell));
            let spikes = zones::spikes(cell, &self.game.tuning);
            let is_deadly =
                self.is_frail && self.game.map.tile(cell) == Tile::Spikes && spikes.min.x < area.min.x;
            let bears = self.game.map.is_floor(cell + IVec2::Y) && self.is_open(cell) && !is_deadly;
            if bears && self.mark(cell, |marks| &mut marks.is_stood_in) {
                self.offer(cell, self.laws.launched(Launch::Jump, floor.within(area)));
                cells.extend([cell - IVec2::X, cell + IVec2::X]);
            }
        }
        Ok(())
    }

    /// Notes what a falling flight can take or open from a cell.
    fn touch(&mut self, from: Cell, flight: Flight) {
        for cell in around(from) {
            let tile = self.game.map.tile(cell);
            let zone = match tile {
                Tile::Door => zones::touching(area_of(cell).grown(KEY_REACH)),
                // A body that lies across a corner is in the cells on both sides of it.
                Tile::Goal | Tile::Key | Tile::Carrot | Tile::Heart
                    if cell.y <= from.y
                        && self.is_open(cell.with_x(from.x))
                        && self.is_open(cell.with_y(from.y)) =>
                {
                    zones::touching(area_of(cell))
                }
                _ => continue,
            };
            if self.laws.reaches(flight, zone, area_of(from))
                && self.mark(cell, |marks| &mut marks.is_touched)
            {
                self.keys += u32::from(tile == Tile::Key);
                self.touched_doors.extend((tile == Tile::Door).then_some(cell));
            }
        }
    }

    fn offer(&mut self, cell: Cell, flight: Flight) {
        let (flights, laws) = (&self.bound.flights, &self.laws);
        let mut others = flights.at(cell).inspect(|_| self.work += 1);
        if others.any(|other| laws.outdoes(other, &flight)) {
            return;
        }
        drop(others);
        if self.is_open(cell) {
            let merged = flights.at(cell).fold(flight, Flight::merged);
            self.bound.flights.push(cell, merged);
            self.bound.flights.drop_outdone(cell, |later, earlier| laws.outdoes(later, earlier));
        }
    }

    /// Sets a mark, and says whether that is news.
    fn mark(&mut self, cell: Cell, mark: impl Fn(&mut Marks) -> &mut bool) -> bool {
        self.bound.marks.get_mut(cell).is_some_and(|marks| !std::mem::replace(mark(marks), true))
    }

    /// The part of a cell that feet can be in, given that there must be room for the head.
    fn room(&self, cell: Cell) -> Rect {
        let (area, above) = (area_of(cell), cell - IVec2::Y);
        let top = if self.is_open(above) { area.min.y } else { zones::touching(area_of(above)).max.y };
        Rect { min: area.min.with_y(top), ..area }
    }

    /// Whether a head that rises in a cell could clip the end of a ceiling.
    fn has_corner(&self, cell: Cell) -> bool {
        let ends =
            |under: Cell, past: Cell| self.may_block(under - IVec2::Y) && self.is_open(past - IVec2::Y);
        let beside = [cell - IVec2::X, cell + IVec2::X];
        beside.into_iter().any(|other| self.is_open(other) && (ends(cell, other) || ends(other, cell)))
    }

    fn may_block(&self, cell: Cell) -> bool {
        self.game.map.tile(cell).is_solid()
    }

    fn is_open(&self, cell: Cell) -> bool {
        !self.may_block(cell) || self.bound.may_unlock(cell)
    }

    fn is_shut_door(&self, cell: Cell) -> bool {
        self.game.map.tile(cell) == Tile::Door && !self.bound.may_unlock(cell)
    }
}

/// The cells that a rabbit with its feet in `cell` could touch, or turn a key in.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    (-2..=1).flat_map(move |down| (-1..=1).map(move |aside| cell + IVec2::new(aside, down)))
}
