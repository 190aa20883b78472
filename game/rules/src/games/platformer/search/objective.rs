//! What the rabbit can set out to do.

use crate::games::platformer::{Cell, Map, Platformer, Tile};

/// Of each kind of detour, only this many of the nearest are thought of.
const MOST_DETOURS: usize = 12;

/// Where an objective leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To any goal.
    Goal,
    /// To whatever is in a cell.
    Cell(Cell),
}

impl Destination {
    pub fn cells(self, map: &Map) -> impl Iterator<Item = Cell> + use<'_> {
        let (goals, cell) = match self {
            Self::Goal => (&map.goals[..], None),
            Self::Cell(cell) => (&[][..], Some(cell)),
        };
        goals.iter().copied().chain(cell)
    }
}

/// One part of a run. No door opens before it is over, so the walls stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objective {
    pub end: Destination,
    /// Whether it heads through doors, and is over at the first that it opens.
    pub unlocks: bool,
}

impl Objective {
    /// By a way that is open.
    pub fn to(end: Destination) -> Self {
        Self { end, unlocks: false }
    }

    /// Whether it was for a key that has since been picked up.
    pub fn is_complete(self, game: &Platformer) -> bool {
        matches!(self.end, Destination::Cell(cell) if game.map.tile(cell) == Tile::Key && game.tile(cell) == Tile::Air)
    }

    /// Those that might bring `end` nearer, the likeliest first: going there, opening the next door on the
    /// way, fetching a key, and opening some other door.
    pub fn toward(end: Destination, game: &Platformer) -> Vec<Self> {
        let (map, mut objectives) = (&game.map, vec![Self::to(end)]);
        let is_door = |cell: Cell| game.tile(cell) == Tile::Door;
        let doors = nearest(map.doors.iter().copied().filter(|&cell| is_door(cell)), game);
        let unlockable = if game.state.keys > 0 { &doors[..] } else { &[] };
        if !unlockable.is_empty() {
            objectives.push(Self { end, unlocks: true });
        }
        if !doors.is_empty() {
            let keys = nearest(map.keys.iter().copied().filter(|&cell| game.tile(cell) == Tile::Key), game);
            objectives.extend(keys.into_iter().map(|key| Self::to(Destination::Cell(key))));
        }
        objectives
            .extend(unlockable.iter().map(|&door| Self { end: Destination::Cell(door), unlocks: true }));
        objectives
    }
}

fn nearest(cells: impl Iterator<Item = Cell>, game: &Platformer) -> Vec<Cell> {
    let here = game.state.rabbit.cell();
    let rank = |cell: &Cell| (cell.distance_squared(here), cell.to_array());
    let mut cells: Vec<Cell> = cells.collect();
    if cells.len() > MOST_DETOURS {
        cells.select_nth_unstable_by_key(MOST_DETOURS, rank);
        cells.truncate(MOST_DETOURS);
    }
    cells.sort_unstable_by_key(rank);
    cells
}
