//! The flood that makes a distance field.
//!
//! It goes backward from the end. Each step remembers how much flight lies ahead of it, and a cell that
//! launches far enough for that flight starts a new one. It errs on the hopeful side.

use glam::IVec2;

use super::{
    Budget, Cancelled, Launch, Objective, Pad, ParetoFronts, Risk,
    launch_map::floor_speed,
    ranges::{PARTS, Range, Ranges},
};
use crate::games::platformer::{Cell, Platformer, Rabbit, Tile, area_of};

/// A flood that has found what it looks for goes on by this many cells, to allow for run-ups and ways round.
const MARGIN_CELLS: u32 = 24;

/// Whether a way needs a dandelion that the rabbit has yet to use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Dandelion {
    Unneeded,
    ForThisFlight,
    ForLater,
}

/// What is still to be flown before the next launch, and how far it is from here to the end.
#[derive(Clone, Copy)]
pub struct Flight {
    pub distance: u32,
    /// Rows to rise.
    up: u8,
    /// As in a [`Range`].
    parts: u16,
    /// Whether the next launch is from a moving platform or a rope.
    pub ends_on_mover: bool,
    dandelion: Dandelion,
    /// How the switches must stand.
    is_swapped: bool,
}

impl Flight {
    pub fn is_within(&self, range: Range) -> bool {
        f32::from(self.up) <= range.rows && f32::from(self.parts) <= range.parts
    }

    /// Whether a rabbit has the dandelion and the switches that it needs.
    pub fn suits(&self, rabbit: &Rabbit) -> bool {
        self.is_swapped == rabbit.is_swapped
            && match self.dandelion {
                Dandelion::Unneeded => true,
                Dandelion::ForThisFlight => rabbit.has_dandelion,
                Dandelion::ForLater => rabbit.has_dandelion && !rabbit.has_glided,
            }
    }

    /// The flight that ends with the launch of this one.
    fn before_launch(self, is_footing: bool, ends_on_mover: bool) -> Self {
        let is_carried = is_footing && self.dandelion != Dandelion::Unneeded;
        let dandelion = if is_carried { Dandelion::ForLater } else { self.dandelion };
        Self { up: 0, parts: 0, ends_on_mover, dandelion, ..self }
    }

    fn asks_no_more_than(&self, other: &Self) -> bool {
        self.up <= other.up
            && self.parts <= other.parts
            && self.ends_on_mover <= other.ends_on_mover
            && self.dandelion <= other.dandelion
            && self.is_swapped == other.is_swapped
    }
}

pub struct FieldFlood<'a> {
    objective: Objective,
    ranges: Ranges<'a>,
    game: &'a Platformer,
    flights: ParetoFronts<Flight>,
    greatest: Range,
    /// The same, bubbles apart.
    greatest_jump: Range,
    /// The time that a row of a fall gives, and of a glide.
    row_parts: [u16; 2],
}

