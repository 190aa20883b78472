//! The level as a run uses it: tiles by cell, and everything that moves, indexed by where it can be.

use glam::{IVec2, Vec2};

use super::{
    Boss, Cannon, Cell, Chaser, Device, Enemy, Patrol, Platform, Rope, TILE, Tile, Tuning, ZipLine,
    cells_under, declaration::MapPiece, enemies::Placement, platforms, surroundings,
};
use crate::{
    Level,
    geometry::{
        Rect,
        spatial::{Capsule, Index},
    },
    level::{Named, Piece, route::Route},
};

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
    /// Its ropes.
    pub ropes: Vec<Rope>,
    /// Its zip lines.
    pub zip_lines: Vec<ZipLine>,
    /// Its cannons.
    pub cannons: Vec<Cannon>,
    /// Its chasers.
    pub chasers: Vec<Chaser>,
    /// Its boss rounds, from left to right.
    pub bosses: Vec<Boss>,
    /// Whether the rabbit can only run, jump, climb, bounce and ride platforms, among walls that only keys open.
    pub(super) has_only_basic_moves: bool,
    pub(super) golden_carrots: Vec<Cell>,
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
    fills: Vec<Tile>,
    winds: Vec<Tile>,
    device_index: Index<Device>,
    enemy_index: Index<Enemy>,
    platform_index: Index<u32>,
}

