//! A closed way through as much of the floor as can be found. A snake that keeps to it never meets itself.

use super::{Board, Cell, Direction, Ground};

/// The way on from each of its cells.
pub(super) struct Cycle {
    /// By slot.
    onward: Vec<Option<Direction>>,
}

impl Cycle {
    /// The longest of those that grow from each way of laying squares of two by two. On an empty board with an
    /// even side, it takes in every cell.
    pub fn of(board: &Board) -> Self {
        let cycles = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|parity| Self::grown(board, parity));
        let longest = cycles.into_iter().max_by_key(|cycle| cycle.onward.iter().flatten().count());
        longest.expect("there are four")
    }

    /// The way on from a cell, if that is part of it.
    pub fn onward(&self, board: &Board, cell: Cell) -> Option<Direction> {
        self.onward[board.slot(cell)]
    }

    /// Begins round the square nearest to the start, takes in whole squares, and then the pairs of cells that are left.
    fn grown(board: &Board, parity: (i32, i32)) -> Self {
        let mut cycle = Self { onward: vec![None; board.slots()] };
        let square_of = |cell: Cell| ((cell.column + parity.0) / 2, (cell.row + parity.1) / 2);
        let corners = board.cells().map(|(cell, _)| cell).filter(|&corner| {
            let cells = round(corner).map(|(cell, _)| cell);
            cells.iter().all(|&cell| cycle.is_free(board, cell) && square_of(cell) == square_of(corner))
        });
        let mut corners: Vec<Cell> = corners.collect();
        corners.sort_by_key(|corner| corner.center().distance_squared(board.start.center()) as u32);
        let Some(&first) = corners.first() else { return cycle };
        round(first).into_iter().for_each(|(cell, way)| cycle.onward[board.slot(cell)] = Some(way));

        let mut frontier: Vec<Cell> = vec![first];
        while let Some(corner) = frontier.pop() {
            for (cell, way) in round(corner) {
                // Going clockwise, the outside is to the left.
                let [_, _, side] = way.onward();
                let (near, far) = (cell.toward(side), cell.toward(side).toward(side));
                let is_whole = [far, far.toward(way)].iter().all(|&cell| cycle.is_free(board, cell));
                if is_whole && cycle.take_pair(board, cell, side) && cycle.take_pair(board, near, side) {
                    frontier.push(near.min(far).min(near.toward(way)).min(far.toward(way)));
                }
            }
        }
        let mut cells: Vec<Cell> = board.cells().map(|(cell, _)| cell).collect();
        while let Some(cell) = cells.pop() {
            let Some(way) = cycle.onward(board, cell) else { continue };
            let [_, sides @ ..] = way.onward();
            if let Some(side) = sides.into_iter().find(|&side| cycle.take_pair(board, cell, side)) {
                cells.extend([cell, cell.toward(side), cell.toward(side).toward(way)]);
            }
        }
        cycle
    }

    /// Bends the step from a cell out through the two cells at its side, if both are free.
    fn take_pair(&mut self, board: &Board, cell: Cell, side: Direction) -> bool {
        let Some(way) = self.onward(board, cell) else { return false };
        let pair = [cell.toward(side), cell.toward(side).toward(way)];
        let is_open = way != side && pair.iter().all(|&cell| self.is_free(board, cell));
        if is_open {
            for (cell, way) in [(cell, side), (pair[0], way), (pair[1], side.opposite())] {
                self.onward[board.slot(cell)] = Some(way);
            }
        }
        is_open
    }

    fn is_free(&self, board: &Board, cell: Cell) -> bool {
        board.ground(cell) == Some(Ground::Floor) && self.onward(board, cell).is_none()
    }
}

/// The cells of a square from its top left corner, clockwise, each with the way to the next.
fn round(mut cell: Cell) -> [(Cell, Direction); 4] {
    Direction::ALL.map(|way| {
        let from = cell;
        cell = cell.toward(way);
        (from, way)
    })
}
