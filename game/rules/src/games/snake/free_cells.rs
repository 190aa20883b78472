//! Which cells are taken, and the nth of those that are free.
//!
//! A Fenwick tree counts the free floor, so marking a cell and finding one each cost the logarithm of the
//! board's size, however full it is. Unlike a list of free cells it has no order that depends on the
//! past, so a snapshot need not hold it.

use super::{Board, Cell, Ground};

pub(super) struct FreeCells {
    /// By slot: whether the snake or an apple is there.
    is_taken: Vec<bool>,
    /// Node `n`, counted from 1, holds the free floor in the `lowest_bit(n)` slots that end with the nth.
    counts: Vec<u32>,
    free: usize,
}

impl FreeCells {
    /// With nothing taken.
    pub fn of(board: &Board) -> Self {
        let floor = board.cells().map(|(_, ground)| u32::from(ground == Ground::Floor));
        let mut counts: Vec<u32> = std::iter::once(0).chain(floor).collect();
        let free = counts.iter().sum::<u32>() as usize;
        for node in 1..counts.len() {
            let count = counts[node];
            if let Some(parent) = counts.get_mut(node + lowest_bit(node)) {
                *parent += count;
            }
        }
        Self { is_taken: vec![false; board.slots()], counts, free }
    }

    /// How many cells an apple could grow on.
    pub fn count(&self) -> usize {
        self.free
    }

    pub fn is_taken(&self, board: &Board, cell: Cell) -> bool {
        self.is_taken[board.slot(cell)]
    }

    pub fn mark(&mut self, board: &Board, cell: Cell, is_taken: bool) {
        let Some(ground) = board.ground(cell) else { return };
        let slot = board.slot(cell);
        if std::mem::replace(&mut self.is_taken[slot], is_taken) == is_taken || ground != Ground::Floor {
            return;
        }
        let change: i32 = if is_taken { -1 } else { 1 };
        self.free = self.free.saturating_add_signed(change as isize);
        let mut node = slot + 1;
        while let Some(count) = self.counts.get_mut(node) {
            *count = count.saturating_add_signed(change);
            node += lowest_bit(node);
        }
    }

    /// The free cell that has `rank` others before it, row by row. `rank` is below [`Self::count`].
    pub fn nth_free(&self, board: &Board, mut rank: u32) -> Cell {
        let mut slot: usize = 0;
        for span in (0..=self.counts.len().ilog2()).rev().map(|power| 1 << power) {
            if let Some(&count) = self.counts.get(slot + span).filter(|&&count| count <= rank) {
                (slot, rank) = (slot + span, rank - count);
            }
        }
        board.cell_in(slot)
    }
}

fn lowest_bit(number: usize) -> usize {
    number & number.wrapping_neg()
}
