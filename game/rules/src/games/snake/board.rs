//! The grid: its walls and portals, and where a step on it leads.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::declaration::{HEAD, PORTALS, WALL};
use crate::Level;

/// A place on the grid, or off it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    /// From 0 at the left.
    pub column: i32,
    /// From 0 at the top.
    pub row: i32,
}

impl Cell {
    /// From its column and its row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// The one that holds a point, which is measured in cells.
    pub fn holding(point: Vec2) -> Self {
        Self::new(point.x.floor() as i32, point.y.floor() as i32)
    }

    /// Its middle, measured in cells.
    pub fn center(self) -> Vec2 {
        Vec2::new(self.column as f32, self.row as f32) + 0.5
    }

    /// Its neighbour on one side.
    pub fn toward(self, direction: Direction) -> Self {
        Self::holding(self.center() + direction.vector())
    }
}

/// A way to face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// One cell's length this way.
    pub fn vector(self) -> Vec2 {
        [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][self as usize]
    }

    /// The ways open to a snake that faces this way: on, to its right and to its left.
    pub fn onward(self) -> [Self; 3] {
        [self, self.turned(1), self.turned(3)]
    }

    /// The way back.
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % Self::ALL.len()]
    }
}

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Open, and within the snake's reach.
    Floor,
    /// Open, but walled off, so that no apple grows there.
    OutOfReach,
    /// Deadly.
    Wall,
    /// One end of the pair of portals with this number, from 0.
    Portal(u8),
}

/// All that follows from a level's grid.
pub struct Board {
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
    /// Where the head begins.
    pub start: Cell,
    /// The ends of each pair of portals: two, or none.
    pub portals: [Vec<Cell>; PORTALS.len()],
    /// Row by row.
    ground: Vec<Ground>,
}

impl Board {
    pub(super) fn new(level: &Level) -> Self {
        let mut board = Self {
            width: level.grid.first().map_or(0, |row| row.chars().count()) as i32,
            height: level.grid.len() as i32,
            start: Cell::default(),
            portals: Default::default(),
            ground: Vec::new(),
        };
        for (column, row, symbol) in level.cells() {
            let cell = Cell::new(column as i32, row as i32);
            if symbol == HEAD.symbol {
                board.start = cell;
            }
            board.ground.push(match PORTALS.iter().position(|portal| portal.symbol == symbol) {
                Some(pair) => {
                    board.portals[pair].push(cell);
                    Ground::Portal(pair as u8)
                }
                None if symbol == WALL.symbol => Ground::Wall,
                None => Ground::OutOfReach,
            });
        }
        board.flood();
        board
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width as f32, self.height as f32)
    }

    /// What a cell is made of, unless it is off the grid.
    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        let is_on_grid = (0..self.width).contains(&cell.column) && (0..self.height).contains(&cell.row);
        is_on_grid.then(|| self.ground[self.index(cell)])
    }

    /// The other end of the portal in this cell, if there is one.
    pub fn twin(&self, cell: Cell) -> Option<Cell> {
        let Some(Ground::Portal(pair)) = self.ground(cell) else { return None };
        self.portals[usize::from(pair)].iter().copied().find(|&end| end != cell)
    }

    /// Where a step lands, unless a wall or the edge is in the way. A step into a portal lands on its twin.
    pub fn beyond(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let cell = from.toward(direction);
        self.ground(cell).filter(|&ground| ground != Ground::Wall).map(|_| self.twin(cell).unwrap_or(cell))
    }

    /// Whether the only way out of a cell is the way in.
    pub(super) fn is_dead_end(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().filter_map(|way| self.beyond(cell, way)).count() == 1
    }

    /// Every cell, in the order of its slot.
    pub(super) fn cells(&self) -> impl Iterator<Item = (Cell, Ground)> {
        self.ground.iter().enumerate().map(|(index, &ground)| (self.cell_in(index), ground))
    }

    pub(super) fn slots(&self) -> usize {
        self.ground.len()
    }

    /// Where a table of the whole board keeps a cell of the grid. The ends of a portal are one place.
    pub(super) fn slot(&self, cell: Cell) -> usize {
        self.index(self.twin(cell).map_or(cell, |twin| twin.min(cell)))
    }

    pub(super) fn cell_in(&self, slot: usize) -> Cell {
        Cell::new(slot as i32 % self.width, slot as i32 / self.width)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.row * self.width + cell.column) as usize
    }

    /// Makes floor of all that can be reached from the start.
    fn flood(&mut self) {
        let mut is_seen: Vec<bool> = vec![false; self.slots()];
        let mut frontier: Vec<Cell> = vec![self.start];
        while let Some(cell) = frontier.pop() {
            let index = self.index(cell);
            if std::mem::replace(&mut is_seen[index], true) {
                continue;
            }
            if self.ground[index] == Ground::OutOfReach {
                self.ground[index] = Ground::Floor;
            }
            let neighbours = Direction::ALL.into_iter().filter_map(|direction| self.beyond(cell, direction));
            frontier.extend(neighbours.filter(|&next| !is_seen[self.index(next)]));
        }
    }
}
