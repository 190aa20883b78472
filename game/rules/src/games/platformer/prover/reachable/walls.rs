//! What stops a flight and what bears it, as doors and gates come open.

use glam::IVec2;

use super::ReachableSet;
use crate::{
    games::platformer::{Cell, Platformer, Tile, area_of, rabbit::zones},
    geometry::Rect,
};

/// The walls as they may be for some flight. What may be either open or solid is both.
#[derive(Clone, Copy)]
pub struct Walls<'a> {
    pub game: &'a Platformer,
    /// It knows which doors may be open.
    pub reachable: &'a ReachableSet,
    /// The most boss rounds that may have been won.
    pub boss_hits: u32,
    pub is_swapped: bool,
}

impl Walls<'_> {
    pub fn is_open(self, cell: Cell) -> bool {
        let map = &self.game.map;
        match map.tile(cell) {
            Tile::Door => self.reachable.may_unlock(cell),
            Tile::Gate => map.is_gate_open(cell, self.boss_hits),
            block @ (Tile::RedBlock | Tile::BlueBlock) => {
                block.is_swapped_away(self.is_swapped) || self.is_both(cell)
            }
            _ => !map.is_wall(cell),
        }
    }

    pub fn bears(self, cell: Cell) -> bool {
        let map = &self.game.map;
        match map.tile(cell) {
            // One opens as a whole, so there is no standing inside it.
            tile @ (Tile::Door | Tile::Gate) => {
                self.game.tile(cell) == tile && map.tile(cell - IVec2::Y) != tile
            }
            block @ (Tile::RedBlock | Tile::BlueBlock) => {
                !block.is_swapped_away(self.is_swapped) || self.is_both(cell)
            }
            _ => map.is_floor(cell),
        }
    }

    pub fn is_shut_door(self, cell: Cell) -> bool {
        matches!(self.game.map.tile(cell), Tile::Door | Tile::Gate) && !self.is_open(cell)
    }

    /// The part of a cell that feet can be in, given that there must be room for the head.
    pub fn room(self, cell: Cell) -> Rect {
        let (area, above) = (area_of(cell), cell - IVec2::Y);
        let top = if self.is_open(above) { area.min.y } else { zones::touching(area_of(above)).max.y };
        Rect { min: area.min.with_y(top), ..area }
    }

    /// Whether a head that rises in a cell could clip the end of a ceiling.
    pub fn has_corner(self, cell: Cell) -> bool {
        let ends = |under: Cell, past: Cell| {
            self.game.map.may_be_solid(under - IVec2::Y) && self.is_open(past - IVec2::Y)
        };
        let beside = [cell - IVec2::X, cell + IVec2::X];
        beside.into_iter().any(|other| self.is_open(other) && (ends(cell, other) || ends(other, cell)))
    }

    /// Whether a block swaps by the clock, or lies by a switch and so can close around the rabbit.
    fn is_both(self, block: Cell) -> bool {
        let mut around = (-1..=1).flat_map(|y| (-1..=1).map(move |x| block + IVec2::new(x, y)));
        self.game.tuning.swap_ticks > 0 || around.any(|cell| self.game.map.tile(cell) == Tile::Switch)
    }
}
