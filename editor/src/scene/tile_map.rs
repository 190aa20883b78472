//! A grid as a tile map, and back. An empty cell has no tile.

use fairground_rules::{level::Declaration, limits};
use fyrox::{
    core::algebra::Vector2,
    scene::tilemap::{TileDefinitionHandle, TileMap, Tiles},
};
use glam::IVec2;

const TILES_ACROSS: usize = 6;
/// The tile that a view of the brush is centred on.
pub const MIDDLE_TILE: usize = TILES_ACROSS + TILES_ACROSS / 2;

/// A symbol that is no tile of its game is spelled out in the handle itself, on this page or a later one,
/// so that it survives. The engine draws such a tile pink.
const FIRST_UNKNOWN_PAGE: i16 = 1;
const COORDINATE_BITS: u32 = 15;

/// What is painted on a tile map.
pub(super) struct MapGrid {
    pub rows: Vec<String>,
    /// The top left cell, which is not (0, 0) once the grid has grown up or to the left.
    pub corner: IVec2,
    /// Tiles so far off that no grid could reach them.
    pub too_far: usize,
}

/// Where a game's tile of this number lies in the tile set and in the brush.
pub fn slot(tile: usize) -> Vector2<i32> {
    flipped(IVec2::new((tile % TILES_ACROSS) as i32, (tile / TILES_ACROSS) as i32))
}

/// A map counts rows upward from -1, where a grid counts them downward from 0.
fn flipped(cell: IVec2) -> Vector2<i32> {
    Vector2::new(cell.x, -1 - cell.y)
}

pub(super) fn handle(game: &Declaration, symbol: char) -> TileDefinitionHandle {
    match game.tiles.iter().position(|tile| tile.symbol == symbol).map(slot) {
        Some(slot) => TileDefinitionHandle::new(0, 0, slot.x as i16, slot.y as i16),
        None => {
            let (high, low) = (symbol as u32 >> COORDINATE_BITS, symbol as i16 & i16::MAX);
            TileDefinitionHandle::new(FIRST_UNKNOWN_PAGE + high as i16, 0, low, 0)
        }
    }
}

fn symbol(game: &Declaration, handle: TileDefinitionHandle) -> char {
    let symbol = match u32::try_from(handle.page().x - i32::from(FIRST_UNKNOWN_PAGE)) {
        Ok(high) => char::from_u32(high << COORDINATE_BITS | handle.tile().x as u32),
        Err(_) => (0..game.tiles.len())
            .find(|&tile| slot(tile) == handle.tile())
            .map(|tile| game.tiles[tile].symbol),
    };
    symbol.unwrap_or(char::REPLACEMENT_CHARACTER)
}

fn empty_symbol(game: &Declaration) -> char {
    game.tiles.first().map_or('.', |tile| tile.symbol)
}

pub(super) fn tiles(game: &Declaration, cells: impl Iterator<Item = (usize, usize, char)>) -> Tiles {
    let mut tiles = Tiles::default();
    for (column, row, symbol) in cells.filter(|cell| cell.2 != empty_symbol(game)) {
        tiles.insert(flipped(IVec2::new(column as i32, row as i32)), handle(game, symbol));
    }
    tiles
}

/// Rows keep their lengths while every tile is within them. Otherwise the grid grows to a rectangle that
/// takes in all its tiles.
pub(super) fn read_grid(game: &Declaration, map: &TileMap, row_lengths: &[usize]) -> MapGrid {
    let mut cells: Vec<(IVec2, char)> = Vec::new();
    if let Some(tiles) = map.tiles() {
        let mut tiles = tiles.data_ref();
        // The engine stops listing tiles, and drawing them, at a chunk that has been emptied.
        tiles.shrink_to_fit();
        cells.extend(tiles.iter().map(|(at, tile)| (IVec2::new(at.x, -1 - at.y), symbol(game, tile))));
    }
    let is_within =
        |cell: IVec2| row_lengths.get(cell.y as usize).is_some_and(|&length| (cell.x as usize) < length);
    let is_too_far = |cell: IVec2| !is_within(cell) && cell.abs().max_element() as usize >= limits::GRID_SIDE;
    let too_far = cells.extract_if(.., |cell| is_too_far(cell.0)).count();

    let corner = cells.iter().fold(IVec2::ZERO, |corner, cell| corner.min(cell.0));
    let mut rows: Vec<Vec<char>> = if cells.iter().all(|cell| is_within(cell.0)) {
        row_lengths.iter().map(|&length| vec![empty_symbol(game); length]).collect()
    } else {
        let given =
            IVec2::new(row_lengths.iter().max().map_or(0, |&most| most as i32), row_lengths.len() as i32);
        let size = cells.iter().fold(given, |end, cell| end.max(cell.0 + 1)) - corner;
        vec![vec![empty_symbol(game); size.x as usize]; size.y as usize]
    };
    for (cell, symbol) in cells {
        rows[(cell.y - corner.y) as usize][(cell.x - corner.x) as usize] = symbol;
    }
    MapGrid { rows: rows.into_iter().map(String::from_iter).collect(), corner, too_far }
}
