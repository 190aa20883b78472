//! Which parts of the field are taken, on a coarse grid.

use std::ops::Range;

use fairground_rules::geometry::{FIELD, Rect};

const CELL: f32 = 10.0;
const COLUMNS: usize = u128::BITS as usize;
const ROWS: usize = (FIELD.max.y / CELL) as usize;

/// A bit for each cell that is taken. All that lies off the field is free.
pub(super) struct Clearance([u128; ROWS]);

impl Clearance {
    pub const EMPTY: Self = Self([0; ROWS]);

    pub fn take(&mut self, area: Rect) {
        let (rows, columns) = cells(area);
        self.0[rows].iter_mut().for_each(|row| *row |= columns);
    }

    pub fn is_free(&self, area: Rect) -> bool {
        let (rows, columns) = cells(area);
        self.0[rows].iter().all(|row| row & columns == 0)
    }
}

/// The rows that an area touches, and a mask of its columns.
fn cells(area: Rect) -> (Range<usize>, u128) {
    let span = |from: f32, to: f32, count: usize| {
        let end = ((to / CELL).ceil() as usize).min(count);
        ((from / CELL) as usize).min(end)..end
    };
    let below = |column: usize| u128::MAX.checked_shr((COLUMNS - column) as u32).unwrap_or(0);
    let columns = span(area.min.x, area.max.x, COLUMNS);
    (span(area.min.y, area.max.y, ROWS), below(columns.end) & !below(columns.start))
}
