//! The hotbar, which stays put along the top: hearts, carrots and keys.

use fairground_rules::{Game, games::platformer::Platformer, geometry::Rect};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    ease,
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::feedback::AnimationTimers;
use crate::{api::Scene, assets::platformer::art};

/// The hearts' panel grows leftward from the middle, and the others lie to the right of it.
const HEARTS_END: f32 = 620.0;
const HEART_SPACING: f32 = 34.0;
const CARROTS: Rect = Rect::new(628.0, 4.0, 156.0, 38.0);
const KEYS: Rect = Rect::new(792.0, 4.0, 92.0, 38.0);

pub(super) fn draw(game: &Platformer, timers: &AnimationTimers, scene: &Scene, canvas: &mut Canvas) {
    hud::draw_score(canvas, game.score());
    draw_hearts(game, pop(timers.since_heart), scene.time, canvas);
    let carrots = format!("{}/{}", game.state.carrots, game.all_carrots());
    draw_count(CARROTS, art::CARROT, &carrots, pop(timers.since_carrot), canvas);
    if game.state.keys > 0 {
        draw_count(KEYS, art::KEY, &format!("×{}", game.state.keys), 1.0, canvas);
    }
    hud::draw_name(canvas, &scene.level.name);
}

/// The scale of something that changed this many seconds ago.
fn pop(seconds: f32) -> f32 {
    1.4 - 0.4 * ease::out(seconds * 3.0)
}

fn draw_hearts(game: &Platformer, scale: f32, time: f64, canvas: &mut Canvas) {
    let hearts = game.state.rabbit.hearts;
    let slots = hearts.max(game.tuning.hearts);
    let width = f32::from(slots) * HEART_SPACING + 18.0;
    let panel_area = Rect::new(HEARTS_END - width, CARROTS.min.y, width, CARROTS.size().y);
    theme::WELL.draw(canvas, panel_area, Color::WHITE);
    let beat = if hearts == 1 { 1.0 + 0.12 * ease::wave(time, 1.6) } else { 1.0 };
    for slot in 0..slots {
        let at =
            panel_area.center() + Vec2::X * HEART_SPACING * (f32::from(slot) - f32::from(slots - 1) / 2.0);
        let heart = if slot < hearts { art::HEART.at(at).scaled(beat) } else { art::HEART_LOST.at(at) };
        heart.scaled(0.88 * scale).draw(canvas);
    }
}

fn draw_count(panel_area: Rect, icon: Sprite, count: &str, scale: f32, canvas: &mut Canvas) {
    let y = panel_area.center().y;
    theme::WELL.draw(canvas, panel_area, Color::WHITE);
    icon.at(Vec2::new(panel_area.min.x + 24.0, y)).scaled(0.78 * scale).draw(canvas);
    let count = Text::display(count, 24.0).color(theme::CREAM).right().within(panel_area.size().x - 56.0);
    count.draw(canvas, Vec2::new(panel_area.max.x - 14.0, y));
}
