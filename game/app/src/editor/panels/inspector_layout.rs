//! Where the parts of the inspector are, for the mouse and for fingers.

use fairground_rules::geometry::Rect;
use fairground_ui::widgets::compact_controls::left_middle;
use glam::Vec2;

use crate::editor::{
    gui::Gui,
    layout::{FINGERTIP, SIDEBAR},
};

pub(super) struct Layout {
    pub heading: Rect,
    pub below_heading: Rect,
    pub rows: Rect,
    pub row_height: f32,
}

impl Layout {
    pub fn of(gui: &Gui) -> Self {
        let line =
            |y: f32, height: f32| Rect::new(SIDEBAR.min.x, SIDEBAR.min.y + y, SIDEBAR.size().x, height);
        gui.by_device(
            Self {
                heading: line(4.0, 34.0),
                below_heading: line(42.0, 32.0),
                rows: line(82.0, 385.0),
                row_height: 55.0,
            },
            Self {
                heading: line(2.0, FINGERTIP),
                below_heading: line(61.0, FINGERTIP),
                rows: line(121.0, 354.0),
                row_height: 87.0,
            },
        )
    }

    /// All that is under the heading.
    pub fn page(&self) -> Rect {
        Rect { max: self.rows.max, ..self.below_heading }
    }

    /// A piece's help takes the room of the search, and of one row.
    pub fn help(&self) -> Rect {
        Rect { max: self.rows.max.with_y(self.rows.min.y + self.row_height - 6.0), ..self.below_heading }
    }

    /// What is left for the rows when something of this height stands above them.
    pub fn rows_under(&self, height: f32) -> Rect {
        Rect { min: self.rows.min + Vec2::Y * height, ..self.rows }
    }
}

/// The places of all that a row may hold.
pub(super) struct RowLayout {
    pub label_width: f32,
    /// Where a press flips a switch or changes a choice.
    pub target: Rect,
    pub number: Rect,
    pub slider: Rect,
    pub switch: Rect,
    pub stepper: Rect,
    pub reset: Rect,
    pub bin: Rect,
}

impl RowLayout {
    pub fn of(gui: &Gui, row: Rect) -> Self {
        if gui.is_touch() { Self::for_touch(row) } else { Self::for_mouse(row) }
    }

    fn for_mouse(row: Rect) -> Self {
        let lower = Rect::new(row.min.x + 8.0, row.min.y + 29.0, row.size().x - 42.0, 19.0);
        Self {
            label_width: row.size().x - 100.0,
            target: row,
            number: Rect::new(row.max.x - 84.0, row.min.y + 3.0, 80.0, 26.0),
            slider: lower,
            switch: Rect::new(row.max.x - 58.0, row.min.y + 6.0, 50.0, 22.0),
            stepper: lower,
            reset: Rect::around(row.max - Vec2::new(17.0, 12.0), 24.0, 22.0),
            bin: Rect::around(left_middle(row, row.size().x - 22.0), 32.0, 32.0),
        }
    }

    /// The name has a line to itself, and the controls stand side by side under it.
    fn for_touch(row: Rect) -> Self {
        let reset = Rect::new(row.max.x - FINGERTIP, row.max.y - FINGERTIP - 2.0, FINGERTIP, FINGERTIP);
        let lower = Rect { min: reset.min.with_x(row.min.x + 4.0), max: reset.max.with_x(reset.min.x) };
        let number = Rect { min: lower.min.with_x(lower.max.x - 84.0), ..lower };
        Self {
            label_width: row.size().x - 20.0,
            target: Rect { max: row.max.with_x(reset.min.x), ..row },
            number,
            slider: Rect { max: lower.max.with_x(number.min.x - 2.0), ..lower },
            switch: Rect::around(left_middle(lower, 38.0), 64.0, 28.0),
            stepper: Rect::around(lower.center(), lower.size().x - 4.0, 38.0),
            reset,
            bin: Rect::around(left_middle(row, row.size().x - FINGERTIP / 2.0 - 4.0), FINGERTIP, FINGERTIP),
        }
    }
}
