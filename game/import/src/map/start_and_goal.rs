//! Gives a start and a goal to a map that lacks them.

use std::{cmp::Reverse, collections::VecDeque};

use fairground_rules::games::platformer::{Cell, Tile};
use glam::IVec2;

use super::{
    grid::{Grid, HEADROOM},
    meaning::{describe, is_floor},
    place::ItemGroup,
};
use crate::{NoteKind, Report};

/// A rough jump, to keep the goal within reach: so much to spend on rising three cells, or on crossing six.
const JUMP: u8 = 19;
const RISE_COST: u8 = 5;
const STEP_COST: u8 = 3;
/// The wall at the end of a map is no thicker than this.
const WALL_CELLS: i32 = 2;

/// With no goal, the door that is farthest from the start is the way out, unless there is a key and more map beyond it.
pub(super) fn take_door_as_goal(groups: &mut Vec<ItemGroup>, report: &mut Report) {
    let cells = |tile: Tile| {
        let groups = groups.iter().filter(move |group| group.tile == tile);
        groups.flat_map(|group| group.cells.iter().map(move |&cell| (cell, group)))
    };
    let start = cells(Tile::Start).next().map(|(cell, _)| cell.x);
    let door = cells(Tile::Door)
        .max_by_key(|(cell, _)| (start.map_or(cell.x, |start| (cell.x - start).abs()), cell.y));
    let is_exit = |(door, _): &(Cell, &ItemGroup)| {
        let is_beyond = |cell: Cell| cell.x > door.x + WALL_CELLS;
        let has_more = cells(Tile::Ground).any(|(cell, _)| is_beyond(cell));
        cells(Tile::Goal).next().is_none()
            && (cells(Tile::Key).next().is_none() || !has_more && door.x > WALL_CELLS)
    };
    if let Some((cell, group)) = door.filter(is_exit) {
        let layer = group.layer.clone();
        let note = "the map has no goal, so its farthest door is that, and no door is shut";
        report.add(NoteKind::Warning, format!("{layer}: {note}"));
        groups.retain(|group| group.tile != Tile::Door);
        groups.push(ItemGroup { layer, tile: Tile::Goal, cells: vec![cell], may_rise: true });
    }
}

/// With no goal, a lone checkpoint is where the level ends, unless it lies halfway along a wide map.
pub(super) fn take_checkpoint_as_goal(groups: &mut [ItemGroup], report: &mut Report) {
    let ground = groups.iter().filter(|group| group.tile == Tile::Ground).flat_map(|group| &group.cells);
    let far_end: Cell = ground.fold(Cell::ZERO, |end, &cell| end.max(cell));
    let is_halfway =
        |cell: Cell| far_end.x > 2 * far_end.y && (far_end.x / 4..far_end.x * 3 / 4).contains(&cell.x);
    let mut ends = groups.iter_mut().filter(|group| matches!(group.tile, Tile::Goal | Tile::Checkpoint));
    if let (Some(group), None) = (ends.next(), ends.next())
        && group.tile == Tile::Checkpoint
        && matches!(group.cells[..], [cell] if !is_halfway(cell))
    {
        group.tile = Tile::Goal;
        report.add(
            NoteKind::Warning,
            format!("{}: the map has no goal, so its one checkpoint is that", group.layer),
        );
    }
}

/// The start goes on the leftmost footing of the room that has most in it, and the goal on the farthest that seems within reach of it.
pub(super) fn supply(grid: &mut Grid, report: &mut Report) {
    let find = |grid: &Grid, tile: Tile| grid.area.cells().find(|&cell| grid.get(cell) == Some(tile));
    let missing: Vec<Tile> =
        [Tile::Start, Tile::Goal].into_iter().filter(|&end| find(grid, end).is_none()).collect();
    if grid.area.cells().filter(|&cell| is_footing(grid, cell)).count() < missing.len() && grid.add_headroom()
    {
        report.add(NoteKind::Added, format!("{HEADROOM} rows of air on top, for room to stand"));
    }
    for end in missing {
        let free = grid.area.cells().filter(|&cell| grid.get(cell) == Some(Tile::Air));
        let cell = match find(grid, Tile::Start) {
            None => {
                let things = things_around(grid);
                let rank = |cell: Cell| {
                    (is_footing(grid, cell), grid.area.index_of(cell).map(|index| things[index]))
                };
                free.max_by_key(|&cell| (rank(cell), Reverse(cell.x), cell.y))
            }
            Some(start) => {
                let reached = reach(grid, start);
                let is_reached =
                    |cell: Cell| grid.area.index_of(cell).is_some_and(|index| reached[index].is_some());
                free.max_by_key(|&cell| {
                    (is_footing(grid, cell), is_reached(cell), cell.manhattan_distance(start))
                })
            }
        };
        // With no free cell at all, the level's own check says what it lacks.
        let Some(cell) = cell else { return };
        grid.set(cell, end);
        let IVec2 { x: column, y: row } = cell - grid.area.min + 1;
        report.add(
            NoteKind::Added,
            format!("a {} in row {row}, column {column}, since the map has none", describe(end)),
        );
    }
}

/// For each cell, how many things there are in the open space that it is part of.
fn things_around(grid: &Grid) -> Vec<Option<usize>> {
    let mut counts: Vec<Option<usize>> = vec![None; grid.area.size().element_product() as usize];
    for first in grid.area.cells() {
        let (mut room, mut waiting, mut things): (Vec<usize>, Vec<Cell>, usize) =
            (Vec::new(), vec![first], 0);
        while let Some(cell) = waiting.pop() {
            let (Some(index), Some(tile)) = (grid.area.index_of(cell), grid.get(cell)) else { continue };
            if !tile.is_solid() && counts[index].is_none() {
                counts[index] = Some(0);
                room.push(index);
                things += usize::from(tile != Tile::Air);
                waiting.extend([IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| cell + side));
            }
        }
        room.into_iter().for_each(|index| counts[index] = Some(things));
    }
    counts
}

fn is_footing(grid: &Grid, cell: Cell) -> bool {
    grid.get(cell) == Some(Tile::Air)
        && grid.get(cell + IVec2::Y).is_some_and(|below| is_floor(below) && below != Tile::Crumbling)
}

/// For each cell that the rabbit may get to, the most of its jump that it has left there.
fn reach(grid: &Grid, start: Cell) -> Vec<Option<u8>> {
    let mut best: Vec<Option<u8>> = vec![None; grid.area.size().element_product() as usize];
    let mut waiting: VecDeque<(Cell, u8)> = VecDeque::from([(start, 0)]);
    while let Some((cell, left)) = waiting.pop_front() {
        let (Some(index), Some(tile)) = (grid.area.index_of(cell), grid.get(cell)) else { continue };
        let below = grid.get(cell + IVec2::Y);
        let is_held =
            tile == Tile::Ladder || below.is_some_and(|below| is_floor(below) || below == Tile::Ladder);
        let left = if is_held { JUMP } else { left };
        if tile.is_solid() && tile != Tile::Door || best[index] >= Some(left) {
            continue;
        }
        best[index] = Some(left);
        waiting.push_back((cell + IVec2::Y, left.min(STEP_COST)));
        for (step, cost) in [(IVec2::NEG_Y, RISE_COST), (IVec2::X, STEP_COST), (IVec2::NEG_X, STEP_COST)] {
            waiting.extend(left.checked_sub(cost).map(|left| (cell + step, left)));
        }
    }
    best
}
