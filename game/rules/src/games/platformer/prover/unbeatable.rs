//! Saying where the way to the goal is barred.

use std::collections::VecDeque;

use super::reachable::ReachableSet;
use crate::games::platformer::{
    Cell, Map, Tile,
    cells::SIDES,
    check::place,
    search::{Budget, Cancelled, CellGrid},
};

/// What stands between the reachable set and the goal.
pub struct Blocker {
    pub reason: String,
    /// The place to stand that is nearest to a goal.
    pub edge: Cell,
}

impl Blocker {
    /// Spreads from the goals until it meets the reachable set: through the open, and only then through the ground.
    pub fn find(map: &Map, reachable: &ReachableSet, budget: &mut Budget) -> Result<Self, Cancelled> {
        let mut is_seen: CellGrid<bool> = CellGrid::over(map);
        // Each cell comes with its goal, and with the last shut door on the way from there.
        let mut open: VecDeque<(Cell, Cell, Option<Cell>)> =
            map.goals.iter().map(|&goal| (goal, goal, None)).collect();
        let mut buried: VecDeque<(Cell, Cell, Option<Cell>)> = VecDeque::new();
        let mut is_walled_in = false;
        while let Some((cell, goal, door)) = open.pop_front() {
            budget.spend(1)?;
            let tile = map.tile(cell);
            let door = if tile == Tile::Door && !reachable.may_unlock(cell) { Some(cell) } else { door };
            if reachable.may_stand_in(cell) {
                let reason = match door.filter(|&door| reachable.may_touch(door)) {
                    _ if is_walled_in => format!("the goal at {} is walled off", place(goal)),
                    Some(door) => format!("no key within reach is left for the door at {}", place(door)),
                    None => format!("no jump leads on from {} to the goal at {}", place(cell), place(goal)),
                };
                return Ok(Self { reason, edge: cell });
            }
            for next in SIDES.map(|side| cell + side) {
                if is_seen.get_mut(next).is_some_and(|is_seen| !std::mem::replace(is_seen, true)) {
                    let is_put_off = !is_walled_in && (map.is_wall(next) || next.y >= map.size.y);
                    if is_put_off { &mut buried } else { &mut open }.push_back((next, goal, door));
                }
            }
            if open.is_empty() {
                (open, is_walled_in) = (std::mem::take(&mut buried), true);
            }
        }
        let reason = format!("there is no floor within reach of the start at {}", place(map.start));
        Ok(Self { reason, edge: map.start })
    }
}
