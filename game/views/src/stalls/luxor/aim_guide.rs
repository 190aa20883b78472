//! The dotted line that shows the way of the next shot.

use fairground_rules::games::luxor::{Luxor, RADIUS};
use fairground_ui::{
    common::art,
    draw::{Canvas, Color, PlacedSprite},
    ease,
    widgets::theme,
};

const SPACING: f32 = 22.0;
/// It stops below the readouts.
const TOP: f32 = 50.0;

/// It follows the shot round any mirrors, and rings what it would strike.
pub(super) fn draw(game: &Luxor, tint: Color, time: f64, canvas: &mut Canvas) {
    let path = game.aim_path();
    let length: f32 = path.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
    let (mut along, mut behind) = (RADIUS + (time * 2.0).fract() as f32 * SPACING, 0.0);
    for leg in path.windows(2) {
        let end = behind + leg[0].distance(leg[1]);
        while along < end {
            let at = leg[0].move_towards(leg[1], along - behind);
            // Each dot grows out of the cradle and shrinks into its target.
            let size = ((along.min(length - along) - RADIUS).min(at.y - TOP) / SPACING).min(1.0);
            if size > 0.0 {
                draw_outlined(art::DOT.at(at), (0.85 * size, 0.55 * size), tint, canvas);
            }
            along += SPACING;
        }
        behind = end;
    }
    if let Some(target) = game.aim() {
        let size = 0.5 + 0.03 * ease::wave(time, 1.5);
        draw_outlined(art::RING.at(target), (1.12 * size, size), tint, canvas);
    }
}

/// Draws a shape over a larger one of ink, so that every colour shows on every backdrop.
fn draw_outlined(shape: PlacedSprite, (outer, inner): (f32, f32), tint: Color, canvas: &mut Canvas) {
    shape.scaled(outer).tinted(theme::INK).faded(0.8).draw(canvas);
    shape.scaled(inner).tinted(tint.mixed(Color::WHITE, 0.2)).draw(canvas);
}
