//! The largest grid there may be, set with posts, with 10,000 apples and a fast snake of 1,000 cells.

use fairground_rules::{
    Level,
    games::snake::declaration::{APPLES, APPLES_AT_ONCE, FLOOR, HEAD, SPEED, START_LENGTH, WALL},
};

const SIDE: usize = 1_024;

pub fn level() -> Level {
    let tile = |column: usize, row: usize| match (column, row) {
        (1_000, 512) => HEAD.symbol,
        _ if column % 8 > 5 && row % 8 > 5 => WALL.symbol,
        _ => FLOOR.symbol,
    };
    let grid: Vec<String> =
        (0..SIDE).map(|row| (0..SIDE).map(|column| tile(column, row)).collect()).collect();
    let mut level = Level { game: "snake".to_owned(), name: "Large".to_owned(), grid, ..Level::default() };
    level.settings.set(&APPLES, 5_000);
    level.settings.set(&APPLES_AT_ONCE, 10_000);
    level.settings.set(&SPEED, 30.0);
    level.settings.set(&START_LENGTH, 1_000);
    level
}
