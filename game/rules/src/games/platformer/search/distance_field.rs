//! How many cells it is from anywhere to an objective's end, for something that can jump only so far.

use super::{
    Budget, Cancelled, Destination, LaunchMap, Objective, ParetoFronts, Risk,
    field_flood::{FieldFlood, Flight},
    platform_landings::visit_landings,
    ranges::Ranges,
};
use crate::games::platformer::{Cell, Platformer, Rabbit, cells_under, rabbit::zones};

/// The wait for a boss to rest counts as a cell for each so many ticks.
const TICKS_A_CELL: u32 = 8;

/// The distances to the end of one objective.
pub struct DistanceField {
    pub objective: Objective,
    pub risk: Risk,
    flights: ParetoFronts<Flight>,
}

impl DistanceField {
    /// Floods until a little past the first cell that `is_wanted` and from which the game's rabbit has a way.
    pub fn toward(
        objective: Objective,
        risk: Risk,
        (game, launches): (&Platformer, &LaunchMap),
        is_wanted: impl FnMut(Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<Self, Cancelled> {
        let flights = FieldFlood::run(objective, Ranges { game, launches, risk }, is_wanted, budget)?;
        Ok(Self { objective, risk, flights })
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
        let rabbit = &game.state.rabbit;
        // Nothing is known of a shot until it is spent, but it came from a cannon.
        let shots =
            launches.shots.through(zones::cell_of(rabbit.feet.now)).iter().filter(|_| rabbit.shot_ticks > 0);
        let by_cannon = || shots.filter_map(|shot| self.distance_from(shot.from)).min();
        self.distance(rabbit, game.state.tick, game, launches).or_else(by_cannon)
    }

    /// The same for any rabbit at any tick, with the speed that it has.
    pub fn distance(
        &self,
        rabbit: &Rabbit,
        tick: u32,
        game: &Platformer,
        launches: &LaunchMap,
    ) -> Option<u32> {
        let range = Ranges { game, launches, risk: self.risk }.of_rabbit(rabbit);
        let row = zones::cell_of(rabbit.feet.now).y;
        let cells = cells_under(rabbit.body()).filter(|cell| cell.y == row);
        let flights = cells.flat_map(|cell| self.flights.at(cell));
        let flights = flights.filter(|flight| flight.is_within(range) && flight.suits(rabbit));
        let best = flights.clone().min_by_key(|flight| flight.distance)?;
        let wait = self.wait_for_boss(tick, game);
        if !best.ends_on_mover || rabbit.has_dandelion || rabbit.coyote_ticks_left(&game.tuning).is_some() {
            return Some(best.distance + wait);
        }
        // The flood takes a platform or a rope to be everywhere on its way, but now it is known where it will be.
        let mut least = flights.filter(|flight| !flight.ends_on_mover).map(|flight| flight.distance).min();
        visit_landings(rabbit, tick, game, |cell| {
            let flights = self.flights.at(cell).filter(|flight| flight.suits(rabbit));
            let distances = flights.map(|flight| flight.distance + cell.manhattan_distance(rabbit.cell()));
            least = least.into_iter().chain(distances).min();
        });
        least.map(|cells| cells + wait)
    }

    /// The least distance from a cell, however it is come to.
    pub fn distance_from(&self, cell: Cell) -> Option<u32> {
        self.flights.at(cell).last().map(|flight| flight.distance)
    }

    fn wait_for_boss(&self, tick: u32, game: &Platformer) -> u32 {
        let Destination::Boss(round) = self.objective.end else { return 0 };
        game.map.boss(round).map_or(0, |boss| boss.ticks_until_rest(tick) / TICKS_A_CELL)
    }
}
