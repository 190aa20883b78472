//! Winds, currents and updrafts, as streaks that run with them.

use fairground_rules::{
    games::platformer::{TILE, area_of, cells_under},
    geometry::Rect,
};
use fairground_ui::draw::Canvas;
use glam::IVec2;

use super::land::{Land, pick};
use crate::assets::platformer::art;

/// How often in a second a streak crosses its cell and begins again.
const STREAK_HERTZ: f64 = 1.8;
/// Cells that a streak goes.
const STREAK_CELLS: f32 = 1.6;
/// How much of a streak shows between gusts.
const LULL_OPACITY: f32 = 0.25;

/// Between gusts, the streaks of a sideways wind stand still and faint.
pub(super) fn draw(land: &impl Land, is_blowing: bool, view: Rect, time: f64, canvas: &mut Canvas) {
    for cell in cells_under(view.grown(TILE)) {
        let wind = land.wind(cell);
        let streaks = match wind {
            IVec2::ZERO => continue,
            IVec2::X => [art::GUST, art::STREAK, art::STREAK, art::STREAK],
            IVec2::NEG_X => [art::GUST_LEFT, art::STREAK, art::STREAK, art::STREAK],
            _ => [art::GUST_UP, art::STREAK_UP, art::STREAK_UP, art::STREAK_UP],
        };
        let Some((streak, jitter)) = pick(&streaks, cell, 1) else { continue };
        let middle = area_of(cell).center() + wind.perp().as_vec2() * jitter.x * 16.0;
        if wind.x != 0 && !is_blowing {
            streak.at(middle).faded(LULL_OPACITY).draw(canvas);
            continue;
        }
        let share = (time * STREAK_HERTZ + f64::from(jitter.y)).rem_euclid(1.0) as f32;
        let at = middle + wind.as_vec2() * (share - 0.5) * STREAK_CELLS * TILE;
        streak.at(at).faded(3.6 * share * (1.0 - share)).draw(canvas);
    }
}
