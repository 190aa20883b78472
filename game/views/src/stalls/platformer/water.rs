//! Water, which lies behind all that is in it.

use fairground_rules::{
    games::platformer::{Cell, TILE, Tile, area_of, cells_under},
    geometry::Rect,
};
use fairground_ui::draw::{Canvas, Color};
use glam::{IVec2, Vec2};

use super::{
    land::{Land, pick},
    scenery::draw_fade,
};
use crate::assets::platformer::art;

const DEEP: Color = Color([28, 112, 196, 205]);
const SHALLOW: Color = Color([127, 220, 244, 200]);
/// Pixels from the top of a cell at the surface to the foot of its waves.
const WAVE_DEPTH: f32 = 14.0;
/// Pixels after which the waves repeat, and that they go in a second.
const WAVE_LENGTH: f64 = 24.0;
const WAVE_SPEED: f64 = 14.0;
const FALL_SPEED: f64 = 60.0;
/// Pixels by which it reaches beneath a bank, to fill the bank's round corners.
const UNDERLAP: f32 = 6.0;
/// Pixels a second at which the specks of air in it rise.
const FIZZ_SPEED: f64 = 20.0;

pub(super) fn draw(land: &impl Land, view: Rect, time: f64, canvas: &mut Canvas) {
    let is_water = |cell: Cell| land.medium(cell) == Tile::Water;
    let is_air = |cell: Cell| !is_water(cell) && land.substance(cell).is_none();
    let is_surface = |cell: Cell| is_air(cell - IVec2::Y);
    let cells: Vec<(Cell, Rect)> = cells_under(view.grown(UNDERLAP))
        .filter(|&cell| is_water(cell))
        .map(|cell| {
            let [left, up, right, down] = [IVec2::NEG_X, IVec2::NEG_Y, IVec2::X, IVec2::Y]
                .map(|side| land.substance(cell + side).map_or(0.0, |_| UNDERLAP));
            let top = if is_surface(cell) { -WAVE_DEPTH } else { up };
            let Rect { min, max } = area_of(cell);
            (cell, Rect { min: min - Vec2::new(left, top), max: max + Vec2::new(right, down) })
        })
        .collect();
    cells.iter().for_each(|&(_, body)| canvas.fill(body, DEEP));
    let [scroll, flow] = [WAVE_SPEED, FALL_SPEED].map(|speed| (time * speed).rem_euclid(WAVE_LENGTH) as f32);
    for (cell, body) in cells {
        let area = area_of(cell);
        // Water with air beside it is a fall, and foams there.
        for side in [IVec2::NEG_X, IVec2::X].into_iter().filter(|&side| is_air(cell + side)) {
            let foam =
                art::WATER_TOP.cropped(Rect::new(WAVE_LENGTH as f32 - flow, 0.0, body.size().y, WAVE_DEPTH));
            let corner = body.min.with_x(area.center().x + side.x as f32 * (TILE / 2.0 + 6.0));
            let foam = foam.with_origin(Vec2::X * foam.bounds.min.x).at(corner).facing(Vec2::Y);
            foam.stretched(Vec2::new(1.0, side.x as f32)).draw(canvas);
        }
        if is_surface(cell) {
            draw_fade(body, SHALLOW, canvas);
            let waves = art::WATER_TOP.cropped(Rect::new(scroll, 0.0, TILE, WAVE_DEPTH + 1.0));
            waves.at(area.min - Vec2::X * scroll).draw(canvas);
        } else if let Some((speck, jitter)) = pick(&[art::AIR], cell, 4) {
            let share = (time * FIZZ_SPEED / f64::from(TILE) + f64::from(jitter.y)).rem_euclid(1.0) as f32;
            let at = area.center() + Vec2::new(jitter.x * 16.0, (0.5 - share) * TILE);
            speck.at(at).scaled(0.8).faded(4.0 * share * (1.0 - share)).draw(canvas);
        }
    }
}
