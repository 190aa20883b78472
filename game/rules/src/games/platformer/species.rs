//! The kinds of enemy.

use super::{Cell, Tile};
use crate::level::{Named, named_enum};

/// Spiders and fish in a row move as a wave: each is this many ticks behind one in the column to its left.
const WAVE_TICKS: u32 = 9;

named_enum! {
    /// A kind of enemy.
    #[expect(missing_docs, reason = "the declaration describes each")]
    pub enum Species {
        Walker = "hedgehog",
        Hopper = "toad",
        Flyer = "wasp",
        Toadstool = "toadstool",
        Dangler = "spider",
        Leaper = "fish",
        Swimmer = "pike",
        Swooper = "bat",
        Charger = "goat",
        Orbiter = "bird",
    }
}

impl Species {
    /// The kind of enemy that a tile stands for, if any.
    pub fn of(tile: Tile) -> Option<Self> {
        Self::ALL.iter().copied().find(|species| species.tile() == tile)
    }

    /// The tile that stands for it.
    pub fn tile(self) -> Tile {
        use Tile::*;
        [Walker, Hopper, Flyer, Toadstool, Dangler, Leaper, Swimmer, Swooper, Charger, Orbiter][self as usize]
    }

    /// Whether it needs a floor.
    pub fn is_on_foot(self) -> bool {
        matches!(self, Self::Walker | Self::Hopper | Self::Toadstool | Self::Charger)
    }

    /// Ticks by which one whose tile is in this cell is behind the others.
    pub(crate) fn wave_delay(self, cell: Cell) -> u32 {
        if matches!(self, Self::Dangler | Self::Leaper) { cell.x as u32 * WAVE_TICKS } else { 0 }
    }
}
