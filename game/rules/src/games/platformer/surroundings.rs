//! What each cell lies in. A cell holds one tile, so a carrot under water is known by the water around it.

use glam::IVec2;

use super::{Cell, Map, Tile};

/// A longer row of things than this lies in nothing.
pub(super) const LONGEST_ROW: i32 = 24;

/// For each cell, row by row, the water, soil or false wall that it lies in. Empty if the map has none.
pub(super) fn fills(map: &Map) -> Vec<Tile> {
    let is_fill = |tile: Tile| matches!(tile, Tile::Water | Tile::Soil | Tile::FalseWall);
    // Soil is solid, so only what is dug for can lie in it.
    let can_hold = |fill: Tile, tile: Tile| fill != Tile::Soil || tile.is_pickup() || tile == Tile::Switch;
    layer(map, is_fill, can_hold)
}

/// The same for wind.
pub(super) fn winds(map: &Map) -> Vec<Tile> {
    layer(map, |tile| tile.wind() != IVec2::ZERO, |_, _| true)
}

fn layer(map: &Map, is_medium: impl Fn(Tile) -> bool, can_hold: impl Fn(Tile, Tile) -> bool) -> Vec<Tile> {
    if !map.cells().any(|(_, tile)| is_medium(tile)) {
        return Vec::new();
    }
    let is_thing = |tile: Tile| {
        !is_medium(tile) && !tile.is_solid() && !matches!(tile, Tile::Air | Tile::Water | Tile::FalseWall)
    };
    let beyond = |cell: Cell, way: IVec2| {
        let mut tiles = (1..=LONGEST_ROW).map(|step| map.tile(cell + way * step));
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
    let medium_of = |(cell, tile): (Cell, Tile)| match tile {
        _ if is_medium(tile) => tile,
        _ if is_thing(tile) => around(cell).filter(|&medium| can_hold(medium, tile)).unwrap_or(Tile::Air),
        _ => Tile::Air,
    };
    map.cells().map(medium_of).collect()
}
