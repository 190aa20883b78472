//! The problems that only a platformer level can have.

use glam::{IVec2, Vec2};

use super::{
    Cell, Map, Species, TILE, Tile, Tuning, area_of, cell_at, declaration::START_CHECKPOINT,
    enemies::LONGEST_DROP,
};
use crate::{
    Level,
    level::{Place, Problems},
};

/// More of one kind of mistake than this are passed over.
const MOST_WARNINGS: usize = 10;

pub(super) fn check(level: &Level, problems: &mut Problems) {
    let tuning = Tuning::of(level);
    let map = Map::new(level, &tuning);
    if tuning.start_checkpoint as usize > map.checkpoints.len() {
        problems.error(
            Place::Setting(START_CHECKPOINT.name.to_owned()),
            format!("there is no checkpoint {}", tuning.start_checkpoint),
            format!("use a number from 0 to {}", map.checkpoints.len()),
        );
    }
    check_footings(&map, problems);
    if let Some(door) = map.find(Tile::Door).next()
        && tuning.start_keys == 0
        && map.find(Tile::Key).next().is_none()
    {
        problems.warn(place(door), "no key opens this door", "put `k` in a cell, or remove the door");
    }
    let outside = level.pieces.iter().enumerate().filter(|(_, piece)| !map.area().contains(piece.at));
    for (index, _) in outside.take(MOST_WARNINGS) {
        let size = map.area().max;
        let remedy = format!("place it within {}×{} px; a tile is {TILE} px", size.x, size.y);
        problems.warn(Place::Piece(index), "it lies outside the grid", remedy);
    }
    // A piece stands on its place, so it is the pixel above that must be clear.
    let is_buried = |at: Vec2| map.area().contains(at) && map.tile(cell_at(at - Vec2::Y)) == Tile::Ground;
    for (index, _) in
        level.pieces.iter().enumerate().filter(|(_, piece)| is_buried(piece.at)).take(MOST_WARNINGS)
    {
        problems.warn(Place::Piece(index), "it is inside the ground", "move it into the open");
    }
}

fn check_footings(map: &Map, problems: &mut Problems) {
    let has_no_floor = |&(cell, tile): &(Cell, Tile)| {
        Species::of(tile).is_some_and(|species| species.home(cell, map).is_none())
    };
    for (cell, _) in map.cells().filter(has_no_floor).take(MOST_WARNINGS) {
        let cause = format!("this enemy has no floor within {LONGEST_DROP} rows, and is left out");
        problems.warn(place(cell), cause, "stand it on something, or use `w`, which flies");
    }
    let is_over_pit = |&cell: &Cell| {
        let mut has_platform = false;
        let mut shaft = area_of(cell);
        shaft.max.y = map.area().max.y;
        map.visit_platforms_near(shaft, |_| has_platform = true);
        !has_platform && !(1..map.size.y - cell.y).any(|rows| map.is_floor(cell + IVec2::Y * rows))
    };
    if is_over_pit(&map.start) {
        problems.warn(place(map.start), "the rabbit starts over a pit", "put ground beneath it");
    }
    let afloat = map.checkpoints.iter().filter(|&&cell| !map.is_floor(cell + IVec2::Y));
    for &cell in afloat.take(MOST_WARNINGS) {
        problems.warn(place(cell), "this checkpoint stands on nothing", "put ground beneath it");
    }
}

pub(super) fn place(cell: Cell) -> Place {
    Place::Cell { column: cell.x as usize, row: cell.y as usize }
}
