//! The tools that work on a grid. A row that is too short counts as ending in empty cells.

use std::iter;

use glam::{IVec2, Vec2};

use super::{Area, Draft, Edit, Owner, Part, Selection, Splice};
use crate::geometry::{FIELD, Rect};
use crate::level::{Footing, Piece, Value, decorations::SCENERY_ORIGIN};

/// A copy of some cells, in which any is found at once.
pub struct Block {
    /// Where they are in the grid.
    pub area: Area,
    pub(super) symbols: Vec<char>,
}

impl Block {
    /// What a cell of the grid holds, if it is in this block.
    pub fn get(&self, cell: IVec2) -> Option<char> {
        self.area.index_of(cell).map(|index| self.symbols[index])
    }

    /// Every cell with its symbol, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (IVec2, char)> {
        self.area.cells().zip(self.symbols.iter().copied())
    }

    /// Changes a cell, if it is in this block.
    pub(super) fn set(&mut self, cell: IVec2, symbol: char) {
        if let Some(index) = self.area.index_of(cell) {
            self.symbols[index] = symbol;
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[char]> {
        self.symbols.chunks(self.area.size().x.max(1) as usize)
    }
}

impl Draft {
    /// All of the grid. It is empty in a game that has none.
    pub fn grid_area(&self) -> Area {
        let size = IVec2::new(self.columns() as i32, self.level().grid.len() as i32);
        Area { min: IVec2::ZERO, max: if self.game().tiles.is_empty() { IVec2::ZERO } else { size } }
    }

    /// The pixels of the grid, or else of the field.
    pub fn extent(&self) -> Rect {
        if self.grid_area().is_empty() { FIELD } else { self.pixels(self.grid_area()) }
    }

    /// The symbol of a cell with nothing in it.
    pub fn empty_symbol(&self) -> char {
        self.game().tiles.first().map_or(' ', |tile| tile.symbol)
    }

    /// The cell that a point is in, on the grid or off it.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        (point / self.game().cell_size).floor().as_ivec2()
    }

    /// The cells of the grid that some pixels touch.
    pub fn cells_under(&self, pixels: Rect) -> Area {
        Area::between(self.cell_at(pixels.min), self.cell_at(pixels.max)).within(self.grid_area())
    }

    /// The pixels that some cells cover.
    pub fn pixels(&self, area: Area) -> Rect {
        let side = self.game().cell_size;
        Rect { min: area.min.as_vec2() * side, max: area.max.as_vec2() * side }
    }

    /// A copy of the part of the grid that lies in `area`.
    pub fn block(&self, area: Area) -> Block {
        let area = area.within(self.grid_area());
        let row = |y: i32| {
            let text = &self.level().grid[y as usize];
            let symbols = text[byte_of(text, area.min.x as usize)..].chars();
            symbols.chain(iter::repeat(self.empty_symbol())).take(area.size().x as usize)
        };
        Block { area, symbols: (area.min.y..area.max.y).flat_map(row).collect() }
    }

    /// What a cell holds, if it is on the grid.
    pub fn symbol_at(&self, cell: IVec2) -> Option<char> {
        self.block(Area::cell(cell)).get(cell)
    }

    /// Puts a tile in those of the cells that are on the grid. The start moves, since there is only one.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = IVec2>, symbol: char) {
        let grid = self.grid_area();
        let cells = cells.into_iter().filter(|&cell| grid.contains(cell));
        if !self.is_start(symbol) {
            return cells.for_each(|cell| self.paint_area(Area::cell(cell), symbol));
        }
        let Some(cell) = cells.last().filter(|&cell| self.symbol_at(cell) != Some(symbol)) else { return };
        self.remove_start();
        self.write(cell, &[symbol]);
    }

    /// Puts a tile in every cell of a rectangle.
    pub fn paint_area(&mut self, area: Area, symbol: char) {
        let area = area.within(self.grid_area());
        if self.is_start(symbol) {
            return self.paint(area.cells(), symbol);
        }
        self.note_painted(area);
        let symbols = vec![symbol; area.size().x as usize];
        (area.min.y..area.max.y).for_each(|y| self.write(area.min.with_y(y), &symbols));
    }

    /// Puts a tile in a cell, and in all like it that can be reached from there without a diagonal step.
    pub fn fill(&mut self, seed: IVec2, symbol: char) {
        let old = self.symbol_at(seed);
        if old.is_none() || old == Some(symbol) || self.is_start(symbol) {
            return self.paint([seed], symbol);
        }
        let mut block = self.block(self.grid_area());
        let mut stack = vec![seed];
        while let Some(cell) = stack.pop() {
            if let Some(index) = block.area.index_of(cell).filter(|&index| Some(block.symbols[index]) == old)
            {
                block.symbols[index] = symbol;
                stack.extend([IVec2::Y, IVec2::NEG_Y, IVec2::X, IVec2::NEG_X].map(|step| cell + step));
            }
        }
        self.write_block(&block);
    }

    /// Makes the grid cover `area`, which counts from its present corner. Pieces and tracks keep their cells, and
    /// a floor goes on into new columns.
    pub fn resize(&mut self, area: Area) {
        if !area.is_allowed() || self.game().tiles.is_empty() {
            return;
        }
        let (old, empty) = (self.block(area), self.empty_symbol());
        let floors = self.floors_at_sides(&old);
        let symbol = |cell: IVec2| {
            let floor = &floors[usize::from(cell.x >= old.area.max.x)];
            old.get(cell).or_else(|| floor.get(cell.with_x(floor.area.min.x))).unwrap_or(empty)
        };
        let row = |y: i32| (area.min.x..area.max.x).map(|x| symbol(IVec2::new(x, y))).collect();
        let rows: Vec<String> = (area.min.y..area.max.y).map(row).collect();
        self.apply(Edit::Rows(Splice::between(&self.level().grid, &rows)));
        if area.min != IVec2::ZERO {
            self.shift(&Selection { cells: None, ..self.select_all() }, -self.pixels(area).min);
            self.keep_scenery(area.min);
        }
    }

    /// What the grid would cover with so many columns and rows. Where there is ground, its bottom stays and not its top.
    pub fn area_of_size(&self, size: IVec2) -> Area {
        let has_ground = self.game().tiles.iter().any(|tile| tile.footing == Footing::Ground);
        let min = IVec2::new(0, if has_ground { self.grid_area().max.y - size.y } else { 0 });
        Area { min, max: min + size }
    }

    /// The pieces that could take the place of tiles in an area, each with its cell and the tile that would be left there.
    pub fn pieces_for_tiles(&self, area: Area) -> impl Iterator<Item = (Piece, IVec2, char)> {
        let block = self.block(area);
        block.area.cells().zip(block.symbols).filter_map(|(cell, symbol)| {
            (self.game().piece_for_tile)(self.level(), symbol, cell).map(|(piece, left)| (piece, cell, left))
        })
    }

    /// Puts those pieces in the place of their tiles, and gives them selected.
    pub fn tiles_to_pieces(&mut self, area: Area) -> Selection {
        let mut selection = Selection::default();
        for (piece, cell, left) in Vec::from_iter(self.pieces_for_tiles(area)) {
            let index = self.level().pieces.len();
            self.paint([cell], left);
            self.apply(Edit::Pieces(Splice::insert(index, [piece])));
            selection.parts.insert((Owner::Piece(index), Part::Whole));
        }
        selection
    }

    /// Keeps the strewn scenery on its cells, now that the grid begins at `corner`.
    fn keep_scenery(&mut self, corner: IVec2) {
        for (setting, cells) in SCENERY_ORIGIN.iter().zip(corner.to_array()) {
            if cells != 0 && self.game().settings.iter().any(|own| own.name == setting.name) {
                let moved =
                    setting.nearest_allowed(f64::from(self.level().settings.get(setting)) + f64::from(cells));
                self.apply(Edit::Setting(
                    setting.name.to_owned(),
                    (moved != 0.0).then_some(Value::Number(moved)),
                ));
            }
        }
    }

    pub(super) fn is_start(&self, symbol: char) -> bool {
        self.game().start_tile().is_some_and(|start| start.symbol == symbol)
    }

    pub(super) fn remove_start(&mut self) {
        let Some(start) = self.game().start_tile() else { return };
        let rows = self.level().grid.iter().zip(0..).filter(|(text, _)| text.contains(start.symbol));
        let cells = rows
            .flat_map(|(text, y)| text.chars().zip(0..).map(move |(symbol, x)| (symbol, IVec2::new(x, y))));
        let starts: Vec<IVec2> = cells.filter(|cell| cell.0 == start.symbol).map(|cell| cell.1).collect();
        starts.into_iter().for_each(|cell| self.write(cell, &[self.empty_symbol()]));
    }

    pub(super) fn write_block(&mut self, block: &Block) {
        let corner = block.area.min;
        block.rows().zip(corner.y..).for_each(|(symbols, y)| self.write(corner.with_y(y), symbols));
    }

    /// Writes along a row from a cell of the grid, as far as the grid goes. Only what differs is an edit.
    fn write(&mut self, from: IVec2, symbols: &[char]) {
        let old = self.block(Area { min: from, max: from + IVec2::new(symbols.len() as i32, 1) }).symbols;
        let mut splice = Splice::between(&old, &symbols[..old.len()]);
        if splice.added.is_empty() {
            return;
        }
        let row = from.y as usize;
        splice.at += from.x as usize;
        let text = &self.level().grid[row];
        if byte_of(text, splice.at + splice.removed - 1) == text.len() {
            let padding = iter::repeat_n(self.empty_symbol(), self.columns() - text.chars().count());
            self.apply(Edit::Rows(Splice::replace(row, text.chars().chain(padding).collect())));
        }
        self.apply(Edit::Cells(row, splice));
    }
}

/// Where a column begins in a row's text, or the text's end if it is shorter.
pub(super) fn byte_of(row: &str, column: usize) -> usize {
    match row.as_bytes().get(..column) {
        Some(before) if before.is_ascii() => column,
        _ => row.char_indices().nth(column).map_or(row.len(), |(byte, _)| byte),
    }
}