impl<'a> FieldFlood<'a> {
    pub fn run(
        objective: Objective,
        ranges: Ranges<'a>,
        mut is_wanted: impl FnMut(Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<ParetoFronts<Flight>, Cancelled> {
        let game @ Platformer { map, tuning, state, .. } = ranges.game;
        let row_parts = [tuning.fall_speed, tuning.glide_speed]
            .map(|speed| (PARTS * tuning.run_speed / speed).ceil() as u16);
        let (flights, greatest) = (ParetoFronts::over(map), ranges.greatest(|_| true));
        let greatest_jump = ranges.greatest(|launch| launch != Launch::Bubble);
        let mut flood = Self { objective, ranges, game, flights, greatest, greatest_jump, row_parts };
        // Feet beneath a cell can be near enough for the head to touch it.
        for cell in objective.end.cells(map).flat_map(|cell| [cell, cell + IVec2::Y]) {
            budget.spend(1)?;
            for is_swapped in [false, true] {
                let dandelion = Dandelion::Unneeded;
                if ranges.launches.has_switches || is_swapped == state.rabbit.is_swapped {
                    flood.enter(
                        cell,
                        Flight { distance: 0, up: 0, parts: 0, ends_on_mover: false, dandelion, is_swapped },
                    );
                }
            }
        }
        let mut last_distance = u32::MAX;
        while let Some((cell, flight)) = flood.flights.next_to_spread()
            && flight.distance < last_distance
        {
            budget.spend(2)?;
            if (flight.up, flight.parts) == (0, 0) && flight.suits(&state.rabbit) && is_wanted(cell) {
                last_distance = last_distance.min(flight.distance + MARGIN_CELLS);
            }
            flood.spread(cell, Flight { distance: flight.distance + 1, ..flight });
        }
        Ok(flood.flights)
    }

    /// Goes back to each cell that a flight could have come from.
    fn spread(&mut self, cell: Cell, flight: Flight) {
        let (launches, Flight { up, parts, dandelion, .. }) = (self.ranges.launches, flight);
        for side in [IVec2::X, IVec2::NEG_X] {
            let parts = parts.saturating_add(self.column_parts(cell, -side.x));
            self.step_back(cell, side, Flight { parts, ..flight });
        }
        self.step_back(cell, IVec2::Y, Flight { up: up.saturating_add(1), ..flight });
        if up == 0 && cell.y > launches.top_row {
            let [fallen, glided] = self.row_parts.map(|row| parts.saturating_sub(row));
            self.step_back(cell, IVec2::NEG_Y, Flight { parts: fallen, ..flight });
            if launches.has_dandelions && dandelion != Dandelion::ForLater && glided < fallen {
                self.step_back(
                    cell,
                    IVec2::NEG_Y,
                    Flight { parts: glided, dandelion: Dandelion::ForThisFlight, ..flight },
                );
            }
        }
        for shot in launches.shots.through(cell) {
            let range = self.ranges.of_launch(Launch::Shot, 0.0, launches.shots.speed, up);
            let is_at_once = (up, parts) == (0, 0) && self.ends_shot(cell);
            if is_at_once || (shot.is_spent && flight.is_within(range)) {
                self.enter(shot.from, flight.before_launch(true, false));
            }
        }
    }

    /// Whether a shot has done its work by passing through a cell: it is at the end, or is caught by something.
    fn ends_shot(&self, cell: Cell) -> bool {
        let (map, launches) = (&self.game.map, self.ranges.launches);
        let mut is_caught = launches.at(cell).any(|(pad, _)| matches!(pad, Pad::Bubble | Pad::Water));
        map.visit_devices_near(area_of(cell), |_| is_caught = true);
        is_caught || self.flights.at(cell).any(|flight| flight.distance == 0)
    }

    fn step_back(&mut self, cell: Cell, side: IVec2, flight: Flight) {
        let is_switch =
            |cell: Cell| self.ranges.launches.has_switches && self.game.map.tile(cell) == Tile::Switch;
        let is_swapped = flight.is_swapped != (is_switch(cell) && !is_switch(cell + side));
        if flight.is_within(self.greatest) && self.may_be_launched(cell + side, &flight) {
            self.enter(cell + side, Flight { is_swapped, ..flight });
        }
    }

    /// Whether a flight is short enough for any launch but a bubble, or has a bubble within range. A bubble goes so far
    /// that allowing for one everywhere would fill the sky with flights.
    fn may_be_launched(&self, cell: Cell, flight: &Flight) -> bool {
        let is_near = |bubble: &Cell| {
            let (columns, rows) = ((bubble.x - cell.x).abs() as f32, (bubble.y - cell.y) as f32);
            let has_risen = flight.up == 0 || rows >= -1.0;
            has_risen
                && f32::from(flight.up) + rows <= self.greatest.rows
                && (flight.up == 0 && columns * PARTS <= 2.0 * self.greatest.parts
                    || f32::from(flight.parts) + columns * PARTS <= 1.5 * self.greatest.parts)
        };
        flight.is_within(self.greatest_jump) || self.ranges.launches.bubbles.iter().any(is_near)
    }

    /// The time that it takes to go one `way` through a cell, with the wind there.
    fn column_parts(&self, cell: Cell, way: i32) -> u16 {
        let (tuning, wind) = (&self.game.tuning, self.game.map.wind(cell).x * way);
        let help = if wind < 0 && tuning.gust_ticks > 0 { 0.0 } else { wind as f32 * tuning.wind_speed };
        // A rabbit that is slower than a head wind may still be carried through by its speed.
        (PARTS * tuning.run_speed / (tuning.run_speed + help).max(tuning.run_speed / 4.0)) as u16
    }

    /// Notes the ways from a cell that a flight gives: with a new launch if there is one, and without.
    fn enter(&mut self, cell: Cell, mut flight: Flight) {
        let map = &self.game.map;
        if flight.dandelion != Dandelion::Unneeded
            && [cell, cell - IVec2::Y].iter().any(|&cell| map.tile(cell) == Tile::Dandelion)
        {
            flight.dandelion = Dandelion::Unneeded;
        }
        if !self.is_open(cell, flight.is_swapped) || self.is_dominated(cell, &flight) {
            return;
        }
        for flight in self.launched(cell, flight).into_iter().chain([flight]) {
            if !self.is_dominated(cell, &flight) {
                self.flights.push(cell, flight);
                self.flights.drop_dominated(cell, |later, earlier| {
                    later.distance <= earlier.distance && later.asks_no_more_than(earlier)
                });
            }
        }
    }

    /// Whether a way that is no longer asks no more.
    fn is_dominated(&self, cell: Cell, flight: &Flight) -> bool {
        self.flights.at(cell).any(|other| other.asks_no_more_than(flight))
    }

    /// What comes before a flight, if something in a cell launches it.
    fn launched(&self, cell: Cell, flight: Flight) -> Option<Flight> {
        let (Ranges { game, launches, risk }, area, below) = (self.ranges, area_of(cell), cell + IVec2::Y);
        let covers = |launch: Launch, lift: f32, speed: f32| {
            flight.is_within(self.ranges.of_launch(launch, lift, speed, flight.up))
        };
        let is_bearable = risk > Risk::Low || game.map.tile(cell) != Tile::Spikes;
        let has_floor = is_bearable && self.is_floor(below, flight.is_swapped);
        let from_floor =
            has_floor && covers(Launch::Jump, 0.0, floor_speed(game.map.tile(below), &game.tuning));
        let pads = launches.at(cell).filter(|&(pad, zone)| {
            let is_central = pad == Pad::Moss || (zone.min.x..=zone.max.x).contains(&area.center().x);
            (is_central || risk >= Risk::High)
                && (pad != Pad::Harm || risk > Risk::Low)
                && covers(pad.launch(), area.max.y - zone.min.y, launches.speed(pad))
        });
        let from_pads =
            pads.map(|(pad, _)| flight.before_launch(pad.is_footing(), matches!(pad, Pad::Deck | Pad::Rope)));
        let from_floor = (from_floor || risk == Risk::Any).then(|| flight.before_launch(true, false));
        from_pads.chain(from_floor).min_by_key(|flight| (flight.ends_on_mover, flight.dandelion))
    }

    fn is_open(&self, cell: Cell, is_swapped: bool) -> bool {
        match self.game.map.tile(cell) {
            tile @ (Tile::RedBlock | Tile::BlueBlock) => {
                self.game.tuning.swap_ticks > 0 || tile.is_swapped_away(is_swapped)
            }
            Tile::Door | Tile::Gate => self.objective.unlocks || self.game.tile(cell) == Tile::Air,
            _ => !self.game.map.is_wall(cell),
        }
    }

    fn is_floor(&self, cell: Cell, is_swapped: bool) -> bool {
        match self.game.map.tile(cell) {
            tile @ (Tile::RedBlock | Tile::BlueBlock) => {
                self.game.tuning.swap_ticks > 0 || !tile.is_swapped_away(is_swapped)
            }
            tile @ (Tile::Door | Tile::Gate) => {
                self.game.tile(cell) == tile && self.game.map.tile(cell - IVec2::Y) != tile
            }
            _ => self.game.map.is_floor(cell),
        }
    }
}
