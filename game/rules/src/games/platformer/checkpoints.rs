//! Checkpoints, and going on from one after a loss.

use glam::IVec2;

use super::{
    Cell, Event, Map, Platformer, Split, Tile,
    declaration::{
        MOST_START_TICKS, START_BOSS_HITS, START_CARROTS, START_CHECKPOINT, START_GOLDEN_CARROTS, START_KEYS,
        START_SWAPPED, START_TICKS,
    },
};
use crate::Level;

/// A checkpoint counts from this many rows above it, so that no jump misses it.
const CATCH_ROWS: i32 = 4;

/// The checkpoints that a rabbit with its feet in a cell might pass, whichever doors are open.
pub(super) fn passable_from(feet: Cell, map: &Map) -> impl Iterator<Item = Cell> {
    // The middle of the body, which is what passes one, may be a row above the feet.
    let tops = [feet - IVec2::Y, feet].into_iter();
    tops.flat_map(|top| catch(top, map, |cell| map.is_floor(cell) && map.tile(cell) != Tile::Door))
}

/// The cells over a checkpoint from which it is passed.
pub(super) fn passed_from_above(checkpoint: Cell, map: &Map) -> impl Iterator<Item = Cell> {
    let above = (1..=CATCH_ROWS).map(move |rows| checkpoint - IVec2::Y * rows);
    above.filter(move |&cell| passed_from(cell, map) == Some(checkpoint))
}

/// The checkpoint that a rabbit passes with its middle in a cell.
pub(super) fn passed_from(middle: Cell, map: &Map) -> Option<Cell> {
    catch(middle, map, |cell| map.is_floor(cell))
}

/// The first checkpoint at or under a cell, with no floor between.
fn catch(from: Cell, map: &Map, is_floor: impl Fn(Cell) -> bool) -> Option<Cell> {
    let below = (0..=CATCH_ROWS).map(|rows| from + IVec2::Y * rows);
    below.take_while(|&cell| !is_floor(cell)).find(|&cell| map.tile(cell) == Tile::Checkpoint)
}

/// Notes a checkpoint that the rabbit is at or over.
pub(super) fn pass(Platformer { map, tuning, state, events }: &mut Platformer) {
    let Some(cell) = passed_from(state.rabbit.cell(), map) else { return };
    state.was_swapped = state.rabbit.is_swapped;
    if state.checkpoint.replace(cell) != Some(cell) {
        events.push(Event::PassedCheckpoint(cell));
        if state.splits.iter().all(|split| split.checkpoint != cell) {
            state.splits.push(Split { checkpoint: cell, ticks: tuning.start_ticks + state.tick });
        }
    }
}

/// See [`Platformer::level_from_checkpoint`].
pub(super) fn level_from_last(game: &Platformer, level: &Level) -> Option<Level> {
    let index = game.map.checkpoints.iter().position(|&cell| Some(cell) == game.state.checkpoint)?;
    let symbol = |cell: Cell| match game.map.tile(cell) {
        Tile::Carrot | Tile::GoldenCarrot | Tile::Key | Tile::Door if game.tile(cell) == Tile::Air => {
            what_surrounds(cell, &game.map).symbol()
        }
        tile => tile.symbol(),
    };
    let row = |y: i32| (0..game.map.size.x).map(|x| symbol(Cell::new(x, y))).collect();
    let mut level = Level { grid: (0..game.map.size.y).map(row).collect(), ..level.clone() };
    let carried = [
        (START_CHECKPOINT, index as u32 + 1),
        (START_CARROTS, game.state.carrots),
        (START_KEYS, game.state.keys),
        (START_GOLDEN_CARROTS, game.state.golden_carrots),
        (START_BOSS_HITS, game.state.rabbit.boss_hits),
        (START_TICKS, game.tally().ticks.min(MOST_START_TICKS)),
    ];
    for (setting, count) in carried {
        level.settings.set(&setting, count);
    }
    level.settings.set(&START_SWAPPED, game.state.was_swapped);
    Some(level)
}

/// The tile that closes the hole where something has been taken.
fn what_surrounds(cell: Cell, map: &Map) -> Tile {
    let wind = [Tile::WindLeft, Tile::WindRight, Tile::Updraft]
        .into_iter()
        .find(|tile| tile.wind() == map.wind(cell));
    wind.unwrap_or(map.fill(cell))
}
