//! Values kept by cell, for a map and the sky above it: one each, or a Pareto front each.

use std::{iter, ops::Range};

use crate::games::platformer::{Cell, Map};

/// Rows above the grid. A level in which the rabbit could get higher has no reachable set.
const SKY_ROWS: i32 = 64;
/// Rows beneath the grid in which a rabbit can still be alive.
const PIT_ROWS: i32 = 3;
/// This bounds the memory of a flood.
const MOST_LABELS: usize = 4 << 20;
/// The link of a label that has been dominated.
const DROPPED: u32 = u32::MAX;

/// One value for each cell. Outside, it reads as the default.
pub struct CellGrid<T> {
    columns: Range<i32>,
    rows: Range<i32>,
    values: Vec<T>,
}

impl<T: Copy + Default> CellGrid<T> {
    pub fn over(map: &Map) -> Self {
        let (columns, rows) = (0..map.size.x, -SKY_ROWS..map.size.y + PIT_ROWS);
        Self { values: vec![T::default(); columns.len() * rows.len()], columns, rows }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.x) && self.rows.contains(&cell.y)
    }

    pub fn top_row(&self) -> i32 {
        self.rows.start
    }

    /// Those of its cells that lie in a rectangle, row by row.
    pub fn cells_between(&self, first: Cell, last: Cell) -> impl Iterator<Item = Cell> + use<T> {
        let columns = first.x.max(self.columns.start)..self.columns.end.min(last.x + 1);
        let rows = first.y.max(self.rows.start)..self.rows.end.min(last.y + 1);
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }

    pub fn get(&self, cell: Cell) -> T {
        self.index(cell).map_or_else(T::default, |index| self.values[index])
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.index(cell).map(|index| &mut self.values[index])
    }

    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(known) = self.get_mut(cell) {
            *known = value;
        }
    }

    /// Combines each value with that of another grid over the same map.
    pub fn merge(&mut self, other: &Self, combine: impl Fn(T, T) -> T) {
        self.values.iter_mut().zip(&other.values).for_each(|(own, &other)| *own = combine(*own, other));
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| ((cell.y - self.rows.start) * self.columns.end + cell.x) as usize)
    }
}

/// What a flood knows: for each cell, the ways of being there that no earlier way dominates. It is the
/// flood's queue too, as it hands labels out in the order in which they came.
pub struct ParetoFronts<Label> {
    /// The number of each cell's latest label, counted from 1.
    latest: CellGrid<u32>,
    /// Each with the number of the one before it in the same cell.
    labels: Vec<(Cell, Label, u32)>,
    handed_out: usize,
}

impl<Label: Copy> ParetoFronts<Label> {
    pub fn over(map: &Map) -> Self {
        Self { latest: CellGrid::over(map), labels: Vec::new(), handed_out: 0 }
    }

    /// The labels of a cell, the latest first.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = &Label> + Clone {
        let entry = |number: u32| self.labels.get((number as usize).checked_sub(1)?);
        iter::successors(entry(self.latest.get(cell)), move |later| entry(later.2)).map(|entry| &entry.1)
    }

    /// Adds a label to those of a cell.
    pub fn push(&mut self, cell: Cell, label: Label) {
        if let Some(latest) = self.latest.get_mut(cell) {
            self.labels.push((cell, label, *latest));
            *latest = self.labels.len() as u32;
        }
    }

    /// Forgets the labels of a cell that its latest one has made useless.
    pub fn drop_dominated(&mut self, cell: Cell, dominates: impl Fn(&Label, &Label) -> bool) {
        let Some(latest) = (self.latest.get(cell) as usize).checked_sub(1) else { return };
        let mut kept = latest;
        while let Some(index) = (self.labels[kept].2 as usize).checked_sub(1) {
            if dominates(&self.labels[latest].1, &self.labels[index].1) {
                self.labels[kept].2 = std::mem::replace(&mut self.labels[index].2, DROPPED);
            } else {
                kept = index;
            }
        }
    }

    /// The oldest label that has been neither handed out nor dropped, while there is room for more.
    pub fn next_to_spread(&mut self) -> Option<(Cell, Label)> {
        let waiting = self.labels.get(self.handed_out..).filter(|_| !self.is_full())?;
        let passed = waiting.iter().position(|entry| entry.2 != DROPPED)?;
        let (cell, label, _) = waiting[passed];
        self.handed_out += passed + 1;
        Some((cell, label))
    }

    /// Whether the flood has been cut short for lack of room.
    pub fn is_full(&self) -> bool {
        self.labels.len() >= MOST_LABELS
    }
}
