//! The problems that only a Snake level can have.

use super::{
    Board, Body, Cell, Direction, Ground,
    declaration::{APPLES, PORTALS, START_LENGTH},
};
use crate::{
    Level,
    level::{Place, Problems},
};

/// A maze that has more dead ends than this has them on purpose.
const MOST_DEAD_ENDS: usize = 5;

pub(super) fn check(level: &Level, problems: &mut Problems) {
    let board = Board::new(level);
    check_portals(&board, problems);
    if !problems.has_errors() {
        let body = Body::laid_on(&board, level.settings.get(&START_LENGTH) as usize);
        check_room(level, &board, &body, problems);
        check_floor(&board, problems);
    }
}

fn check_portals(board: &Board, problems: &mut Problems) {
    for (ends, tile) in board.portals.iter().zip(PORTALS) {
        if let [end] = ends[..] {
            let remedy = format!("put a second `{}` in another cell", tile.symbol);
            problems.error(place(end), format!("the {} leads nowhere", tile.name), remedy);
        }
    }
}

fn check_room(level: &Level, board: &Board, body: &Body, problems: &mut Problems) {
    let room = board.cells().filter(|&(_, ground)| ground == Ground::Floor).count() - body.segments.len();
    let goal = level.settings.get(&APPLES) as usize;
    if room == 0 {
        problems.error(place(board.start), "the snake has no room for an apple", "put more floor beside it");
    } else if goal > room {
        let cause = format!("the board is full, and so won, after {room} apples");
        problems.warn(Place::Setting(APPLES.name.to_owned()), cause, "ask for fewer, or add floor");
    }
    if room > 0 && board.beyond(board.start, Direction::Right).is_none() {
        problems.warn(place(board.start), "the snake starts facing a wall", "put floor to its right");
    }
}

fn check_floor(board: &Board, problems: &mut Problems) {
    if let Some((cell, _)) = board.cells().find(|&(_, ground)| ground == Ground::OutOfReach) {
        let remedy = "open a way to it, or fill it with walls";
        problems.warn(place(cell), "the snake cannot reach this floor, so no apple grows on it", remedy);
    }
    let dead_ends =
        board.cells().filter(|&(cell, ground)| ground == Ground::Floor && board.is_dead_end(cell));
    for (cell, _) in dead_ends.take(MOST_DEAD_ENDS) {
        let remedy = "open a second way out, or fill it with a wall";
        problems.warn(place(cell), "a snake that eats an apple in this dead end cannot leave", remedy);
    }
}

fn place(cell: Cell) -> Place {
    Place::Cell { column: cell.column as usize, row: cell.row as usize }
}
