//! Carrots, spare hearts and keys, and the doors that keys open.

use super::{Cell, Event, Platformer, Rabbit, Tile, cells::SIDES, cells_under};

/// A door opens this many pixels ahead of the rabbit, so that it need not break its stride.
pub(super) const KEY_REACH: f32 = 16.0;

/// Picks up what the rabbit touches. A spare heart stays where it is while there is no room for it.
pub(super) fn take(game: &mut Platformer) {
    for cell in cells_under(game.state.rabbit.body()) {
        let (tile, state) = (game.tile(cell), &mut game.state);
        match tile {
            Tile::Carrot => state.carrots += 1,
            Tile::GoldenCarrot => state.golden_carrots += 1,
            Tile::Key => state.keys += 1,
            Tile::Heart if (1..game.tuning.most_hearts).contains(&state.rabbit.hearts) => {
                state.rabbit.hearts += 1
            }
            _ => continue,
        }
        state.taken.insert(cell);
        game.events.push(Event::Took(tile, cell));
    }
}

/// Spends a key on a door within reach. Door cells that touch are one door.
pub(super) fn unlock(game: &mut Platformer) {
    if game.state.keys == 0 {
        return;
    }
    let Some(first) = door_in_reach(game, game.state.rabbit) else { return };
    game.state.keys -= 1;
    let mut cells: Vec<Cell> = vec![first];
    while let Some(cell) = cells.pop() {
        if game.tile(cell) == Tile::Door {
            game.state.taken.insert(cell);
            game.events.push(Event::Unlocked(cell));
            cells.extend(SIDES.map(|side| cell + side));
        }
    }
}

pub(super) fn door_in_reach(game: &Platformer, rabbit: Rabbit) -> Option<Cell> {
    cells_under(rabbit.body().grown(KEY_REACH)).find(|&cell| game.tile(cell) == Tile::Door)
}
