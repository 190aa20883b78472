//! The score and other readouts.

use fairground_rules::{
    games::word_scramble::{Part, WordScramble},
    geometry::Rect,
};
use fairground_ui::{
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::{clown, history::Streak, seconds_since};
use crate::{api::Scene, assets::word_scramble::art};

const PARTS: Rect = Rect::new(274.0, 4.0, 330.0, 38.0);
const SPEED: Rect = Rect::new(616.0, 4.0, 390.0, 38.0);
const STREAK: Rect = Rect::new(1018.0, 4.0, 196.0, 38.0);
const ICON_HEIGHT: f32 = 32.0;
/// A limb is too thin to be seen at that height, so it is longer and lies aslant by so many radians.
const LIMB: (f32, f32) = (35.0, 0.6);
const ICON_PITCH: f32 = 38.0;

pub(super) fn draw(game: &WordScramble, scene: &Scene, streak: Option<Streak>, canvas: &mut Canvas) {
    hud::draw_score(canvas, scene.score);
    draw_parts(game, scene, canvas);
    hud::draw_readout(canvas, SPEED, "Speed bonus", &hud::grouped(game.speed_points()));
    let meter = Rect::new(SPEED.min.x + 166.0, SPEED.min.y + 9.0, 134.0, 20.0);
    hud::draw_meter(canvas, meter, game.speed_share(), theme::TEAL);
    if let Some(streak) = streak {
        hud::draw_readout(canvas, STREAK, "Streak", &hud::grouped(streak.wins));
    }
}

/// Each part in small, with a cross once it has gone.
fn draw_parts(game: &WordScramble, scene: &Scene, canvas: &mut Canvas) {
    theme::WELL.draw(canvas, PARTS, Color::WHITE);
    let line = |x: f32| Vec2::new(x, PARTS.center().y);
    Text::display("Parts", 17.0).color(theme::LILAC).draw(canvas, line(PARTS.min.x + 14.0));
    for (index, part) in Part::ALL.into_iter().enumerate() {
        let (sprite, at) = (clown::sprite(part), line(PARTS.max.x - 28.0 - ICON_PITCH * index as f32));
        let (height, turn) = if matches!(part, Part::Head | Part::Body) { (ICON_HEIGHT, 0.0) } else { LIMB };
        let loss =
            game.loss_of(part).map_or(0.0, |miss| ease::overshoot(seconds_since(miss.tick, scene) * 4.0));
        let icon = sprite.with_origin(sprite.bounds.center()).at(at).scaled(height / sprite.bounds.size().y);
        icon.rotated(turn).faded(1.0 - 0.6 * loss).draw(canvas);
        art::CROSS.at(at + 8.0).scaled(0.6 * loss).draw(canvas);
    }
}
