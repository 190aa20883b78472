//! Shapes made of cells: rectangles and lines.

use glam::IVec2;

use crate::limits;

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its first column and row.
    pub min: IVec2,
    /// The column and row just past it.
    pub max: IVec2,
}

impl Area {
    /// One cell.
    pub fn cell(cell: IVec2) -> Self {
        Self::between(cell, cell)
    }

    /// The smallest that holds both cells.
    pub fn between(one: IVec2, other: IVec2) -> Self {
        Self { min: one.min(other), max: one.max(other) + 1 }
    }

    /// Its columns and rows.
    pub fn size(self) -> IVec2 {
        (self.max - self.min).max(IVec2::ZERO)
    }

    /// Whether it holds no cell.
    pub fn is_empty(self) -> bool {
        self.size().min_element() == 0
    }

    /// Whether it holds this cell.
    pub fn contains(self, cell: IVec2) -> bool {
        cell.cmpge(self.min).all() && cell.cmplt(self.max).all()
    }

    /// A cell's place among its [cells](Self::cells), if it holds it.
    pub fn index_of(self, cell: IVec2) -> Option<usize> {
        let offset = self.contains(cell).then(|| cell - self.min)?;
        Some((offset.y * self.size().x + offset.x) as usize)
    }

    /// The part of it that lies in another.
    pub fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Moved by so many columns and rows.
    pub fn shifted(self, offset: IVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// The smallest that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.min.y..self.max.y).flat_map(move |y| (self.min.x..self.max.x).map(move |x| IVec2::new(x, y)))
    }

    /// Whether a grid may be this size.
    pub fn is_allowed(self) -> bool {
        let size = self.size().as_usizevec2();
        !self.is_empty() && size.max_element() <= limits::GRID_SIDE && size.x * size.y <= limits::GRID_CELLS
    }
}

/// The cells of a straight line, both ends included.
pub fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let steps = (to - from).abs().max_element();
    (0..=steps).map(move |step| {
        from + ((to - from).as_vec2() * step as f32 / steps.max(1) as f32).round().as_ivec2()
    })
}
