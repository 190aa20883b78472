//! The ground, which takes its edges and corners from its neighbours, and all that grows on it.

use std::hash::BuildHasher;

use fairground_rules::{
    games::platformer::{Cell, Map, TILE, Tile, area_of, cells_under, floor_of},
    geometry::Rect,
};
use fairground_ui::{
    draw::{Canvas, Sprite},
    ease,
};
use fnv::FnvBuildHasher;
use glam::{IVec2, Vec2};

use super::scenery::Scenery;

const QUARTERS: [IVec2; 4] = [IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1), IVec2::ONE];
/// Pixels by which an open side's art may stick out of its cell.
const OVERHANG: f32 = 6.0;
/// The tallest tree, which shows while its foot is still out of view.
const TREE_HEIGHT: f32 = 3.0 * TILE;

/// Tiles to draw: those of a run, or those of a level in the editor.
pub(super) trait Land {
    fn tile(&self, cell: Cell) -> Tile;
    fn rows(&self) -> i32;
}

impl Land for Map {
    fn tile(&self, cell: Cell) -> Tile {
        Map::tile(self, cell)
    }

    fn rows(&self) -> i32 {
        self.size.y
    }
}

/// Whether a cell is drawn as ground. The bottom row goes on downward, so it has no lower edge.
fn is_ground(map: &impl Land, cell: Cell) -> bool {
    map.tile(cell.with_y(cell.y.min(map.rows() - 1))) == Tile::Ground
}

/// The cell of a scenery's 3×3 block that one quarter of a ground cell is cut from.
pub(super) fn source_of(map: &impl Land, cell: Cell, quarter: IVec2) -> IVec2 {
    // An edge is a whole cell deep, so a quarter takes the far side's if its own side is closed.
    let toward = |axis: IVec2| {
        let mut sides = [quarter * axis, -quarter * axis].into_iter();
        sides.find(|&side| !is_ground(map, cell + side)).unwrap_or_default()
    };
    IVec2::ONE + toward(IVec2::X) + toward(IVec2::Y)
}

/// `strewn` is where the grid lies in the pattern of its finds, if it has any.
pub(super) fn draw(
    map: &impl Land,
    scenery: &Scenery,
    strewn: Option<IVec2>,
    view: Rect,
    canvas: &mut Canvas,
) {
    let cells = cells_under(view.grown(2.0 * OVERHANG)).filter(|&cell| is_ground(map, cell));
    for cell in cells.clone() {
        let sources = QUARTERS.map(|quarter| source_of(map, cell, quarter));
        let mut stamp = |source: IVec2, part: Rect| {
            scenery.ground.cropped(part).at((cell - source).as_vec2() * TILE).draw(canvas);
        };
        // Most cells have no edge, and need only one quad.
        if sources == [IVec2::ONE; 4] {
            stamp(IVec2::ONE, area_of(IVec2::ONE));
            if let Some((find, jitter)) = strewn.and_then(|origin| pick(scenery.finds, origin + cell, 4)) {
                find.at(area_of(cell).center() + jitter * 10.0).rotated(jitter.x).draw(canvas);
            }
            continue;
        }
        for (quarter, source) in QUARTERS.into_iter().zip(sources) {
            let middle = area_of(source).center();
            let is_open = Vec2::from((source - 1).cmpeq(quarter));
            let corner = middle + quarter.as_vec2() * (TILE / 2.0 + is_open * OVERHANG);
            stamp(source, Rect { min: middle.min(corner), max: middle.max(corner) });
        }
    }
    for cell in cells.filter(|&cell| is_ground(map, cell - IVec2::Y)) {
        let has_turf = |side: &i32| {
            is_ground(map, cell + IVec2::X * side) && !is_ground(map, cell + IVec2::new(*side, -1))
        };
        for side in [-1, 1].into_iter().filter(has_turf).map(|side| side as f32) {
            let corner = area_of(cell).center() + Vec2::new(side, -1.0) * TILE / 2.0;
            scenery.nook.at(corner).stretched(Vec2::new(-side, 1.0)).draw(canvas);
        }
    }
}

/// Draws what stands on the ground and hangs beneath it. It goes behind everything that matters.
pub(super) fn draw_growth(
    map: &impl Land,
    scenery: &Scenery,
    strewn: Option<IVec2>,
    view: Rect,
    time: f64,
    canvas: &mut Canvas,
) {
    let Some(origin) = strewn else { return };
    let is_bare = |cell: Cell| matches!(map.tile(cell), Tile::Air | Tile::Carrot) && !is_ground(map, cell);
    let is_plot = |cell: Cell| is_bare(cell) && is_ground(map, cell + IVec2::Y);
    for cell in cells_under(view.grown(TREE_HEIGHT)).filter(|&cell| is_bare(cell)) {
        let sway = ease::wave(time + f64::from(cell.x) * 0.37, 0.4);
        if is_ground(map, cell - IVec2::Y)
            && let Some((hanger, jitter)) = pick(scenery.hangers, origin + cell, 2)
        {
            let top = floor_of(cell) + Vec2::new(jitter.x * 6.0, -TILE);
            hanger.at(top).stretched(Vec2::new(jitter.y.signum(), 1.0)).draw(canvas);
        }
        if !is_plot(cell) {
            continue;
        }
        let has_room = is_plot(cell - IVec2::X)
            && is_plot(cell + IVec2::X)
            && (1..3).all(|rows| is_bare(cell - IVec2::Y * rows));
        // Trees keep to even columns, so that no two crowd each other.
        if let Some((tree, _)) =
            pick(scenery.trees, origin + cell, 2).filter(|_| has_room && (origin + cell).x % 2 == 0)
        {
            // It swells in the wind and does not lean: a rotated sprite of this size is slow to draw.
            tree.at(floor_of(cell)).stretched(1.0 + Vec2::new(0.015, -0.008) * sway).draw(canvas);
        } else if let Some((plant, jitter)) = pick(scenery.plants, origin + cell + IVec2::Y, 2) {
            plant.at(floor_of(cell) + Vec2::new(jitter.x * 7.0, 1.0)).rotated(sway * 0.08).draw(canvas);
        }
    }
}

/// For about one cell in `one_in`, always the same ones: a sprite, and two numbers from -1 to 1.
fn pick(sprites: &[Sprite], cell: Cell, one_in: u8) -> Option<(Sprite, Vec2)> {
    let hasher = FnvBuildHasher::default();
    // Hashed twice, because one round leaves neighbouring cells alike.
    let [_, _, chance, which, x, y, ..] = hasher.hash_one(hasher.hash_one(cell.to_array())).to_le_bytes();
    let jitter = Vec2::new(x.into(), y.into()) / 127.5 - 1.0;
    (chance % one_in == 0).then(|| (sprites[usize::from(which) % sprites.len()], jitter))
}
