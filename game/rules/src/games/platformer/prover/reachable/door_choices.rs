//! A tighter reachable set for a level with fewer keys than doors: each choice of doors is flooded by itself.

use std::collections::BTreeSet;

use glam::IVec2;

use super::{
    Lives, Marks, ReachableSet,
    flood::{Flood, Scope},
};
use crate::games::platformer::{
    Cell, Map, Platformer, Tile,
    search::{Budget, Cancelled, CellGrid, LaunchMap},
};

const MOST_CHOICES: usize = 32;

/// All that any choice of doors leads to, unless one leads to a goal or there are too many.
pub fn without_goal(
    (game, launches): (&Platformer, &LaunchMap),
    lives: Lives,
    budget: &mut Budget,
) -> Result<Option<ReachableSet>, Cancelled> {
    let map = &game.map;
    let mut whole = ReachableSet { marks: CellGrid::over(map) };
    let (mut waiting, mut seen): (Vec<Vec<Cell>>, BTreeSet<Vec<[i32; 2]>>) =
        (vec![Vec::new()], BTreeSet::new());
    while let Some(opened) = waiting.pop() {
        let scope = Scope { lives, opened: Some(&opened), measures_falls: false };
        let finds_goal = |flood: &Flood, _, _| flood.has_touched_goal;
        let flood = Flood::until(finds_goal, &game.state.rabbit, scope, (game, launches), budget)?;
        let Some(flood) = flood.filter(|_| seen.len() <= MOST_CHOICES) else { return Ok(None) };
        let doors =
            if flood.locks.keys as usize > opened.len() { &flood.locks.touched_doors[..] } else { &[] };
        for &door in doors {
            let choice: Vec<Cell> = [&opened[..], &[corner_of(door, map)]].concat();
            let mut key: Vec<[i32; 2]> = choice.iter().map(Cell::to_array).collect();
            key.sort_unstable();
            waiting.extend(seen.insert(key).then_some(choice));
        }
        budget.spend(map.size.element_product() as u64 / 8)?;
        whole.marks.merge(&flood.reachable.marks, Marks::or);
    }
    Ok(Some(whole))
}

/// One name for most cells of a door. A door with several counts as that many choices, each of which opens all of it.
fn corner_of(mut door: Cell, map: &Map) -> Cell {
    let sides = [IVec2::Y, IVec2::NEG_X];
    while let Some(side) = sides.iter().find(|&side| map.tile(door + side) == Tile::Door) {
        door += side;
    }
    door
}
