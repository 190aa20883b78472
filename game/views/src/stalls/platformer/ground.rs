//! Ground, ice and soil. Each cell takes its edges and corners from its neighbours.

use fairground_rules::{
    games::platformer::{Cell, TILE, Tile, area_of, cell_at, cells_under},
    geometry::Rect,
};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    widgets::theme,
};
use glam::{IVec2, Vec2};

use super::{
    land::{Land, Substance, pick},
    scenery::{Material, Scenery},
};
use crate::assets::platformer::art;

const QUARTERS: [IVec2; 4] = [IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1), IVec2::ONE];
const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X, IVec2::Y];
/// Pixels by which an open side's art may stick out of its cell.
const OVERHANG: f32 = 6.0;
/// Pixels by which the fill stops short of an open side, so that it stays inside the rim's round corners.
const INSET: f32 = 4.0;
/// Cells after which a fill repeats, and the middle of a top.
const FILL_PERIOD: i32 = 8;
const TOP_PERIOD: i32 = 4;
/// Large finds keep to the points of a lattice, so that no two overlap.
const LARGE_FIND_SPACING: IVec2 = IVec2::new(5, 2);

const SOIL: Material = Material { fill: art::SOIL_FILL, rim: art::SOIL_RIM, top: None, has_finds: false };

/// A cell, and the substance of each of the nine about it.
struct Patch {
    cell: Cell,
    around: [Option<Substance>; 9],
}

impl Patch {
    fn of(land: &impl Land, cell: Cell) -> Self {
        let at = |index: usize| land.substance(cell + IVec2::new(index as i32 % 3, index as i32 / 3) - 1);
        Self { cell, around: std::array::from_fn(at) }
    }

    fn toward(&self, side: IVec2) -> Option<Substance> {
        self.around[(4 + side.x + 3 * side.y) as usize]
    }

    /// Where two substances meet, only the one that is drawn later has an edge.
    fn is_open(&self, side: IVec2) -> bool {
        self.toward(side) < self.toward(IVec2::ZERO)
    }

    fn is_buried(&self) -> bool {
        self.around.iter().all(|&other| other >= self.toward(IVec2::ZERO))
    }

    /// The cell of a rim's 3×3 block that a quarter is cut from, if that quarter has an edge or a corner.
    fn rim_source(&self, quarter: IVec2) -> Option<IVec2> {
        let open = [IVec2::X, IVec2::Y].map(|axis| i32::from(self.is_open(quarter * axis)));
        (open != [0, 0] || self.is_open(quarter)).then(|| IVec2::ONE + quarter * IVec2::from(open))
    }
}

pub(super) fn draw(land: &impl Land, scenery: &Scenery, view: Rect, canvas: &mut Canvas) {
    let cells = cells_under(view.grown(TILE)).filter(|&cell| land.substance(cell).is_some());
    let patches: Vec<Patch> = cells.map(|cell| Patch::of(land, cell)).collect();
    for (substance, material) in
        [(Substance::Soil, SOIL), (Substance::Ice, scenery.ice), (Substance::Earth, scenery.ground)]
    {
        let patches = patches.iter().filter(|patch| patch.toward(IVec2::ZERO) == Some(substance));
        canvas.tinted(scenery.ground_tint(), |canvas| {
            patches.clone().for_each(|patch| draw_fill(material.fill, patch, canvas));
            if let Some(origin) = scenery.strewn.filter(|_| material.has_finds) {
                let buried = patches.clone().filter(|patch| patch.is_buried());
                buried.for_each(|patch| draw_find(patch.cell, origin, canvas));
            }
            patches.clone().for_each(|patch| draw_rim(material.rim, patch, canvas));
            if let Some(top) = material.top {
                let is_in_the_open = |patch: &&Patch| {
                    let above = patch.cell - IVec2::Y;
                    let is_covered =
                        land.medium(above) == Tile::Water || land.tile(above).belt_direction() != 0.0;
                    patch.toward(IVec2::NEG_Y).is_none() && !is_covered
                };
                patches.filter(is_in_the_open).for_each(|patch| draw_top(top, patch, canvas));
            }
        });
    }
    patches.iter().for_each(|patch| draw_faces(land.tile(patch.cell), patch, canvas));
}

