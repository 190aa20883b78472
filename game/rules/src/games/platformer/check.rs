//! The problems that only a platformer level can have.

use glam::{IVec2, Vec2};

use super::{
    Cell, Chaser, Map, TILE, Tile, Tuning, area_of, cell_at,
    declaration::{CHASER, ENEMY, ROPE, START_CHECKPOINT},
    enemies::{LONGEST_DROP, Placement},
    floor_of,
};
use crate::{
    Level,
    level::{Piece, Place, Problems},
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
    check_footings(&map, &tuning, problems);
    check_set_pieces(level, &map, problems);
    if let Some(door) = map.find(Tile::Door).next()
        && tuning.start_keys == 0
        && map.find(Tile::Key).next().is_none()
    {
        problems.warn(place(door), "no key opens this door", "put `k` in a cell, or remove the door");
    }
    let outside = level
        .pieces
        .iter()
        .enumerate()
        .filter(|(_, piece)| !map.area().contains(piece.at) && piece.kind != CHASER.name);
    for (index, _) in outside.take(MOST_WARNINGS) {
        let size = map.area().max;
        let remedy = format!("place it within {}×{} px; a tile is {TILE} px", size.x, size.y);
        problems.warn(Place::Piece(index), "it lies outside the grid", remedy);
    }
    // A piece stands on its place, so it is the pixel above that must be clear.
    let is_buried = |at: Vec2| map.area().contains(at) && map.tile(cell_at(at - Vec2::Y)) == Tile::Ground;
    let may_be_buried = |piece: &Piece| [ROPE.name, CHASER.name].contains(&&*piece.kind);
    for (index, _) in level
        .pieces
        .iter()
        .enumerate()
        .filter(|(_, piece)| is_buried(piece.at) && !may_be_buried(piece))
        .take(MOST_WARNINGS)
    {
        problems.warn(Place::Piece(index), "it is inside the ground", "move it into the open");
    }
}

fn check_set_pieces(level: &Level, map: &Map, problems: &mut Problems) {
    let mistake = |piece: &Piece| {
        if piece.kind == ENEMY.name && Placement::of_piece(piece).home(map).is_none() {
            Some(("this enemy has nowhere to stand, and is left out", "stand it on something"))
        } else if piece.kind == CHASER.name
            && Chaser::of(piece, Vec2::ZERO).lead(floor_of(map.start), 0) < 0.0
        {
            Some(("the rabbit starts behind this chaser", "move it back past the start"))
        } else {
            None
        }
    };
    let mistakes =
        level.pieces.iter().enumerate().filter_map(|(index, piece)| Some((index, mistake(piece)?)));
    for (index, (cause, remedy)) in mistakes.take(MOST_WARNINGS) {
        problems.warn(Place::Piece(index), cause, remedy);
    }
    if let Some(gate) = map.find(Tile::Gate).next().filter(|_| map.bosses.is_empty()) {
        problems.warn(
            place(gate),
            "no boss keeps this gate shut",
            "put a `boss` to its left, or remove the gate",
        );
    }
}

fn check_footings(map: &Map, tuning: &Tuning, problems: &mut Problems) {
    let has_no_floor = |&(cell, tile): &(Cell, Tile)| {
        Placement::of_tile(cell, tile, tuning).is_some_and(|enemy| enemy.home(map).is_none())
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
