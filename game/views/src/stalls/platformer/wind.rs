//! Winds, currents and updrafts: a pale band, and streaks that run along it.

use fairground_rules::{
    games::platformer::{Cell, TILE, area_of, cells_under},
    geometry::Rect,
};
use fairground_ui::draw::{Canvas, Color};
use glam::IVec2;

use super::land::{Land, pick};
use crate::assets::platformer::art;

const BAND: Color = Color([235, 250, 255, 56]);
/// How often in a second a streak crosses its cell and begins again.
const STREAK_HERTZ: f64 = 1.7;
/// Cells that a streak goes.
const STREAK_CELLS: f32 = 2.0;
/// How much of a streak shows between gusts.
const LULL_OPACITY: f32 = 0.25;

/// Between gusts, the streaks of a sideways wind stand still and faint.
pub(super) fn draw(land: &impl Land, is_blowing: bool, view: Rect, time: f64, canvas: &mut Canvas) {
    let winds = cells_under(view.grown(TILE)).map(|cell| (cell, land.wind(cell)));
    let winds: Vec<(Cell, IVec2)> = winds.filter(|&(_, wind)| wind != IVec2::ZERO).collect();
    winds.iter().for_each(|&(cell, _)| canvas.fill(area_of(cell), BAND));
    for (cell, wind) in winds.into_iter().filter(|(cell, _)| (cell.x + cell.y) % 2 == 0) {
        let streak = match wind.x {
            0 => art::GUST_UP,
            1.. => art::GUST,
            _ => art::GUST_LEFT,
        };
        let Some((streak, jitter)) = pick(&[streak], cell, 1) else { continue };
        let middle = area_of(cell).center() + wind.perp().as_vec2() * jitter.x * 12.0;
        if wind.x != 0 && !is_blowing {
            streak.at(middle).faded(LULL_OPACITY).draw(canvas);
            continue;
        }
        let share = (time * STREAK_HERTZ + f64::from(jitter.y)).rem_euclid(1.0) as f32;
        let at = middle + wind.as_vec2() * (share - 0.5) * STREAK_CELLS * TILE;
        streak.at(at).faded(5.0 * share * (1.0 - share)).draw(canvas);
    }
}
