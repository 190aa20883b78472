//! What an editor needs to know of enemies: the piece that stands for a tile, and how far one strays.

use glam::{IVec2, Vec2};

use super::{Species, enemies::Placement};
use crate::{
    Level, TICKS_PER_SECOND,
    games::platformer::{
        Cell, TILE, Tile, area_of,
        declaration::{DELAY, ENEMY, ENEMY_RANGE, ENEMY_SPECIES, ENEMY_SPEED, PATROL_TILES, SPECIES_SPEEDS},
        floor_of,
        surroundings::LONGEST_ROW,
    },
    geometry::in_bounds,
    level::{Piece, Value},
};

/// The piece that moves as an enemy's tile does, and the air, water or wind that the tile was in.
pub fn piece_for_tile(level: &Level, symbol: char, cell: Cell) -> Option<(Piece, char)> {
    let species = Species::of(Tile::of(symbol))?;
    let mut piece = Piece { kind: ENEMY.name.to_owned(), at: floor_of(cell), ..Piece::default() };
    piece.settings.set(&ENEMY_SPECIES, species);
    let delay = f64::from(species.wave_delay(cell)) / f64::from(TICKS_PER_SECOND);
    for (setting, value) in [
        (ENEMY_SPEED.untyped(), level.settings.get(&SPECIES_SPEEDS[species as usize].untyped())),
        (ENEMY_RANGE.untyped(), level.settings.get(&PATROL_TILES.untyped())),
        (DELAY.untyped(), Value::Number(DELAY.nearest_allowed(delay))),
    ] {
        piece.settings.replace(setting.name, Some(value).filter(|value| *value != setting.default_value()));
    }
    Some((piece, medium_at(level, cell).symbol()))
}

/// The ends of an enemy's patrol, if no wall or edge turns it sooner.
pub fn range_of(piece: &Piece) -> Option<[Vec2; 2]> {
    let Placement { species, cell, range, .. } = (piece.kind == ENEMY.name).then(|| {
        Placement::of_piece(&Piece {
            at: in_bounds(piece.at),
            settings: piece.settings.allowed(ENEMY.settings),
            ..Piece::default()
        })
    })?;
    let ways = match species {
        Species::Dangler => [Vec2::ZERO, Vec2::Y],
        Species::Leaper => [Vec2::ZERO, Vec2::NEG_Y],
        Species::Orbiter => [Vec2::NEG_X / 2.0, Vec2::X / 2.0],
        _ => [Vec2::NEG_X, Vec2::X],
    };
    Some(ways.map(|way| area_of(cell).center() + way * range as f32 * TILE))
}

/// What is on both sides of a row of enemies, or on its one open side, or else above it.
fn medium_at(level: &Level, cell: Cell) -> Tile {
    let tile = |cell: Cell| {
        let row = level.grid.get(usize::try_from(cell.y).ok()?)?;
        row.chars().nth(usize::try_from(cell.x).ok()?).map(Tile::of)
    };
    let is_medium =
        |tile: &Tile| matches!(tile, Tile::Air | Tile::Water | Tile::FalseWall) || tile.wind() != IVec2::ZERO;
    let beyond = |way: IVec2| {
        let mut tiles = (1..=LONGEST_ROW).map_while(|step| tile(cell + way * step));
        tiles.find(|tile| is_medium(tile) || tile.is_solid()).filter(is_medium)
    };
    match [IVec2::NEG_X, IVec2::X].map(beyond) {
        [Some(left), Some(right)] if left != right => Tile::Air,
        [left, right] => left.or(right).or_else(|| beyond(IVec2::NEG_Y)).unwrap_or(Tile::Air),
    }
}
