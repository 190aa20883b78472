//! The kinds of enemy, and where one is placed.

use glam::{IVec2, Vec2};

use crate::{
    games::platformer::{
        Cell, Map, TILE, Tile, Tuning, cell_at,
        declaration::{DELAY, ENEMY_FACING, ENEMY_RANGE, ENEMY_SPECIES, ENEMY_SPEED, Facing},
    },
    level::{Named, Piece, named_enum},
    time::ticks,
};

/// An enemy that is placed in the air settles on a floor up to this many rows beneath it.
pub const LONGEST_DROP: i32 = 8;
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

    /// Those on foot turn at edges, and keep off whatever would not bear them.
    pub(super) fn can_enter(self, cell: Cell, map: &Map) -> bool {
        let (tile, below) = (map.tile(cell), cell + IVec2::Y);
        let is_safe = !matches!(tile, Tile::Spikes | Tile::Spring | Tile::Checkpoint | Tile::Start);
        let is_borne = map.is_floor(below)
            && !matches!(map.tile(below), Tile::Crumbling | Tile::RedBlock | Tile::BlueBlock);
        let is_at_home = match self {
            Self::Swimmer => map.fill(cell) == Tile::Water,
            _ => !self.is_on_foot() || is_safe && is_borne,
        };
        !tile.is_solid() && is_at_home
    }
}

/// One enemy as a level gives it, by a tile or by a piece.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub species: Species,
    pub cell: Cell,
    /// Pixels a second.
    pub speed: f32,
    /// Tiles that it strays.
    pub range: i32,
    pub facing: Facing,
    /// Ticks by which it is behind the others.
    pub delay: u32,
}

impl Placement {
    pub fn of_tile(cell: Cell, tile: Tile, tuning: &Tuning) -> Option<Self> {
        let species = Species::of(tile)?;
        Some(Self {
            species,
            cell,
            speed: tuning.enemy_speeds[species as usize],
            range: tuning.patrol_tiles,
            facing: Facing::Left,
            delay: species.wave_delay(cell),
        })
    }

    pub fn of_piece(piece: &Piece) -> Self {
        Self {
            species: piece.settings.get(&ENEMY_SPECIES),
            // A piece stands on its place.
            cell: cell_at(piece.at - Vec2::Y),
            speed: piece.settings.get(&ENEMY_SPEED) * TILE,
            range: piece.settings.get(&ENEMY_RANGE) as i32,
            facing: piece.settings.get(&ENEMY_FACING),
            delay: ticks(piece.settings.get(&DELAY)),
        }
    }

    /// Where it begins, if anywhere.
    pub fn home(self, map: &Map) -> Option<Cell> {
        let is_buried = map.tile(self.cell).is_solid() && self.species != Species::Orbiter;
        let mut below = (0..=LONGEST_DROP).map(|rows| self.cell + IVec2::Y * rows);
        below.find(|&cell| !is_buried && (!self.species.is_on_foot() || map.is_floor(cell + IVec2::Y)))
    }
}
