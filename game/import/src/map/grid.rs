//! Lays a map's layers onto the one grid that a level has.

use std::{cmp::Reverse, collections::BTreeSet};

use fairground_rules::{
    edit::Area,
    games::platformer::{Cell, Tile},
};
use glam::IVec2;
use tiled::Map;

use super::{
    meaning::{describe, is_floor, is_terrain},
    place::ItemGroup,
};
use crate::{NoteKind, Refusal, Report, report::counted};

/// Rows of air over an infinite map, which has no top of its own, and over one with no room to stand.
pub(super) const HEADROOM: i32 = 4;

/// Cells by which an object that was drawn in the ground is lifted out of it, at most.
const MOST_RISE: i32 = 2;

pub(super) struct Grid {
    /// In the map's cells.
    pub area: Area,
    tiles: Vec<Tile>,
}

impl Grid {
    /// A finite map keeps its size, and an infinite one is cut down to what it holds.
    pub fn of(map: &Map, groups: &[ItemGroup], report: &mut Report) -> Result<Self, Refusal> {
        let cells = || groups.iter().flat_map(|group| group.cells.iter().copied());
        let Some((min, max)) = cells().reduce(IVec2::min).zip(cells().reduce(IVec2::max)) else {
            return Err(
                report.refusal("nothing in the map stands for a tile; name a layer `Ground`, and draw in it")
            );
        };
        let whole = Area { min: IVec2::ZERO, max: IVec2::new(map.width as i32, map.height as i32) };
        let area = if map.infinite() { Area::between(min, max) } else { whole };
        let size = area.size().as_usizevec2();
        super::check_size(size.x, size.y)?;
        if area.is_empty() {
            return Err("the map has no cells".into());
        }
        let mut grid = Self { area, tiles: vec![Tile::Air; size.element_product()] };
        let mut groups: Vec<&ItemGroup> = groups.iter().collect();
        groups.sort_by_key(|group| (!is_terrain(group.tile), Reverse(rank(group.tile))));
        let mut has_start = false;
        groups.into_iter().for_each(|group| grid.lay(group, &mut has_start, report));
        if map.infinite() {
            grid.add_headroom();
        }
        Ok(grid)
    }

    /// Nothing outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.area.index_of(cell).map(|index| self.tiles[index])
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if let Some(index) = self.area.index_of(cell) {
            self.tiles[index] = tile;
        }
    }

    /// Says whether the limits left room for it.
    pub fn add_headroom(&mut self) -> bool {
        let area = Area { min: self.area.min - IVec2::Y * HEADROOM, ..self.area };
        if area.is_allowed() {
            self.tiles.splice(..0, vec![Tile::Air; (HEADROOM * area.size().x) as usize]);
            self.area = area;
        }
        self.area == area
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.tiles.chunks(self.area.size().x as usize);
        rows.map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }

    fn lay(
        &mut self,
        ItemGroup { layer, tile, cells, may_rise }: &ItemGroup,
        has_start: &mut bool,
        report: &mut Report,
    ) {
        let (mut laid, mut outside, mut taken, mut starts) = (0, 0, 0, 0);
        // A flag that is several cells tall is one goal.
        let is_single = matches!(tile, Tile::Goal | Tile::Checkpoint);
        let stacked: BTreeSet<[i32; 2]> =
            cells.iter().filter(|_| is_single).map(|cell| (*cell - IVec2::Y).into()).collect();
        for &cell in cells.iter().filter(|cell| !stacked.contains(&cell.to_array())) {
            let is_free = |cell: &Cell| self.get(*cell).is_some_and(|there| !there.is_solid());
            let rise = if *may_rise { MOST_RISE } else { 0 };
            // An exit is often put at the very edge, with its middle beyond.
            let beyond = if *tile == Tile::Goal { cell.x + 1 - self.area.max.x } else { 0 };
            let cell = if (1..=2).contains(&beyond) { cell - IVec2::X * beyond } else { cell };
            // A tall trigger is often drawn right through the floor.
            let foot = cell.with_y(cell.y.min(self.area.max.y - 1).max(cell.y - 2 * rise));
            let cell = (0..=rise).map(|rows| foot - IVec2::Y * rows).find(is_free).unwrap_or(cell);
            match self.get(cell) {
                None => outside += 1,
                Some(_) if *tile == Tile::Start && std::mem::replace(has_start, true) => starts += 1,
                Some(there) if there == Tile::Air || there == *tile || rank(*tile) > rank(there) => {
                    self.set(cell, *tile);
                    laid += 1;
                }
                Some(_) => taken += 1,
            }
        }
        if laid > 0 {
            report
                .add(NoteKind::Mapped, format!("{layer}: {} of {}", counted(laid, "cell"), describe(*tile)));
        }
        let losses = [
            (outside, "outside the map"),
            (taken, "something else is there"),
            (starts, "a level has one start"),
        ];
        for (count, reason) in losses.into_iter().filter(|loss| loss.0 > 0) {
            let what = format!("{} of {}", counted(count, "cell"), describe(*tile));
            report.add(NoteKind::LeftOut, format!("{layer}, {what}: {reason}"));
        }
    }
}

/// Where layers overlap, the highest rank gets the cell: a ladder goes through a floor, but a coin makes no hole in it.
fn rank(tile: Tile) -> u8 {
    match tile {
        Tile::Start => 5,
        Tile::Goal => 4,
        Tile::Ground => 2,
        Tile::Ladder | Tile::Door | Tile::Spikes | Tile::Spring => 3,
        _ if is_floor(tile) || tile.is_solid() => 3,
        // Such as water, which has things in it.
        _ if is_terrain(tile) => 0,
        _ => 1,
    }
}
