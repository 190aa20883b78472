//! What the stalls of Endless Run and Falling Sky share: the ninja, his surroundings and his readouts.

pub(super) mod editor_view;
pub(super) mod feedback;
pub(super) mod hero;
mod hud;
pub(super) mod pickups;
mod scenery;

use fairground_rules::{
    Status, TICKS_PER_SECOND,
    games::survival::{GROUND_Y, RunStats},
};
use fairground_ui::draw::Canvas;
use glam::Vec2;

pub(super) use hud::Readouts;
pub(super) use scenery::Scenery;

use crate::{api::Scene, assets::ninja::art};

/// On the ground, above the meter, where a hint hides nothing that falls.
pub(super) const HINTS_AT: Vec2 = Vec2::new(640.0, 657.0);
/// Pixels above the ground at which a thing's shadow has faded away.
const SHADOW_REACH: f32 = 700.0;

/// The shadow of something `height` pixels up, which grows and darkens as it comes down.
pub(super) fn draw_shadow(canvas: &mut Canvas, x: f32, half_width: f32, height: f32) {
    let nearness = (1.0 - height / SHADOW_REACH).clamp(0.0, 1.0);
    let width = half_width / art::SHADOW.bounds.max.x * (0.4 + 0.6 * nearness);
    art::SHADOW
        .at(Vec2::new(x, GROUND_Y + 5.0))
        .stretched(Vec2::new(width, 1.0))
        .faded(nearness)
        .draw(canvas);
}

/// Seconds since the run ended this way, if it did.
pub(super) fn since(status: Status, stats: &RunStats, scene: &Scene) -> Option<f32> {
    (stats.status == status).then(|| scene.since_end.unwrap_or(0.0))
}

/// A line for the ending card: what happened, and when.
pub(super) fn result_text(what: &str, stats: &RunStats) -> String {
    // Rounded down, as the score is.
    let tenths = stats.ticks / (TICKS_PER_SECOND / 10);
    format!("{what} after {}.{} seconds.", tenths / 10, tenths % 10)
}
