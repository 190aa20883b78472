//! Where the board lies on the field. The rules need this to know which cell the mouse is on.

use glam::Vec2;

use super::{Board, Cell};
use crate::geometry::Rect;

/// The field, less the readouts and a rim.
const AREA: Rect = Rect::new(24.0, 68.0, 1232.0, 632.0);
/// Pixels along a cell. A board that would need smaller cells than the smallest scrolls instead.
const SMALLEST_CELL: f32 = 18.0;
const LARGEST_CELL: f32 = 64.0;
const SCROLLING_CELL: f32 = 32.0;

/// A small board is fitted to the field, and a large one moves beneath it.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// Pixels along a cell: an even number, so that the middle of each is a whole pixel too.
    pub cell: f32,
    /// The whole board, in pixels.
    pub size: Vec2,
}

impl Layout {
    pub(super) fn of(board: &Board) -> Self {
        let fitted = ((AREA.size() / board.size()).min_element() / 2.0).floor() * 2.0;
        let cell = if fitted < SMALLEST_CELL { SCROLLING_CELL } else { fitted.min(LARGEST_CELL) };
        Self { cell, size: board.size() * cell }
    }

    /// Whether the board is too large to be seen at once.
    pub fn scrolls(self) -> bool {
        self.size.cmpgt(AREA.size()).any()
    }

    /// Where on the field the board's top left corner is, while the view is on `focus`, measured in cells.
    pub fn origin(self, focus: Vec2) -> Vec2 {
        let slack = (self.size - AREA.size()).max(Vec2::ZERO) / 2.0;
        let scroll = (focus * self.cell - self.size / 2.0).clamp(-slack, slack);
        AREA.center() - self.size / 2.0 - scroll
    }

    /// The cell at a point of the field, while the view is on `focus`.
    pub(crate) fn cell_under(self, point: Vec2, focus: Vec2) -> Cell {
        Cell::holding((point - self.origin(focus)) / self.cell)
    }
}
