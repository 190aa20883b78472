//! The ground of a grid: where a piece stands on it, and the floor that goes on when the grid is widened.

use glam::{IVec2, Vec2};

use super::{Area, Block, Draft, Owner, Part, Selection};
use crate::level::Footing;

impl Draft {
    /// The top of the ground under a point, or of the ground that it is in. Over a pit, it is the point itself.
    pub fn settled(&self, point: Vec2) -> Vec2 {
        let (cell, rows) = (self.cell_at(point), self.grid_area().max.y);
        let column = self.block(Area::between(cell.with_y(0), cell.with_y(rows)));
        let footing = |y: i32| self.footing(column.get(cell.with_y(y)));
        let Some(mut top) = (cell.y.max(0)..rows).find(|&y| footing(y) != Footing::None) else {
            return point;
        };
        while footing(top - 1) == Footing::Ground {
            top -= 1;
        }
        point.with_y(top as f32 * self.game().cell_size)
    }

    /// Settles each selected piece that stands. With cells, the pieces keep their places among those.
    pub fn settle(&mut self, selection: &Selection) {
        for &part in selection.parts.iter().filter(|_| selection.cells.is_none()) {
            if let (Owner::Piece(index), Part::Whole) = part
                && let piece = &self.level().pieces[index]
                && self
                    .game()
                    .piece(&piece.kind)
                    .is_some_and(|kind| kind.stands && !(kind.is_airborne)(&piece.settings))
            {
                let at = self.settled(piece.at);
                self.change_piece(index, |piece| piece.at = at);
            }
        }
    }

    /// The ground that rises from the bottom in the first and the last column of a block. A wall is passed over.
    pub(super) fn floors_at_sides(&self, block: &Block) -> [Block; 2] {
        let Area { min, max } = block.area;
        let floor = |x: i32| {
            let is_open = |&y: &i32| self.footing(block.get(IVec2::new(x, y))) != Footing::Ground;
            let open_row = (min.y..max.y).rev().find(is_open)?;
            Some(Area { min: IVec2::new(x, open_row + 1), max: max.with_x(x + 1) })
        };
        [(min.x..max.x).find_map(floor), (min.x..max.x).rev().find_map(floor)]
            .map(|area| self.block(area.unwrap_or_default()))
    }

    fn footing(&self, symbol: Option<char>) -> Footing {
        symbol.and_then(|symbol| self.game().tile(symbol)).map_or(Footing::None, |tile| tile.footing)
    }
}
