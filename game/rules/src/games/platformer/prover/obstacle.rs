//! Saying where the way to the goal is barred.

use std::collections::VecDeque;

use super::bound::Bound;
use crate::games::platformer::{
    Cell, Map, Tile,
    cells::SIDES,
    check::place,
    search::{Effort, Halt, Layer},
};

/// What stands between the bound and the goal.
pub struct Obstacle {
    pub reason: String,
    /// The place to stand that is nearest to a goal.
    pub brink: Cell,
}

impl Obstacle {
    /// Spreads from the goals until it meets the bound: through the open, and only then through the ground.
    pub fn find(map: &Map, bound: &Bound, effort: &mut Effort) -> Result<Self, Halt> {
        let mut is_seen: Layer<bool> = Layer::over(map);
        // Each cell comes with its goal, and with the last shut door on the way from there.
        let mut open: VecDeque<(Cell, Cell, Option<Cell>)> =
            map.goals.iter().map(|&goal| (goal, goal, None)).collect();
        let mut buried: VecDeque<(Cell, Cell, Option<Cell>)> = VecDeque::new();
        let mut is_walled_in = false;
        while let Some((cell, goal, door)) = open.pop_front() {
            effort.spend(1)?;
            let tile = map.tile(cell);
            let door = if tile == Tile::Door && !bound.may_unlock(cell) { Some(cell) } else { door };
            if bound.may_stand_in(cell) {
                let reason = match door.filter(|&door| bound.may_touch(door)) {
                    _ if is_walled_in => format!("the goal at {} is walled off", place(goal)),
                    Some(door) => format!("no key within reach is left for the door at {}", place(door)),
                    None => format!("no jump leads on from {} to the goal at {}", place(cell), place(goal)),
                };
                return Ok(Self { reason, brink: cell });
            }
            for next in SIDES.map(|side| cell + side) {
                if is_seen.get_mut(next).is_some_and(|is_seen| !std::mem::replace(is_seen, true)) {
                    let is_put_off =
                        !is_walled_in && (map.tile(next) == Tile::Ground || next.y >= map.size.y);
                    if is_put_off { &mut buried } else { &mut open }.push_back((next, goal, door));
                }
            }
            if open.is_empty() {
                (open, is_walled_in) = (std::mem::take(&mut buried), true);
            }
        }
        let reason = format!("there is no floor within reach of the start at {}", place(map.start));
        Ok(Self { reason, brink: map.start })
    }
}
