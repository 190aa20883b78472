//! Random edits to a platformer level.

use std::ops::RangeInclusive;

use fairground_rules::{
    games::platformer::{
        Cell, TILE, Tile,
        Tile::{
            BlueBlock, Bubble, Charger, Dandelion, Dangler, Leaper, Moss, Orbiter, RedBlock, Soil, Swimmer,
            Switch, Swooper, Updraft, WindLeft, WindRight,
        },
        declaration::{self, BOSS, CANNON, ROPE, ZIP_LINE},
        floor_of,
    },
    level::Piece,
};
use glam::{IVec2, Vec2};

use super::{Edit, Editor};

/// The first sixteen need nothing beyond running, jumping, climbing, bouncing and riding a platform.
pub const EDITS: &[Edit] = &[
    ("wall", |editor| editor.raise(Tile::Ground, 1..=3, 2..=12)),
    ("door", |editor| editor.raise(Tile::Door, 1..=1, 2..=12)),
    ("spikes", |editor| editor.raise(Tile::Spikes, 1..=12, 1..=1)),
    ("pit", Editor::dig_pit),
    ("roof", Editor::add_roof),
    ("no ledges", |editor| editor.remove_near(&[Tile::Plank, Tile::Crumbling], 8)),
    ("no key", |editor| editor.remove_near(&[Tile::Key], 0)),
    ("no spring", |editor| editor.remove_near(&[Tile::Spring, Tile::Toadstool], 3)),
    ("no ladder", |editor| editor.remove_near(&[Tile::Ladder], 12)),
    ("no platform", |editor| editor.remove_piece(&[declaration::PLATFORM.name])),
    ("moved goal", |editor| editor.move_anywhere(Tile::Goal)),
    ("moved key", |editor| editor.move_anywhere(Tile::Key)),
    ("enemy", |editor| editor.add_one_of(&[Tile::Walker, Tile::Hopper, Tile::Flyer, Tile::Toadstool])),
    ("gift", |editor| editor.add_one_of(&[Tile::Carrot, Tile::Heart, Tile::Key, Tile::Spring])),
    ("low jump", |editor| editor.set(&declaration::JUMP_HEIGHT, 1.0, 3.2)),
    ("slow run", |editor| editor.set(&declaration::RUN_SPEED, 4.0, 8.5)),
    ("wind", |editor| editor.raise_one_of(&[WindLeft, WindRight, Updraft], 2..=12, 3..=10)),
    ("bank", |editor| editor.raise_one_of(&[Soil, Moss, RedBlock, BlueBlock], 1..=4, 2..=12)),
    ("new floor", Editor::change_floor),
    ("aid", |editor| editor.add_one_of(&[Dandelion, Bubble, Switch])),
    ("no aid", |editor| editor.remove_near(&[Dandelion, Bubble, Switch, Updraft, WindLeft, WindRight], 6)),
    ("device", Editor::add_device),
    ("no device", |editor| editor.remove_piece(&[ROPE.name, ZIP_LINE.name, CANNON.name, BOSS.name])),
    ("other enemy", |editor| editor.add_one_of(&[Dangler, Leaper, Swimmer, Swooper, Charger, Orbiter])),
];

impl Editor {
    /// Builds a block on a floor.
    fn raise(&mut self, tile: Tile, widths: RangeInclusive<i32>, heights: RangeInclusive<i32>) {
        let (foot, size) = (self.any_floor(), IVec2::new(self.draw(widths), -self.draw(heights)));
        self.fill(foot, foot + size + IVec2::new(-1, 1), tile);
    }

    fn raise_one_of(&mut self, tiles: &[Tile], widths: RangeInclusive<i32>, heights: RangeInclusive<i32>) {
        let tile = tiles[self.rng.below(tiles.len())];
        self.raise(tile, widths, heights);
    }

    /// Lays ice or a conveyor, or makes a bed of soil or a pool.
    fn change_floor(&mut self) {
        let floors = [(Tile::Ice, 1), (Tile::BeltLeft, 1), (Tile::BeltRight, 1), (Soil, 4), (Tile::Water, 4)];
        let ((tile, depth), first) = (floors[self.rng.below(floors.len())], self.any_floor());
        let size = IVec2::new(self.draw(2..=14), self.draw(1..=depth));
        self.fill(first + IVec2::Y, first + size, tile);
    }

