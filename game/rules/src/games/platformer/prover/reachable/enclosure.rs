//! A reachable set with no way out: it holds no goal, too few carrots for a target score, and nothing that hurts.

use super::{
    Doors, Lives, ReachableSet,
    flight::{Flight, Phase},
    flood::{Flood, Scope},
};
use crate::{
    Status,
    games::platformer::{
        Boss, Cell, Platformer, Rabbit, area_of, floor_of,
        search::{Budget, Cancelled, CellGrid, LaunchMap, Pad},
    },
};

/// All that a rabbit could ever get to from some place, when it is certain that it can neither win nor lose there.
pub struct Enclosure(ReachableSet);

impl Enclosure {
    /// That of a run as it stands. A rabbit on its way up is given the benefit of the doubt.
    pub fn of_rabbit(
        game: &Platformer,
        launches: &LaunchMap,
        target: Option<u32>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let found = Self::of(&game.state.rabbit, Doors::MayOpen, (game, launches), |_| false, budget)?;
        let is_short = |found: &Self| target.is_none_or(|target| found.0.most_score(game) < target);
        Ok(found.filter(|found| game.state.status == Status::Playing && is_short(found)))
    }

    /// That of a rabbit that stood on the floor of a cell, whatever it could score. A floor that `has_way_out` is one.
    pub fn of_floor(
        (cell, is_swapped): (Cell, bool),
        doors: Doors,
        level: (&Platformer, &LaunchMap),
        has_way_out: &CellGrid<bool>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        let mut rabbit = Rabbit::standing_at(floor_of(cell), 1);
        rabbit.is_swapped = is_swapped;
        Self::of(&rabbit, doors, level, |cell| has_way_out.get(cell), budget)
    }

    pub fn has_floor(&self, cell: Cell) -> bool {
        self.0.may_stand_in(cell)
    }

    /// Whether the rabbit can get to a door that it cannot open.
    pub fn is_barred_by(&self, door: Cell) -> bool {
        self.0.may_touch(door) && !self.0.may_unlock(door)
    }

    fn of(
        rabbit: &Rabbit,
        doors: Doors,
        (game, launches): (&Platformer, &LaunchMap),
        has_way_out: impl Fn(Cell) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Cancelled> {
        // A chaser may come by at any time.
        if !game.map.chasers.is_empty() {
            return Ok(None);
        }
        let is_way_out = |flood: &Flood, cell: Cell, flight: Flight| {
            let is_on_free_floor = has_way_out(cell) && flood.reachable.may_stand_in(cell);
            flood.has_touched_goal || is_on_free_floor || may_hurt(flood, cell, flight, game)
        };
        let opened: Option<&[Cell]> = (doors == Doors::StayShut).then_some(&[]);
        let scope = Scope { lives: Lives::One, opened, measures_falls: true };
        let flood = Flood::until(is_way_out, rabbit, scope, (game, launches), budget)?;
        Ok(flood.map(|flood| Self(flood.reachable)))
    }
}

/// Whether a flight might fall out of the map, fall too far, or meet something that costs a heart.
fn may_hurt(flood: &Flood, cell: Cell, flight: Flight, game: &Platformer) -> bool {
    let (area, model) = (area_of(cell), &flood.model);
    let enemies = model.launches.at(cell).filter(|&(pad, _)| pad == Pad::Harm).map(|(_, zone)| zone);
    let bosses = game.map.bosses.iter().skip(game.state.rabbit.boss_hits as usize).map(Boss::extent);
    flight.phase == Phase::Falling
        && (cell.y >= game.map.size.y
            || area.max.y - flight.took_off_at > game.tuning.safe_fall
            || enemies.chain(bosses).any(|zone| model.reaches(flight, zone, area)))
}
