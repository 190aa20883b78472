//! The level as a run uses it: tiles by cell, and everything that moves, indexed by where it can be.

use glam::{IVec2, Vec2};

use super::{Cell, Enemy, Patrol, Platform, TILE, Tuning, declaration::MapPiece, platforms};
use crate::{
    Level,
    geometry::{Rect, spatial::Index},
    level::{Named, route::Route},
};

/// What a cell holds. Each is numbered by its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
#[expect(missing_docs, reason = "the declaration describes each")]
pub enum Tile {
    Air = b'.',
    Ground = b'#',
    Plank = b'=',
    Crumbling = b'F',
    Spikes = b'^',
    Carrot = b'c',
    Walker = b'e',
    Start = b'S',
    Goal = b'G',
    Hopper = b'h',
    Flyer = b'w',
    Toadstool = b'm',
    Spring = b'*',
    Ladder = b'H',
    Key = b'k',
    Door = b'D',
    Heart = b'+',
    Checkpoint = b'!',
}

impl Tile {
    const ALL: [Self; 18] = {
        use Tile::*;
        [
            Air, Ground, Plank, Crumbling, Spikes, Carrot, Walker, Start, Goal, Hopper, Flyer, Toadstool,
            Spring, Ladder, Key, Door, Heart, Checkpoint,
        ]
    };

    /// Its character in a level's grid.
    pub const fn symbol(self) -> char {
        self as u8 as char
    }

    /// Whether it blocks from every side.
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Ground | Self::Door)
    }

    /// The tile that a character stands for. Any other is air.
    pub fn of(symbol: char) -> Self {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol).unwrap_or(Self::Air)
    }

    fn can_go(self) -> bool {
        matches!(self, Self::Crumbling | Self::Carrot | Self::Key | Self::Door | Self::Heart)
    }
}

/// Something that moves on a fixed schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mover {
    /// An enemy.
    Enemy(Enemy),
    /// The moving platform with this index.
    Platform(u32),
}

/// All of a level that never changes.
pub struct Map {
    /// Columns and rows.
    pub size: IVec2,
    /// The patrol of each [`Enemy`].
    pub patrols: Vec<Patrol>,
    /// The route of each moving platform.
    pub routes: Vec<Route>,
    pub(super) platform_widths: Vec<f32>,
    pub(super) start: Cell,
    /// From left to right, and downward within a column.
    pub(super) checkpoints: Vec<Cell>,
    pub(super) goals: Vec<Cell>,
    pub(super) keys: Vec<Cell>,
    /// The bottom left cell of each door, or of each of its steps.
    pub(super) doors: Vec<Cell>,
    pub(super) spare_hearts: Vec<Cell>,
    pub(super) carrots: u32,
    tiles: Vec<Tile>,
    enemy_index: Index<Enemy>,
    platform_index: Index<u32>,
}

impl Map {
    pub(super) fn new(level: &Level, tuning: &Tuning) -> Self {
        let tiles: Vec<Tile> = level.cells().map(|(.., symbol)| Tile::of(symbol)).collect();
        let pieces = level.pieces.iter().filter(|piece| match MapPiece::named(&piece.kind) {
            Some(MapPiece::Platform) => true,
            Some(MapPiece::Sign) | None => false,
        });
        let (routes, platform_widths): (Vec<Route>, Vec<f32>) = pieces.map(platforms::of).unzip();
        let platform_index = routes.iter().zip(&platform_widths).map(platforms::extent).zip(0..).collect();
        let mut map = Self {
            size: IVec2::new((tiles.len() / level.grid.len()) as i32, level.grid.len() as i32),
            patrols: Vec::new(),
            routes,
            platform_widths,
            start: Cell::ZERO,
            checkpoints: Vec::new(),
            goals: Vec::new(),
            keys: Vec::new(),
            doors: Vec::new(),
            spare_hearts: Vec::new(),
            carrots: tiles.iter().filter(|&&tile| tile == Tile::Carrot).count() as u32,
            tiles,
            enemy_index: std::iter::empty().collect(),
            platform_index,
        };
        let start = map.find(Tile::Start).next();
        map.start = start.unwrap_or_default();
        map.checkpoints = map.find(Tile::Checkpoint).collect();
        map.checkpoints.sort_unstable_by_key(Cell::to_array);
        [map.goals, map.keys, map.spare_hearts] =
            [Tile::Goal, Tile::Key, Tile::Heart].map(|tile| map.find(tile).collect());
        let is_corner =
            |&cell: &Cell| [IVec2::Y, IVec2::NEG_X].iter().all(|side| map.tile(cell + side) != Tile::Door);
        map.doors = map.find(Tile::Door).filter(is_corner).collect();
        map.patrols = map.cells().filter_map(|(cell, _)| Patrol::from(cell, &map, tuning)).collect();
        map.enemy_index = map.patrols.iter().map(Patrol::extent).zip((0..).map(Enemy)).collect();
        map
    }

    /// The pixels that the grid covers.
    pub fn area(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.size.as_vec2() * TILE }
    }

    /// What a cell held at the start. The sides are walls, and ground in the top row goes on upward.
    pub fn tile(&self, cell: Cell) -> Tile {
        if !(0..self.size.x).contains(&cell.x) {
            return Tile::Ground;
        }
        let tile = self.tiles.get((cell.y.max(0) * self.size.x + cell.x) as usize).copied();
        tile.filter(|&tile| cell.y >= 0 || tile == Tile::Ground).unwrap_or(Tile::Air)
    }

    /// Whether something can stand on top of a cell, for a while at least.
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        match self.tile(cell) {
            Tile::Ladder => self.tile(cell - IVec2::Y) != Tile::Ladder,
            tile => tile.is_solid() || matches!(tile, Tile::Plank | Tile::Crumbling),
        }
    }

    /// Calls `visit` with everything that ever comes into `area`, in no promised order.
    pub(crate) fn visit_movers_near(&self, area: Rect, mut visit: impl FnMut(Mover)) {
        self.enemy_index.visit_near(area, |_, &enemy| visit(Mover::Enemy(enemy)));
        self.visit_platforms_near(area, |index| visit(Mover::Platform(index)));
    }

    /// The moving platform with this index, as it is after `tick` ticks.
    pub fn platform(&self, index: u32, tick: u32) -> Platform {
        Platform::on(&self.routes[index as usize], self.platform_widths[index as usize], tick)
    }

    pub(super) fn visit_platforms_near(&self, area: Rect, mut visit: impl FnMut(u32)) {
        self.platform_index.visit_near(area, |_, &index| visit(index));
    }

    pub(super) fn tile_unless(&self, cell: Cell, is_gone: impl Fn(Cell) -> bool) -> Tile {
        let tile = self.tile(cell);
        if tile.can_go() && is_gone(cell) { Tile::Air } else { tile }
    }

    /// Every cell, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let cells =
            (0..self.size.y).flat_map(|row| (0..self.size.x).map(move |column| Cell::new(column, row)));
        cells.zip(self.tiles.iter().copied())
    }

    pub(super) fn find(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.cells().filter_map(move |(cell, tile)| (tile == wanted).then_some(cell))
    }
}

/// The world at one tick, real or imagined: all that a [`Rabbit`](super::Rabbit) needs in order to move.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    /// The level.
    pub map: &'a Map,
    /// Its settings.
    pub tuning: &'a Tuning,
    /// The tick that is being played, counted from 1.
    pub tick: u32,
    /// Whether a door has been opened, or a platform has fallen.
    pub is_gone: &'a dyn Fn(Cell) -> bool,
}

impl Terrain<'_> {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.map.tile_unless(cell, self.is_gone)
    }
}
