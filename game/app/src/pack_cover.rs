//! A pack's cover, tied up with a ribbon like a present.

use std::collections::BTreeSet;

use fairground_rules::{geometry::Rect, level::PictureName};
use fairground_ui::{
    common::art,
    draw::{Canvas, Color},
    widgets::theme,
};
use fairground_views::{api::Stall, stalls};
use glam::Vec2;

/// The width of the cover at which the ribbon has its natural size.
const USUAL_WIDTH: f32 = 400.0;
const MOST_POSTERS: usize = 3;
const RIBBON_WIDTH: f32 = 24.0;
/// From the cover's top left corner to the knot.
const KNOT: Vec2 = Vec2::new(34.0, 34.0);

/// Those of some games' ids, each once and in that order.
pub(crate) fn distinct_stalls<'a>(games: impl IntoIterator<Item = &'a str>) -> Vec<&'static Stall> {
    let mut seen: BTreeSet<&str> = BTreeSet::new();
    games.into_iter().filter(|game| seen.insert(game)).filter_map(stalls::find).collect()
}

/// With no picture, it shows the posters of its first games side by side.
pub(crate) fn draw(cover: Option<&PictureName>, stalls: &[&Stall], area: Rect, canvas: &mut Canvas) {
    if !cover.is_some_and(|cover| canvas.fill_with_picture(cover, area, Color::WHITE)) {
        draw_posters(stalls, area, canvas);
    }
    draw_ribbon(area, canvas);
}

fn draw_posters(stalls: &[&Stall], area: Rect, canvas: &mut Canvas) {
    canvas.fill(area, theme::VIOLET);
    let shown = &stalls[..stalls.len().min(MOST_POSTERS)];
    let width = area.size().x / shown.len() as f32;
    for (index, stall) in shown.iter().enumerate() {
        let strip = Rect::new(area.min.x + width * index as f32, area.min.y, width, area.size().y);
        let poster = Rect::around(strip.center(), area.size().x, area.size().y);
        canvas.clipped(strip, |canvas| canvas.stretch(stall.poster, poster, Color::WHITE));
    }
}

/// Across a corner, where it hides no face.
fn draw_ribbon(area: Rect, canvas: &mut Canvas) {
    let scale = area.size().x / USUAL_WIDTH;
    let (knot, reach) = (area.min + KNOT * scale, Vec2::new(2.0, -2.0) * KNOT * scale);
    canvas.clipped(area, |canvas| {
        for (share, color) in [(1.25, theme::INK), (1.0, theme::GOLD), (0.7, theme::RED)] {
            canvas.line(knot - reach, knot + reach, RIBBON_WIDTH * scale * share, color);
        }
    });
    art::ROSETTE.at(knot + Vec2::Y * 6.0 * scale).scaled(1.6 * scale).rotated(-0.2).draw(canvas);
}
