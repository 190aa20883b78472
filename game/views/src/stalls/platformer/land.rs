//! The cells that are drawn: those of a run, or those of a level in the editor.

use std::hash::BuildHasher;

use fairground_rules::games::platformer::{Cell, Map, Tile};
use fairground_ui::draw::Sprite;
use fnv::FnvBuildHasher;
use glam::{IVec2, Vec2};

/// What a mass of cells looks made of, in the order in which they are drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Substance {
    Soil,
    Ice,
    Earth,
}

pub(super) trait Land {
    fn tile(&self, cell: Cell) -> Tile;
    /// The water, soil or false wall that a cell is or lies in. Otherwise air.
    fn medium(&self, cell: Cell) -> Tile;
    fn wind(&self, cell: Cell) -> IVec2;
    fn rows(&self) -> i32;

    /// The bottom row goes on downward, so that it has no lower edge.
    fn substance(&self, cell: Cell) -> Option<Substance> {
        let cell = cell.with_y(cell.y.min(self.rows() - 1));
        match self.tile(cell) {
            Tile::Air => None,
            Tile::Ground | Tile::Moss => Some(Substance::Earth),
            Tile::Ice => Some(Substance::Ice),
            _ => match self.medium(cell) {
                Tile::FalseWall => Some(Substance::Earth),
                Tile::Soil => Some(Substance::Soil),
                _ => None,
            },
        }
    }
}

impl Land for Map {
    fn tile(&self, cell: Cell) -> Tile {
        Map::tile(self, cell)
    }

    fn medium(&self, cell: Cell) -> Tile {
        self.fill(cell)
    }

    fn wind(&self, cell: Cell) -> IVec2 {
        Map::wind(self, cell)
    }

    fn rows(&self) -> i32 {
        self.size.y
    }
}

/// For about one cell in `one_in`, always the same ones: a sprite, and two numbers from -1 to 1.
pub(super) fn pick(sprites: &[Sprite], cell: Cell, one_in: u8) -> Option<(Sprite, Vec2)> {
    let hasher = FnvBuildHasher::default();
    // Hashed twice, because one round leaves neighbouring cells alike.
    let [_, _, chance, which, x, y, ..] = hasher.hash_one(hasher.hash_one(cell.to_array())).to_le_bytes();
    let jitter = Vec2::new(x.into(), y.into()) / 127.5 - 1.0;
    (chance % one_in == 0 && !sprites.is_empty())
        .then(|| (sprites[usize::from(which) % sprites.len()], jitter))
}
