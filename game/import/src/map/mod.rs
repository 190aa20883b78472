//! A Tiled map as a platformer level.
//!
//! ```text
//! xml, json_tile_set ─► load, layer_size ─► the tiled crate ─► classify, objects ─► grid ─► start_and_goal
//! ```

mod classify;
mod grid;
mod json_tile_set;
mod layer_size;
mod load;
mod name_meanings;
mod objects;
mod start_and_goal;
mod xml;

use std::path::Path;

use fairground_rules::{
    Level,
    games::platformer::{DECLARATION, TILE, Tile},
    limits,
};

use crate::{Files, Refusal, Report};
use grid::Grid;

pub(crate) fn read(
    files: &dyn Files,
    text: &str,
    path: &Path,
    report: &mut Report,
) -> Result<Level, Refusal> {
    let map = load::load(files, text, path, report)?;
    if map.tile_width == 0 || map.tile_height == 0 {
        return Err("the map's tiles have no size".into());
    } else if !map.infinite() {
        check_size(map.width as usize, map.height as usize)?;
    }
    let mut found = classify::classify(&map, report)?;
    start_and_goal::take_door_as_goal(&mut found.groups, report);
    let mut grid = Grid::of(&map, &found.groups, report)?;
    start_and_goal::supply(&mut grid, report);
    for piece in &mut found.pieces {
        piece.at -= grid.area.min.as_vec2() * TILE;
    }
    Ok(Level {
        game: DECLARATION.id.to_owned(),
        name: crate::name_for(path),
        grid: grid.rows(),
        pieces: found.pieces,
        ..Level::default()
    })
}

fn check_size(columns: usize, rows: usize) -> Result<(), Refusal> {
    let (side, cells) = (limits::GRID_SIDE, limits::GRID_CELLS);
    if columns.max(rows) > side || columns * rows > cells {
        return Err(
            format!("{columns}×{rows} cells is past the limit of {side} a side and {cells} in all").into()
        );
    }
    Ok(())
}

/// Such as ``ground `#` ``.
fn describe(tile: Tile) -> String {
    let declared = DECLARATION.tiles.iter().find(|declared| declared.symbol == tile.symbol());
    format!("{} `{}`", declared.map_or("", |declared| declared.name), tile.symbol())
}
