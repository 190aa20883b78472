//! Where an enemy is placed.

use glam::{IVec2, Vec2};

use crate::{
    games::platformer::{
        Cell, Map, Species, TILE, Tile, Tuning, cell_at,
        declaration::{DELAY, ENEMY_FACING, ENEMY_RANGE, ENEMY_SPECIES, ENEMY_SPEED, Facing},
    },
    level::Piece,
    time::ticks,
};

/// An enemy that is placed in the air settles on a floor up to this many rows beneath it.
pub const LONGEST_DROP: i32 = 8;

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
