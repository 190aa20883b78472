//! Between pixels and the cells of the grid.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::geometry::Rect;

/// The side of a cell, in pixels.
pub const TILE: f32 = 48.0;
/// Bodies stand on whole multiples of this many pixels. An `f32` holds those exactly across the largest
/// map, so a body is never a rounding error inside a wall, and a jump is the same everywhere.
pub(super) const GRAIN: f32 = 1.0 / 64.0;

/// A column and a row.
pub type Cell = IVec2;

/// The steps to the four cells that share a side with one.
pub(super) const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// Cut down to whole grains.
pub(super) fn snapped(pixels: Vec2) -> Vec2 {
    (pixels / GRAIN).as_ivec2().as_vec2() * GRAIN
}

/// The column or row that a coordinate is in.
pub(super) fn line_at(coordinate: f32) -> i32 {
    ((coordinate / GRAIN) as i32).div_euclid((TILE / GRAIN) as i32)
}

/// The cell that a point is in.
pub fn cell_at(point: Vec2) -> Cell {
    Cell::new(line_at(point.x), line_at(point.y))
}

/// The pixels of a cell.
pub fn area_of(cell: Cell) -> Rect {
    Rect { min: cell.as_vec2() * TILE, max: (cell + 1).as_vec2() * TILE }
}

/// The middle of a cell's bottom edge, where things stand.
pub fn floor_of(cell: Cell) -> Vec2 {
    (cell.as_vec2() + Vec2::new(0.5, 1.0)) * TILE
}

/// The cells that share any of `area`, row by row.
pub fn cells_under(area: Rect) -> impl Iterator<Item = Cell> + Clone {
    let (first, end) = (cell_at(area.min), cell_at(area.max - GRAIN) + 1);
    (first.y..end.y).flat_map(move |row| (first.x..end.x).map(move |column| Cell::new(column, row)))
}

/// A set of cells, with one word for each block of 8×8 that has any, which keeps snapshots short.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct CellSet(BTreeMap<[i32; 2], u64>);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        let (block, bit) = Self::locate(cell);
        self.0.get(&block).is_some_and(|word| word & bit != 0)
    }

    pub fn insert(&mut self, cell: Cell) {
        let (block, bit) = Self::locate(cell);
        *self.0.entry(block).or_default() |= bit;
    }

    fn locate(cell: Cell) -> ([i32; 2], u64) {
        ([cell.x >> 3, cell.y >> 3], 1 << ((cell.y & 7) * 8 + (cell.x & 7)))
    }
}
