//! The largest grid that there can be, with enemies and carrots on each of its 32 storeys.

use fairground_rules::{
    Level,
    games::platformer::{TILE, declaration::PLATFORM},
    level::Piece,
    limits,
};
use glam::Vec2;

const STOREY: [&str; 8] = [
    "................................",
    "................................",
    "......ccc...........w...........",
    "......===.................ccc...",
    "..........................FFF...",
    "..............cc................",
    "..c.c....e..........c.c.....h...",
    "##############..################",
];
/// Pixels between moving platforms, which run along the lowest storey.
const PLATFORM_SPACING: usize = 32 * TILE as usize;

pub fn level() -> Level {
    let rows = STOREY.iter().cycle().take(limits::GRID_CELLS / limits::GRID_SIDE);
    let mut grid: Vec<String> = rows.map(|row| row.repeat(limits::GRID_SIDE / row.len())).collect();
    let lowest = grid.len() - 2;
    grid[lowest].replace_range(..1, "S");
    grid[lowest].replace_range(limits::GRID_SIDE - 1.., "G");
    let platform = |x: usize| Piece {
        kind: PLATFORM.name.to_owned(),
        at: Vec2::new(x as f32, (lowest - 2) as f32 * TILE),
        points: vec![Vec2::X * 4.0 * TILE],
        ..Piece::default()
    };
    let pieces = (600..limits::COORDINATE as usize - PLATFORM_SPACING)
        .step_by(PLATFORM_SPACING)
        .map(platform)
        .collect();
    Level { game: "platformer".to_owned(), name: "Large".to_owned(), grid, pieces, ..Level::default() }
}
