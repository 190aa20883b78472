//! How many cells it is from anywhere to an objective's end, for something that can jump only so far.
//!
//! It floods backward from the end. Each step remembers how much flight lies ahead of it, and a cell that
//! launches far enough for that flight starts a new one. It errs on the hopeful side.

use glam::IVec2;

use super::{
    Budget, Cancelled, Launch, LaunchMap, Objective, ParetoFronts, platform_landings::visit_landings,
};
use crate::{
    TICK_SECONDS,
    games::platformer::{Cell, Platformer, Rabbit, TILE, Tile, Tuning, area_of, cells_under, rabbit::zones},
};

/// A flood that has found what it looks for goes on by this many cells, to allow for run-ups and ways round.
const MARGIN_CELLS: u32 = 24;
/// Time aloft is counted in the columns that a full run covers, in this many parts each.
const PARTS: f32 = 4.0;

/// How much a distance field asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    /// Jumps with room to spare, and no hits.
    Low,
    /// Jumps at the last moment, walks over spikes, and rides the recoil of a hit.
    Medium,
    /// A column more than seems possible.
    High,
}

/// What is still to be flown before the next launch, and how far it is from here to the end.
#[derive(Clone, Copy)]
struct Flight {
    distance: u32,
    /// Rows to rise.
    up: u8,
    /// Time to stay aloft, not counting that of falling past rows at full speed.
    aloft: u16,
    /// Whether the next launch is from a moving platform.
    ends_on_deck: bool,
}

/// The most that a launch, or a rabbit, has in it.
#[derive(Clone, Copy)]
struct Range {
    rows: f32,
    ticks: f32,
}

/// The distances to the end of one objective.
pub struct DistanceField {
    pub objective: Objective,
    pub risk: Risk,
    flights: ParetoFronts<Flight>,
    parts_a_tick: f32,
}

