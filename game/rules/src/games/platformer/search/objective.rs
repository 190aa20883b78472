//! What the rabbit can set out to do.

use glam::IVec2;

use crate::{
    Snapshot, Status,
    games::platformer::{Cell, Map, Platformer, Tile, cell_at, checkpoints},
};

/// Of each kind of detour, only this many of the nearest are thought of.
const MOST_DETOURS: usize = 12;

/// Where an objective leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// To any goal.
    Goal,
    /// To whatever is in a cell.
    Cell(Cell),
    /// To a key or a checkpoint, with no need of a footing afterwards.
    BeforeLoss(Cell),
    /// Onto the boss of this round, while it rests.
    Boss(u32),
}

impl Destination {
    pub fn cells(self, map: &Map) -> impl Iterator<Item = Cell> + use<'_> {
        let (goals, cell) = match self {
            Self::Goal => (&map.goals[..], None),
            Self::Cell(cell) | Self::BeforeLoss(cell) => (&[][..], Some(cell)),
            Self::Boss(round) => (&[][..], map.boss(round).map(|boss| cell_at(boss.home) - IVec2::Y)),
        };
        let checkpoint = cell.filter(|_| matches!(self, Self::BeforeLoss(_)));
        let above = checkpoint.into_iter().flat_map(|cell| checkpoints::passed_from_above(cell, map));
        goals.iter().copied().chain(cell).chain(above)
    }

    /// Whether the run or the round is won, or what was in the cell has been picked up or unlocked.
    pub fn is_reached(self, game: &Platformer) -> bool {
        match self {
            Self::Goal => game.state.status == Status::Won,
            Self::Cell(cell) => game.state.taken.contains(cell),
            Self::BeforeLoss(cell) => game.state.taken.contains(cell) || game.state.checkpoint == Some(cell),
            Self::Boss(round) => game.state.rabbit.boss_hits > round,
        }
    }
}

/// One part of a run. No door opens before it is over, so the walls stay as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objective {
    pub end: Destination,
    /// Whether it heads through doors and gates, and is over at the first door that it opens.
    pub unlocks: bool,
}

impl Objective {
    /// By a way that is open.
    pub fn to(end: Destination) -> Self {
        Self { end, unlocks: false }
    }

    /// Equal for moments at which the same keys, doors and bosses have gone.
    pub fn progress_hash(game: &Platformer) -> u64 {
        let is_gone = |cell: &&Cell| game.state.taken.contains(**cell);
        let gone: Vec<&Cell> = game.map.keys.iter().chain(&game.map.doors).filter(is_gone).collect();
        Snapshot::of(&(gone, game.state.rabbit.boss_hits)).hash()
    }

    /// Those that might bring `end` nearer, the likeliest first: going there, beating a boss, opening the next
    /// door on the way, fetching a key, and opening some other door.
    pub fn toward(end: Destination, game: &Platformer) -> Vec<Self> {
        let detours = Self::keys_and_doors(game);
        let through_doors =
            detours.iter().any(|detour| detour.unlocks).then_some(Self { end, unlocks: true });
        let boss = game.boss().map(|_| Self::to(Destination::Boss(game.state.rabbit.boss_hits)));
        [Self::to(end)].into_iter().chain(boss).chain(through_doors).chain(detours).collect()
    }

    /// Fetching each of the nearest keys while a door is shut, and opening each of the nearest doors with a key in hand.
    pub fn keys_and_doors(game: &Platformer) -> Vec<Self> {
        let left = |cells: &[Cell], tile: Tile| {
            nearest(cells.iter().copied().filter(|&cell| game.tile(cell) == tile), game)
        };
        let doors = left(&game.map.doors, Tile::Door);
        let keys = left(if doors.is_empty() { &[] } else { &game.map.keys }, Tile::Key);
        let doors = doors.into_iter().filter(|_| game.state.keys > 0);
        let doors = doors.map(|door| Self { end: Destination::Cell(door), unlocks: true });
        keys.into_iter().map(|key| Self::to(Destination::Cell(key))).chain(doors).collect()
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