    fn add_device(&mut self) {
        let (floor, way) = (
            floor_of(self.any_floor()),
            Vec2::new(self.rng.between(-15.0, 15.0), self.rng.between(0.0, 4.0)),
        );
        let (kind, height, points, angle) = match self.rng.below(3) {
            0 => (ROPE.name, 7.0, Vec::new(), 0.0),
            1 => (ZIP_LINE.name, 4.0, vec![(way * TILE).round()], 0.0),
            _ => (CANNON.name, 0.5, Vec::new(), self.draw(-90..=90) as f32),
        };
        let at = floor - Vec2::Y * height * TILE;
        self.level.pieces.push(Piece { kind: kind.to_owned(), at, points, angle, ..Piece::default() });
    }

    fn dig_pit(&mut self) {
        let (brink, size) = (self.any_floor(), IVec2::new(self.draw(2..=20), self.draw(4..=20)));
        self.fill(brink, brink + size - IVec2::X, Tile::Air);
    }

    fn add_roof(&mut self) {
        let corner = self.any_floor() - IVec2::Y * self.draw(1..=4);
        let size = IVec2::new(self.draw(2..=10), -self.draw(0..=4));
        self.fill(corner, corner + size, Tile::Ground);
    }

    /// Removes one of these tiles, and all others within `range` cells of it.
    fn remove_near(&mut self, tiles: &[Tile], range: u32) {
        let cells = self.cells_of(tiles);
        let Some(&middle) = self.rng.pick(&cells) else { return };
        for &cell in cells.iter().filter(|cell| cell.chebyshev_distance(middle) <= range) {
            self.put(cell, Tile::Air);
        }
    }

    fn remove_piece(&mut self, kinds: &[&str]) {
        let pieces = self.level.pieces.iter().enumerate();
        let found = pieces.filter(|(_, piece)| kinds.contains(&piece.kind.as_str()));
        if let Some(&index) = self.rng.pick(&found.map(|(index, _)| index).collect::<Vec<usize>>()) {
            self.level.pieces.remove(index);
        }
    }

    /// To any cell at all, in the ground or in the sky.
    fn move_anywhere(&mut self, tile: Tile) {
        let (columns, rows) = (self.level.grid[0].len() as i32, self.level.grid.len() as i32);
        let to = Cell::new(self.draw(0..=columns - 1), self.draw(0..=rows - 1));
        if let Some(&from) = self.rng.pick(&self.cells_of(&[tile]))
            && self.is_editable(to)
        {
            self.put(from, Tile::Air);
            self.put(to, tile);
        }
    }

    fn add_one_of(&mut self, tiles: &[Tile]) {
        let (cell, tile) = (self.any_floor(), tiles[self.rng.below(tiles.len())]);
        self.fill(cell, cell, tile);
    }

    /// An empty cell with ground beneath it.
    fn any_floor(&mut self) -> Cell {
        let mut cells = self.cells_of(&[Tile::Air]);
        cells.retain(|&cell| self.tile(cell + IVec2::Y) == Some(Tile::Ground));
        self.rng.pick(&cells).copied().unwrap_or_default()
    }

    fn fill(&mut self, corner: Cell, opposite: Cell, tile: Tile) {
        let (min, max) = (corner.min(opposite), corner.max(opposite));
        for cell in (min.y..=max.y).flat_map(|y| (min.x..=max.x).map(move |x| Cell::new(x, y))) {
            if self.is_editable(cell) {
                self.put(cell, tile);
            }
        }
    }

    /// The start and the goal stay, or the level could not be played at all.
    fn is_editable(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| !matches!(tile, Tile::Start | Tile::Goal))
    }

    fn cells_of(&self, tiles: &[Tile]) -> Vec<Cell> {
        let cells = self.level.cells().filter(|&(.., symbol)| tiles.contains(&Tile::of(symbol)));
        cells.map(|(column, row, _)| Cell::new(column as i32, row as i32)).collect()
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        let row = self.level.grid.get(usize::try_from(cell.y).ok()?)?;
        row.as_bytes().get(usize::try_from(cell.x).ok()?).map(|&symbol| Tile::of(symbol.into()))
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        let column = cell.x as usize;
        self.level.grid[cell.y as usize].replace_range(column..=column, &tile.symbol().to_string());
    }
}
