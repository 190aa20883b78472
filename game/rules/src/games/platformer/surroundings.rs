//! What each cell lies in. A cell holds one tile, so a carrot under water is known by the water around it.

use glam::IVec2;

use super::{Cell, Map, Tile};

/// A longer row of things than this lies in nothing.
pub(super) const LONGEST_ROW: i32 = 24;

/// For each cell, row by row, the water, soil or false wall that it lies in. Empty if the map has none.
pub(super) fn fills(map: &Map) -> Vec<Tile> {
    layer(map, is_fill, |cell| fill_of(cell, |cell| map.tile(cell)))
}

/// The same for wind.
pub(super) fn winds(map: &Map) -> Vec<Tile> {
    let is_wind = |tile: Tile| tile.wind() != IVec2::ZERO;
    layer(map, is_wind, |cell| medium_of(cell, |cell| map.tile(cell), is_wind))
}

/// The water, soil or false wall that a cell is or lies in, among any tiles. Otherwise air.
pub fn fill_of(cell: Cell, tile_at: impl Fn(Cell) -> Tile) -> Tile {
    let (tile, fill) = (tile_at(cell), medium_of(cell, &tile_at, is_fill));
    // Soil is solid, so only what is dug for can lie in it.
    let can_hold = fill != Tile::Soil || tile.is_pickup() || matches!(tile, Tile::Soil | Tile::Switch);
    if can_hold { fill } else { Tile::Air }
}

fn is_fill(tile: Tile) -> bool {
    matches!(tile, Tile::Water | Tile::Soil | Tile::FalseWall)
}

fn layer(map: &Map, is_medium: impl Fn(Tile) -> bool, medium_at: impl Fn(Cell) -> Tile) -> Vec<Tile> {
    if !map.cells().any(|(_, tile)| is_medium(tile)) {
        return Vec::new();
    }
    map.cells().map(|(cell, _)| medium_at(cell)).collect()
}

fn medium_of(cell: Cell, tile_at: impl Fn(Cell) -> Tile, is_medium: impl Fn(Tile) -> bool) -> Tile {
    let is_thing = |tile: Tile| {
        !is_medium(tile) && !tile.is_solid() && !matches!(tile, Tile::Air | Tile::Water | Tile::FalseWall)
    };
    let beyond = |cell: Cell, way: IVec2| {
        let mut tiles = (1..=LONGEST_ROW).map(|step| tile_at(cell + way * step));
        tiles.find(|&tile| !is_thing(tile)).unwrap_or(Tile::Air)
    };
    let between = |one: Tile, other: Tile| {
        (is_medium(one) && (other == one || other.is_solid() && !is_medium(other))).then_some(one)
    };
    let around = |cell: Cell| {
        let [left, right, above] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y].map(|way| beyond(cell, way));
        let in_column = || {
            let is_enclosed = above == Tile::Water || above == beyond(cell, IVec2::Y);
            (is_medium(above) && is_enclosed).then_some(above)
        };
        between(left, right).or(between(right, left)).or_else(in_column)
    };
    match tile_at(cell) {
        tile if is_medium(tile) => tile,
        tile if is_thing(tile) => around(cell).unwrap_or(Tile::Air),
        _ => Tile::Air,
    }
}