impl Map {
    pub(super) fn new(level: &Level, tuning: &Tuning) -> Self {
        let tiles: Vec<Tile> = level.cells().map(|(.., symbol)| Tile::of(symbol)).collect();
        let pieces = |kind: MapPiece| level.pieces.iter().filter(move |piece| piece.kind == kind.name());
        let (routes, platform_widths): (Vec<Route>, Vec<f32>) =
            pieces(MapPiece::Platform).map(platforms::of).unzip();
        let platform_index = routes.iter().zip(&platform_widths).map(platforms::extent).zip(0..).collect();
        let mut map = Self {
            size: IVec2::new((tiles.len() / level.grid.len()) as i32, level.grid.len() as i32),
            patrols: Vec::new(),
            routes,
            ropes: pieces(MapPiece::Rope).map(Rope::of).collect(),
            zip_lines: pieces(MapPiece::ZipLine).map(ZipLine::of).collect(),
            cannons: pieces(MapPiece::Cannon).map(Cannon::of).collect(),
            chasers: Vec::new(),
            bosses: pieces(MapPiece::Boss).map(Boss::of).collect(),
            has_only_basic_moves: tiles.iter().all(|tile| tile.is_basic())
                && level.pieces.iter().all(is_basic),
            golden_carrots: Vec::new(),
            platform_widths,
            start: Cell::ZERO,
            checkpoints: Vec::new(),
            goals: Vec::new(),
            keys: Vec::new(),
            doors: Vec::new(),
            spare_hearts: Vec::new(),
            carrots: tiles.iter().filter(|&&tile| tile == Tile::Carrot).count() as u32,
            tiles,
            fills: Vec::new(),
            winds: Vec::new(),
            device_index: std::iter::empty().collect(),
            enemy_index: std::iter::empty().collect(),
            platform_index,
        };
        let start = map.find(Tile::Start).next();
        map.start = start.unwrap_or_default();
        map.checkpoints = map.find(Tile::Checkpoint).collect();
        map.checkpoints.sort_unstable_by_key(Cell::to_array);
        [map.goals, map.keys, map.spare_hearts, map.golden_carrots] =
            [Tile::Goal, Tile::Key, Tile::Heart, Tile::GoldenCarrot].map(|tile| map.find(tile).collect());
        let is_corner =
            |&cell: &Cell| [IVec2::Y, IVec2::NEG_X].iter().all(|side| map.tile(cell + side) != Tile::Door);
        map.doors = map.find(Tile::Door).filter(is_corner).collect();
        (map.fills, map.winds) = (surroundings::fills(&map), surroundings::winds(&map));
        map.bosses.sort_by(|one, other| one.home.x.total_cmp(&other.home.x));
        let skipped =
            (map.checkpoint(tuning.start_checkpoint).unwrap_or(map.start) - map.start).as_vec2() * TILE;
        map.chasers = pieces(MapPiece::Chaser).map(|piece| Chaser::of(piece, skipped)).collect();
        let ropes = map.ropes.iter().map(Rope::extent).zip((0..).map(Device::Rope));
        let zip_lines = map.zip_lines.iter().map(ZipLine::grip).zip((0..).map(Device::ZipLine));
        let cannons = map.cannons.iter().map(Cannon::grip).zip((0..).map(Device::Cannon));
        map.device_index = ropes.chain(zip_lines).chain(cannons).collect();
        let placements = map.cells().filter_map(|(cell, tile)| Placement::of_tile(cell, tile, tuning));
        let placements = placements.chain(pieces(MapPiece::Enemy).map(Placement::of_piece));
        map.patrols = placements.filter_map(|placement| Patrol::of(placement, &map, tuning)).collect();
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

    /// The water, soil or false wall that a cell is or lies in. Otherwise air.
    pub fn fill(&self, cell: Cell) -> Tile {
        self.look_up(&self.fills, cell)
    }

    /// The way that the wind or the current goes in a cell, or zero.
    pub fn wind(&self, cell: Cell) -> IVec2 {
        self.look_up(&self.winds, cell).wind()
    }

    fn look_up(&self, layer: &[Tile], cell: Cell) -> Tile {
        let is_inside = (0..self.size.x).contains(&cell.x) && cell.y >= 0;
        is_inside
            .then(|| layer.get((cell.y * self.size.x + cell.x) as usize).copied())
            .flatten()
            .unwrap_or(Tile::Air)
    }

    /// The checkpoint with this number, counted from 1.
    pub(super) fn checkpoint(&self, number: u32) -> Option<Cell> {
        self.checkpoints.get(number.checked_sub(1)? as usize).copied()
    }

    /// The round that is on once so many have been won.
    pub fn boss(&self, hits: u32) -> Option<&Boss> {
        self.bosses.get(hits as usize)
    }

    /// Whether a gate is open once so many rounds have been won.
    pub(super) fn is_gate_open(&self, gate: Cell, hits: u32) -> bool {
        self.boss(hits).is_none_or(|boss| boss.home.x > gate.x as f32 * TILE)
    }

    /// Calls `visit` with every device that ever comes into `area`, in no promised order.
    pub fn visit_devices_near(&self, area: Rect, mut visit: impl FnMut(Device)) {
        self.device_index.visit_near(area, |_, &device| visit(device));
    }

    /// Where a device takes hold of the rabbit at a tick.
    pub(super) fn grip(&self, device: Device, tick: u32) -> Capsule {
        match device {
            Device::Rope(index) => self.ropes[index as usize].grip(tick),
            Device::ZipLine(index) => self.zip_lines[index as usize].grip(),
            Device::Cannon(index) => self.cannons[index as usize].grip(),
        }
    }

    /// Whether a rope, a sweeping cannon, a boss, a gust or the beat of the blocks makes the time matter in an area.
    pub fn is_timed_near(&self, area: Rect, tuning: &Tuning) -> bool {
        let mut is_timed = self.bosses.iter().any(|boss| boss.extent().overlaps(area));
        self.visit_devices_near(area, |device| {
            is_timed |= match device {
                Device::Rope(_) => true,
                Device::ZipLine(_) => false,
                Device::Cannon(index) => self.cannons[index as usize].sweep.radians > 0.0,
            }
        });
        let is_block = |cell: Cell| matches!(self.tile(cell), Tile::RedBlock | Tile::BlueBlock);
        is_timed
            || tuning.gust_ticks > 0 && cells_under(area).any(|cell| self.wind(cell).x != 0)
            || tuning.swap_ticks > 0 && cells_under(area).any(is_block)
    }

    /// Whether a cell is solid for good, and cannot be dug through.
    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        let tile = self.tile(cell);
        tile.is_solid() && !tile.can_go() && tile != Tile::Soil
    }

    /// Whether a cell ever blocks from every side.
    pub(super) fn may_be_solid(&self, cell: Cell) -> bool {
        self.tile(cell).is_solid() || self.fill(cell) == Tile::Soil
    }

    /// Whether something can stand on top of a cell, for a while at least.
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        match self.tile(cell) {
            Tile::Ladder => self.tile(cell - IVec2::Y) != Tile::Ladder,
            tile => {
                tile.is_solid() || tile.is_plank() || tile == Tile::Crumbling || self.fill(cell) == Tile::Soil
            }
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

/// Whether a piece gives the rabbit no new way to move. A chaser only ever ends a run.
fn is_basic(piece: &Piece) -> bool {
    match MapPiece::named(&piece.kind) {
        Some(MapPiece::Rope | MapPiece::ZipLine | MapPiece::Cannon | MapPiece::Boss) => false,
        Some(MapPiece::Platform | MapPiece::Sign | MapPiece::Enemy | MapPiece::Chaser) | None => true,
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
        // Soil is as solid around a buried carrot, picked or not, as anywhere else.
        if self.map.fill(cell) == Tile::Soil { Tile::Soil } else { self.map.tile_unless(cell, self.is_gone) }
    }
}
