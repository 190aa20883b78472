//! A large see-through picture that lies over a backdrop.

use fairground_rules::geometry::Rect;
use fairground_ui::draw::Sprite;

/// Pixels along a side of a footprint's cell.
const CELL: f32 = 20.0;

/// It has a file of its own, so only the levels that show it load it.
pub struct Overlay {
    /// Its origin is the field's top left corner.
    pub sprite: Sprite,
    /// For each row of cells, a bit for each one in which it is solid. The lowest bit is the leftmost cell.
    pub footprint: &'static [u64],
}

impl Overlay {
    /// The parts of the field in which it is solid.
    pub fn cells(&self) -> impl Iterator<Item = Rect> {
        self.footprint.iter().zip(0_u8..).flat_map(|(bits, row)| {
            let columns = (0..u64::BITS as u8).filter(move |column| bits >> column & 1 == 1);
            columns.map(move |column| Rect::new(f32::from(column) * CELL, f32::from(row) * CELL, CELL, CELL))
        })
    }
}
