//! From cells to the field, for one frame.

use fairground_rules::{
    games::snake::{Cell, Layout},
    geometry::{FIELD, Rect},
};
use fairground_ui::draw::{PlacedSprite, Sprite};
use glam::Vec2;

/// Pixels along a cell, as the art is drawn.
pub(super) const ART_CELL: f32 = 40.0;

/// Where the board is just now.
#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// Its top left corner, on a whole pixel so that scrolling does not shimmer.
    pub origin: Vec2,
    /// Pixels along a cell.
    pub cell: f32,
}

impl Camera {
    pub fn new(layout: Layout, focus: Vec2) -> Self {
        Self { origin: layout.origin(focus).round(), cell: layout.cell }
    }

    /// Where on the field a point is, which is measured in cells.
    pub fn place(self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell
    }

    /// A sprite at such a point, at the board's scale.
    pub fn stamp(self, sprite: Sprite, point: Vec2) -> PlacedSprite {
        sprite.at(self.place(point)).scaled(self.cell / ART_CELL)
    }

    /// What is in view, in cells, with a margin for all that overhangs its cell.
    pub fn view(self) -> Rect {
        self.cells_under(FIELD)
    }

    /// The same for any part of the field.
    pub fn cells_under(self, area: Rect) -> Rect {
        Rect { min: (area.min - self.origin) / self.cell, max: (area.max - self.origin) / self.cell }
            .grown(1.5)
    }

    pub fn shows(self, cell: Cell) -> bool {
        self.view().contains(cell.center())
    }
}
