//! A map that is laid from left to right.

use glam::Vec2;

use crate::{
    games::platformer::TILE,
    level::{Piece, PieceKind},
};

const ROWS: i32 = 19;
/// The floor stays between these heights above the map's foot.
const LOWEST: i32 = 4;
const HIGHEST: i32 = 10;

/// Places are counted back from the next column to be laid, and up from the floor: 1 is where the rabbit stands.
pub(super) struct Course {
    /// Each from the bottom up.
    columns: Vec<[char; ROWS as usize]>,
    pub pieces: Vec<Piece>,
    /// Whether a new gap has a floor, from which one jump leads out.
    pub has_shallow_pits: bool,
    /// How many cells of ground a new column has.
    floor: i32,
}

impl Course {
    pub fn new() -> Self {
        Self { columns: Vec::new(), pieces: Vec::new(), has_shallow_pits: false, floor: LOWEST }
    }

    /// Ground, topped with this tile.
    pub fn lay(&mut self, length: i32, top: char) {
        let column = std::array::from_fn(|height| match height as i32 + 1 - self.floor {
            ..0 => '#',
            0 => top,
            1.. => '.',
        });
        self.columns.extend((0..length).map(|_| column));
    }

    pub fn ground(&mut self, length: i32) {
        self.lay(length, '#');
    }

    pub fn gap(&mut self, length: i32) {
        let bottom = if self.has_shallow_pits { self.floor - 2 } else { 0 };
        let column = std::array::from_fn(|height| if (height as i32) < bottom { '#' } else { '.' });
        self.columns.extend((0..length).map(|_| column));
    }

    /// Moves the floor up, or down, as far as there is room.
    pub fn rise(&mut self, tiles: i32) {
        self.floor = (self.floor + tiles).clamp(LOWEST, HIGHEST);
    }

    /// Leads down by steps until the floor has room to rise so far.
    pub fn make_room_above(&mut self, tiles: i32) {
        while self.floor + tiles > HIGHEST {
            self.rise(-2);
            self.ground(3);
            self.put(2, 1, 'c');
        }
    }

    pub fn put(&mut self, back: i32, up: i32, tile: char) {
        let column = self.columns.len() - back as usize;
        if let Some(cell) = self.columns[column].get_mut((self.floor - 1 + up) as usize) {
            *cell = tile;
        }
    }

    /// Writes tiles to the right from a place. A space leaves its cell alone.
    pub fn write(&mut self, back: i32, up: i32, tiles: &str) {
        for (step, tile) in (0..).zip(tiles.chars()).filter(|&(_, tile)| tile != ' ') {
            self.put(back - step, up, tile);
        }
    }

    /// Level ground with these rows on it, the top one first.
    pub fn build(&mut self, rows: &[&str]) {
        let length = rows[0].len() as i32;
        self.ground(length);
        (1..).zip(rows.iter().rev()).for_each(|(up, row)| self.write(length, up, row));
    }

    /// Carrots along the arc of a jump over the last so many columns.
    pub fn carrot_arc(&mut self, length: i32) {
        for back in (1..=length).filter(|back| length < 4 || (2..length).contains(back)) {
            self.put(back, 3, 'c');
        }
    }

    /// Adds a piece by the top middle of a cell, and gives it.
    pub fn place(&mut self, kind: &PieceKind, back: i32, up: i32) -> &mut Piece {
        let cell = Vec2::new(self.columns.len() as f32 - back as f32 + 0.5, (ROWS - self.floor - up) as f32);
        self.pieces.push_mut(Piece { kind: kind.name.to_owned(), at: cell * TILE, ..Piece::default() })
    }

    /// Top first.
    pub fn rows(&self) -> Vec<String> {
        (0..ROWS as usize)
            .rev()
            .map(|height| self.columns.iter().map(|column| column[height]).collect())
            .collect()
    }
}
