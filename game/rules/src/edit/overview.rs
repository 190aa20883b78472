//! The data of a minimap: a coarse picture of a whole level, whose size does not grow with the level's.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{
    geometry::{FIELD, Rect, in_bounds},
    level::{Declaration, Level},
};

/// The most squares along the level's longer side.
const MAX_SQUARES: f32 = 96.0;
/// The least pixels along a square, in a game with no grid.
const MIN_SIDE: f32 = 16.0;
/// Degrees of fullness that are told apart.
const SHADES: f32 = 3.0;

/// Where a level has anything.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Overview {
    /// Its grid, or else the field and all that lies outside it.
    pub extent: Rect,
    /// Runs of squares that hold anything, each with how full they are, from 0 to 1. A piece or a point fills one.
    pub filled: Vec<(Rect, f32)>,
}

impl Overview {
    /// Reads the whole level.
    pub fn of(level: &Level, game: &Declaration) -> Self {
        let tracks = level.tracks.iter().flat_map(|track| track.points.iter().copied());
        let points: Vec<Vec2> =
            tracks.chain(level.pieces.iter().map(|piece| piece.at)).map(in_bounds).collect();
        let grid = Vec2::new(level.columns() as f32, level.grid.len() as f32) * game.cell_size;
        let empty = game.tiles.first().map(|tile| tile.symbol).filter(|_| grid.min_element() > 0.0);
        let (extent, unit) = match empty {
            Some(_) => (Rect { min: Vec2::ZERO, max: grid }, game.cell_size),
            None => {
                (Rect::enclosing(points.iter().copied().chain(FIELD.corners())).unwrap_or(FIELD), MIN_SIDE)
            }
        };
        let units = (extent.size().max_element() / MAX_SQUARES / unit).ceil();
        let side = units * unit;
        let size = (extent.size() / side).ceil().as_uvec2();
        let mut fullness = vec![0.0_f32; size.element_product() as usize];
        let mut add = |point: Vec2, share: f32| {
            let UVec2 { x, y } = ((point - extent.min) / side).as_uvec2().min(size - 1);
            fullness[(y * size.x + x) as usize] += share;
        };
        points.iter().for_each(|&point| add(point, 1.0));
        for (column, row, _) in level.cells().filter(|cell| empty.is_some_and(|empty| cell.2 != empty)) {
            add((Vec2::new(column as f32, row as f32) + 0.5) * unit, 1.0 / (units * units));
        }
        let filled = runs(&fullness, size.x as usize, side, extent.min);
        Self { extent, filled: filled.into_iter().map(|(run, shade)| (run.within(extent), shade)).collect() }
    }
}

fn runs(fullness: &[f32], columns: usize, side: f32, corner: Vec2) -> Vec<(Rect, f32)> {
    let shade = |fullness: f32| (fullness.min(1.0) * SHADES).ceil() / SHADES;
    let mut filled: Vec<(Rect, f32)> = Vec::new();
    for (row, squares) in fullness.chunks(columns).enumerate() {
        let mut at = corner + Vec2::Y * row as f32 * side;
        for run in squares.chunk_by(|&a, &b| shade(a) == shade(b)) {
            let width = run.len() as f32 * side;
            filled.extend((run[0] > 0.0).then(|| (Rect::new(at.x, at.y, width, side), shade(run[0]))));
            at.x += width;
        }
    }
    filled
}