/// Rectangles that lie apart, and take in all of a view that earth does not hide.
pub(super) fn open_areas(land: &impl Land, view: Rect) -> Vec<Rect> {
    // Earth is sure to be opaque between the middles of four cells of it, whatever their edges are like.
    let is_hidden = |cell: Cell| {
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .iter()
            .all(|step| land.substance(cell + step) == Some(Substance::Earth))
    };
    let [first, last] = [view.min, view.max].map(|corner| cell_at(corner - TILE / 2.0));
    let mut areas: Vec<Rect> = Vec::new();
    for y in first.y..=last.y {
        let open = Vec::from_iter((first.x..=last.x).filter(|&x| !is_hidden(Cell::new(x, y))));
        for run in open.chunk_by(|left, right| right - left == 1) {
            let [min, max] = [Cell::new(run[0], y), Cell::new(run[run.len() - 1], y) + 1]
                .map(|cell| area_of(cell).center());
            match areas.iter_mut().find(|above| above.min.x == min.x && above.max == max.with_y(min.y)) {
                Some(above) => above.max = max,
                None => areas.push(Rect { min, max }),
            }
        }
    }
    areas
}

fn draw_fill(fill: Sprite, patch: &Patch, canvas: &mut Canvas) {
    let mut stamp = |cell: Cell, part: Rect| {
        let corner = area_of(cell - cell.rem_euclid(IVec2::splat(FILL_PERIOD))).min;
        fill.cropped(Rect { min: part.min - corner, max: part.max - corner }).at(corner).draw(canvas);
    };
    let [left, top, right, bottom] = SIDES.map(|side| if patch.is_open(side) { INSET } else { 0.0 });
    let whole = area_of(patch.cell);
    let part = Rect { min: whole.min + Vec2::new(left, top), max: whole.max - Vec2::new(right, bottom) };
    stamp(patch.cell, part);
    // It reaches beneath the round corners of a neighbour that is drawn later.
    for side in SIDES.into_iter().filter(|&side| patch.toward(side) > patch.toward(IVec2::ZERO)) {
        let step = side.as_vec2() * OVERHANG;
        let moved = Rect { min: part.min + step, max: part.max + step };
        stamp(patch.cell + side, moved.within(area_of(patch.cell + side)));
    }
}

fn draw_find(cell: Cell, origin: IVec2, canvas: &mut Canvas) {
    let place = (origin + cell).rem_euclid(LARGE_FIND_SPACING);
    let found = match place.x {
        0 if place.y == 0 => pick(&art::LARGE_FIND, origin + cell, 6),
        2 | 3 => pick(&art::FIND, origin + cell, 4),
        _ => None,
    };
    if let Some((find, jitter)) = found {
        find.at(area_of(cell).center() + jitter * 8.0)
            .stretched(Vec2::new(jitter.x.signum(), 1.0))
            .draw(canvas);
    }
}

fn draw_rim(rim: Sprite, patch: &Patch, canvas: &mut Canvas) {
    for quarter in QUARTERS {
        let Some(source) = patch.rim_source(quarter) else { continue };
        let (middle, is_open) = (area_of(source).center(), (source - 1).abs().as_vec2());
        let corner = middle + quarter.as_vec2() * (TILE / 2.0 + is_open * OVERHANG);
        let part = Rect { min: middle.min(corner), max: middle.max(corner) };
        rim.cropped(part).at((patch.cell - source).as_vec2() * TILE).draw(canvas);
    }
}

fn draw_top(top: Sprite, patch: &Patch, canvas: &mut Canvas) {
    for (side, end) in [(-1, 0), (1, TOP_PERIOD + 1)] {
        let goes_on = patch.toward(IVec2::X * side) == patch.toward(IVec2::ZERO)
            && patch.toward(IVec2::new(side, -1)).is_none();
        let (source, overhang) =
            if goes_on { (1 + patch.cell.x.rem_euclid(TOP_PERIOD), 0.0) } else { (end, OVERHANG) };
        let width = TILE / 2.0 + overhang;
        let middle = Vec2::X * ((source as f32 + 0.5) * TILE + side as f32 * width / 2.0);
        let half = top.cropped(Rect::around(middle, width, 2.0 * TILE));
        half.at(area_of(patch.cell - IVec2::X * source).min).draw(canvas);
    }
}

