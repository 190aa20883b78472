//! Everywhere that a shot from one cannon can end.

use std::collections::BTreeMap;

use super::walls::Walls;
use crate::{
    games::platformer::{
        Cannon, Cell, area_of,
        cells::SIDES,
        rabbit::{ride_zones, zones},
        search::{Budget, Cancelled},
    },
    geometry::Rect,
};

/// The cells that its shots pass before a lasting wall or a shut door stops them, each with the part that feet can
/// be in. A shot may end in any of those, as a hit or a block can cut it short.
pub fn of(cannon: &Cannon, walls: Walls, budget: &mut Budget) -> Result<Vec<(Cell, Rect)>, Cancelled> {
    let game = walls.game;
    let (error, mut passed) = (ride_zones::shot_error(cannon, &game.map), BTreeMap::<[i32; 2], Rect>::new());
    for tick in 0..cannon.aiming_ticks() {
        let path = || ride_zones::shot(cannon, tick, &game.tuning);
        for (from, to) in path().zip(path().skip(1)) {
            budget.spend(4)?;
            let zone = Rect { min: from.min(to), max: from.max(to) }.grown(error);
            let (first, last) = (zones::cell_of(zone.min), zones::cell_of(zone.max));
            for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y))) {
                let part = zone.within(area_of(cell));
                let known = passed.entry(cell.into()).or_insert(part);
                *known = Rect { min: known.min.min(part.min), max: known.max.max(part.max) };
            }
        }
    }
    let mouth = ride_zones::mouth(cannon).center();
    let corners = Rect { min: mouth, max: mouth }.grown(error).corners();
    let (mut front, mut found): (Vec<Cell>, Vec<(Cell, Rect)>) =
        (corners.map(zones::cell_of).into(), Vec::new());
    front.push(zones::cell_of(mouth));
    while let Some(cell) = front.pop() {
        if let Some(part) =
            passed.remove(&cell.to_array()).filter(|_| !game.map.is_wall(cell) && !walls.is_shut_door(cell))
        {
            found.push((cell, part));
            front.extend(SIDES.map(|side| cell + side));
        }
    }
    Ok(found)
}
