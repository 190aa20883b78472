//! Checkpoints, and going on from one after a loss.

use glam::IVec2;

use super::{
    Cell, Event, Map, Platformer, Tile,
    declaration::{START_CARROTS, START_CHECKPOINT, START_KEYS},
};
use crate::Level;

/// A checkpoint counts from this many rows above it, so that no jump misses it.
const CATCH_ROWS: i32 = 4;

/// The checkpoint with this number, counted from 1.
pub(super) fn numbered(map: &Map, number: u32) -> Option<Cell> {
    map.checkpoints.get(number.checked_sub(1)? as usize).copied()
}

/// The checkpoints that a rabbit with its feet in a cell might pass, whichever doors are open.
pub(super) fn passable_from(feet: Cell, map: &Map) -> impl Iterator<Item = Cell> {
    // The middle of the body, which is what passes one, may be a row above the feet.
    let tops = [feet - IVec2::Y, feet].into_iter();
    tops.flat_map(|top| catch(top, map, |cell| map.is_floor(cell) && map.tile(cell) != Tile::Door))
}

/// The first checkpoint at or under a cell, with no floor between.
fn catch(from: Cell, map: &Map, is_floor: impl Fn(Cell) -> bool) -> Option<Cell> {
    let below = (0..=CATCH_ROWS).map(|rows| from + IVec2::Y * rows);
    below.take_while(|&cell| !is_floor(cell)).find(|&cell| map.tile(cell) == Tile::Checkpoint)
}

/// Notes a checkpoint that the rabbit is at or over.
pub(super) fn pass(Platformer { map, state, events, .. }: &mut Platformer) {
    if let Some(cell) = catch(state.rabbit.cell(), map, |cell| map.is_floor(cell))
        && state.checkpoint.replace(cell) != Some(cell)
    {
        events.push(Event::PassedCheckpoint(cell));
    }
}

/// See [`Platformer::level_from_checkpoint`].
pub(super) fn level_from_last(game: &Platformer, level: &Level) -> Option<Level> {
    let index = game.map.checkpoints.iter().position(|&cell| Some(cell) == game.state.checkpoint)?;
    let symbol = |cell: Cell| match game.map.tile(cell) {
        Tile::Carrot | Tile::Key | Tile::Door => game.tile(cell).symbol(),
        tile => tile.symbol(),
    };
    let row = |y: i32| (0..game.map.size.x).map(|x| symbol(Cell::new(x, y))).collect();
    let mut level = Level { grid: (0..game.map.size.y).map(row).collect(), ..level.clone() };
    let carried = [
        (START_CHECKPOINT, index as u32 + 1),
        (START_CARROTS, game.state.carrots),
        (START_KEYS, game.state.keys),
    ];
    for (setting, count) in carried {
        level.settings.set(&setting, count);
    }
    Some(level)
}