/// The moss on a wall, and the crack by which a false one can be told.
fn draw_faces(tile: Tile, patch: &Patch, canvas: &mut Canvas) {
    let middle = area_of(patch.cell).center();
    let open_sides = [-1, 1].into_iter().filter(|&side| patch.toward(IVec2::X * side).is_none());
    match tile {
        Tile::Moss => {
            let moss = art::MOSS.cropped(Rect::around(Vec2::ZERO, TILE, TILE));
            for side in open_sides.map(|side| side as f32) {
                let face = moss.at(middle + Vec2::X * side * (TILE / 2.0 - 2.0));
                face.stretched(Vec2::new(side, 1.0)).draw(canvas);
            }
        }
        Tile::FalseWall if SIDES.iter().any(|&side| patch.is_open(side)) => {
            art::WALL_CRACK.at(middle + Vec2::Y * 4.0).draw(canvas)
        }
        _ => {}
    }
}

/// Darkens false walls, by a share from 0 to 1, so that the ways through them show.
pub(super) fn draw_hidden_ways(land: &impl Land, view: Rect, share: f32, canvas: &mut Canvas) {
    const SHADE: Color = Color([20, 12, 44, 120]);
    const OUTLINE: f32 = 3.0;
    if share > 0.0 {
        for cell in cells_under(view).filter(|&cell| land.medium(cell) == Tile::FalseWall) {
            let area = area_of(cell);
            canvas.fill(area, SHADE.faded(share));
            let is_wall = |side: &IVec2| {
                land.substance(cell + side).is_some() && land.medium(cell + side) != Tile::FalseWall
            };
            for side in SIDES.into_iter().filter(is_wall).map(|side| side.as_vec2()) {
                let size = side.abs() * OUTLINE + side.perp().abs() * (TILE + OUTLINE);
                canvas.fill(
                    Rect::around(area.center() + side * TILE / 2.0, size.x, size.y),
                    theme::INK.faded(share),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fairground_rules::games::platformer::Platformer;

    use super::{super::tests::session, *};

    #[test]
    fn the_backdrop_is_left_out_only_well_inside_earth() {
        let session = session(&["S.....G", ".###II.", ".###II.", ".##%%..", "......."]);
        let map = &session.game::<Platformer>().unwrap().map;
        let areas = open_areas(map, Rect::new(0.0, 0.0, 7.0 * TILE, 5.0 * TILE));
        let count =
            |x: f32, y: f32| areas.iter().filter(|area| area.contains(Vec2::new(x, y) * TILE)).count();
        assert_eq!([count(1.6, 1.6), count(3.4, 2.4), count(2.0, 3.4)], [0; 3]);
        assert_eq!(
            [count(0.1, 0.1), count(1.4, 2.0), count(5.0, 2.0), count(3.0, 3.0), count(6.9, 4.9)],
            [1; 5]
        );
    }

    #[test]
    fn ground_takes_its_edges_and_corners_from_its_neighbours() {
        let session = session(&["S....G", ".###..", ".####.", ".##?%.", "......"]);
        let map = &session.game::<Platformer>().unwrap().map;
        let source = |x: i32, y: i32, quarter: [i32; 2]| {
            Patch::of(map, Cell::new(x, y)).rim_source(quarter.into()).map(|source| source.to_array())
        };
        assert_eq!([source(1, 1, [-1, -1]), source(2, 1, [-1, -1])], [Some([0, 0]), Some([1, 0])]);
        assert_eq!([source(2, 2, [-1, -1]), source(3, 2, [1, -1])], [None, Some([1, 1])]);
        assert_eq!(source(2, 3, [1, -1]), None, "no edge gives a false wall away");
        assert_eq!(
            [source(3, 3, [1, -1]), source(4, 3, [-1, -1])],
            [Some([2, 1]), None],
            "soil lies beneath"
        );
    }
}