impl DistanceField {
    /// Floods until a little past the first cell from which there is a way and that `is_wanted`.
    pub fn toward(
        objective: Objective,
        risk: Risk,
        (game, launches): (&Platformer, &LaunchMap),
        mut is_wanted: impl FnMut(Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let tuning = &game.tuning;
        let parts_a_tick = PARTS * tuning.run_speed * TICK_SECONDS / TILE;
        let mut field = Self { objective, risk, flights: ParetoFronts::over(&game.map), parts_a_tick };
        // Feet beneath a cell can be near enough for the head to touch it.
        for cell in objective.end.cells(&game.map).flat_map(|cell| [cell, cell + IVec2::Y]) {
            budget.spend(1)?;
            field.enter(cell, Flight { distance: 0, up: 0, aloft: 0, ends_on_deck: false }, game, launches);
        }
        let longest_rise = Launch::ALL.map(|launch| launches.arc(launch).rise_ticks).into_iter().max();
        let most_ticks = field.ticks_aloft(longest_rise.unwrap_or(0) as f32, 0.0, true, tuning);
        let most_aloft = (most_ticks * parts_a_tick + PARTS) as u16;
        let most_up = (launches.greatest_height() / TILE) as u8 + 2;
        let row_parts = (PARTS * tuning.run_speed / tuning.fall_speed).round().max(1.0) as u16;
        let mut last_distance = u32::MAX;
        while let Some((cell, Flight { distance, up, aloft, ends_on_deck })) = field.flights.next_to_spread()
            && distance < last_distance
        {
            budget.spend(2)?;
            if (up, aloft) == (0, 0) && is_wanted(cell) {
                last_distance = last_distance.min(distance + MARGIN_CELLS);
            }
            let earlier = [
                (IVec2::X, up, aloft + PARTS as u16, true),
                (IVec2::NEG_X, up, aloft + PARTS as u16, true),
                (IVec2::Y, up + 1, aloft, true),
                (IVec2::NEG_Y, up, aloft.saturating_sub(row_parts), up == 0 && cell.y > launches.top_row),
            ];
            for (side, up, aloft, is_possible) in earlier {
                if is_possible && up <= most_up && aloft <= most_aloft {
                    let flight = Flight { distance: distance + 1, up, aloft, ends_on_deck };
                    field.enter(cell + side, flight, game, launches);
                }
            }
        }
        Ok(field)
    }

    /// The same, flooded as far as the rabbit, if it seems to have a way.
    pub fn for_rabbit(
        objective: Objective,
        risk: Risk,
        (game, launches): (&Platformer, &LaunchMap),
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let rabbit = &game.state.rabbit;
        let is_near = |cell: Cell| cell.chebyshev_distance(rabbit.cell()) <= 1;
        let field = Self::toward(objective, risk, (game, launches), is_near, budget)?;
        Ok(field.distance_now(game, launches).map(|_| field))
    }

    /// The cells that the game's own rabbit has to go, if there seems to be a way.
    pub fn distance_now(&self, game: &Platformer, launches: &LaunchMap) -> Option<u32> {
        self.distance(&game.state.rabbit, game.state.tick, game, launches)
    }

    /// The same for any rabbit at any tick, with the speed that it has.
    pub fn distance(
        &self,
        rabbit: &Rabbit,
        tick: u32,
        game: &Platformer,
        launches: &LaunchMap,
    ) -> Option<u32> {
        let (range, row) = (self.range_of(rabbit, &game.tuning, launches), zones::cell_of(rabbit.feet.now).y);
        let cells = cells_under(rabbit.body()).filter(|cell| cell.y == row);
        let flights =
            cells.flat_map(|cell| self.flights.at(cell)).filter(|flight| self.covers(range, flight));
        let best = flights.clone().min_by_key(|flight| flight.distance)?;
        if !best.ends_on_deck || rabbit.coyote_ticks_left(&game.tuning).is_some() {
            return Some(best.distance);
        }
        // The flood takes a platform to be everywhere on its route, but now it is known where it will be.
        let mut least = flights.filter(|flight| !flight.ends_on_deck).map(|flight| flight.distance).min();
        visit_landings(rabbit, tick, game, |cell| {
            let distance =
                self.distance_from(cell).map(|cells| cells + cell.manhattan_distance(rabbit.cell()));
            least = least.into_iter().chain(distance).min();
        });
        least
    }

    fn range_of(&self, rabbit: &Rabbit, tuning: &Tuning, launches: &LaunchMap) -> Range {
        let (feet, speed) = (rabbit.feet.now, rabbit.velocity.y);
        let (height, ticks) = if rabbit.coyote_ticks_left(tuning).is_some() {
            let jump = launches.arc(Launch::Jump);
            (jump.height, self.ticks_aloft(jump.rise_ticks as f32, 0.0, true, tuning))
        } else {
            let rise_seconds = (-speed / tuning.gravity).max(0.0);
            let ticks = self.ticks_aloft(rise_seconds / TICK_SECONDS, speed.max(0.0), false, tuning);
            (tuning.gravity * rise_seconds * rise_seconds / 2.0 + TILE / 4.0, ticks)
        };
        let above_floor = area_of(zones::cell_of(feet)).max.y - feet.y;
        Range { rows: (above_floor + height + tuning.corner_pixels) / TILE, ticks }
    }

    /// The least distance from a cell, however it is come to.
    pub fn distance_from(&self, cell: Cell) -> Option<u32> {
        self.flights.at(cell).last().map(|flight| flight.distance)
    }

    /// Notes the ways from a cell that a flight gives: with a new launch if there is one, and without unless that is firm.
    fn enter(&mut self, cell: Cell, flight: Flight, game: &Platformer, launches: &LaunchMap) {
        let tile = game.tile(cell);
        if self.is_dominated(cell, flight)
            || (tile.is_solid() && !(tile == Tile::Door && self.objective.unlocks))
        {
            return;
        }
        let ranges = self.ranges(cell, flight.up, game, launches);
        let is_deck =
            ranges.filter(|&(range, _)| self.covers(range, &flight)).map(|(_, is_deck)| is_deck).min();
        let launched = is_deck.map(|ends_on_deck| Flight { up: 0, aloft: 0, ends_on_deck, ..flight });
        for flight in launched.into_iter().chain([flight]) {
            if !self.is_dominated(cell, flight) {
                self.flights.push(cell, flight);
            }
        }
    }

    /// Whether a way that is no longer asks no more.
    fn is_dominated(&self, cell: Cell, Flight { up, aloft, ends_on_deck, .. }: Flight) -> bool {
        self.flights
            .at(cell)
            .any(|other| other.up <= up && other.aloft <= aloft && other.ends_on_deck <= ends_on_deck)
    }

    /// What each launch in a cell offers a flight that rises by `up` rows, and whether it is a moving platform.
    fn ranges(
        &self,
        cell: Cell,
        up: u8,
        game: &Platformer,
        launches: &LaunchMap,
    ) -> impl Iterator<Item = (Range, bool)> {
        let (area, risk, tile) = (area_of(cell), self.risk, game.map.tile(cell));
        let is_bearable = risk > Risk::Low || tile != Tile::Spikes;
        let floor = (game.map.is_floor(cell + IVec2::Y) && is_bearable).then_some((Launch::Jump, 0.0, false));
        let pads = launches.at(cell).filter(move |&(launch, pad)| {
            let is_central = (pad.min.x..=pad.max.x).contains(&area.center().x);
            (is_central || risk == Risk::High) && (launch != Launch::Recoil || risk > Risk::Low)
        });
        let pads = pads.map(move |(launch, pad)| {
            (launch, area.max.y - pad.min.y, launch == Launch::Jump && tile != Tile::Ladder)
        });
        pads.chain(floor).map(move |(launch, lift, is_deck)| {
            let arc = launches.arc(launch);
            let rise_ticks = arc.ticks_to_rise((f32::from(up) + 0.5) * TILE);
            let ticks = self.ticks_aloft(rise_ticks, 0.0, launch == Launch::Jump, &game.tuning);
            (Range { rows: (lift + arc.height + game.tuning.corner_pixels) / TILE, ticks }, is_deck)
        })
    }

    /// The ticks of a rise, those that a fall from `speed` takes longer than one at full speed, and some slack.
    fn ticks_aloft(&self, rise_ticks: f32, speed: f32, may_jump: bool, tuning: &Tuning) -> f32 {
        let to_gain = tuning.fall_speed - speed;
        let hang_seconds = to_gain * to_gain / (2.0 * tuning.gravity * tuning.fall_speed);
        let (columns, coyote_ticks) = match self.risk {
            Risk::Low => (1.5, 0),
            Risk::Medium => (2.0, tuning.coyote_ticks),
            Risk::High => (3.0, tuning.coyote_ticks),
        };
        let slack =
            columns * PARTS / self.parts_a_tick + if may_jump { f32::from(coyote_ticks) } else { 0.0 };
        rise_ticks + hang_seconds / TICK_SECONDS + slack
    }

    fn covers(&self, range: Range, flight: &Flight) -> bool {
        f32::from(flight.up) <= range.rows && f32::from(flight.aloft) <= range.ticks * self.parts_a_tick
    }
}
