//! The score and other readouts.

use fairground_rules::{
    TICKS_PER_SECOND,
    games::luxor::{Luxor, PowerUp, declaration::EFFECT_SECONDS},
    geometry::Rect,
};
use fairground_ui::{
    draw::Canvas,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::marbles;
use crate::{api::Scene, assets::luxor::art};

const PROGRESS: Rect = Rect::new(440.0, 11.0, 400.0, 24.0);
const FIRST_TIMER: Vec2 = Vec2::new(288.0, 18.0);
const TIMER_SPACING: f32 = 39.0;
/// The time that is left of an effect, counted from its token.
const TIMER_BAR: Rect = Rect::new(-17.0, 14.0, 34.0, 10.0);

pub(super) fn draw(game: &Luxor, scene: &Scene, progress: f32, canvas: &mut Canvas) {
    hud::draw_score(canvas, scene.score);
    hud::draw_meter(canvas, PROGRESS, progress, theme::TEAL);
    let beetle = Vec2::new(PROGRESS.min.x + 8.0 + (PROGRESS.size().x - 16.0) * progress, PROGRESS.center().y);
    art::PUSHER[0].at(beetle).scaled(0.62).draw(canvas);
    hud::draw_name(canvas, &scene.level.name);

    let effects = game.state.timers;
    let timers = [
        (PowerUp::Slow, effects.slow),
        (PowerUp::Stop, effects.stop),
        (PowerUp::Reverse, effects.reverse),
        (PowerUp::FastShot, effects.fast_shot),
    ];
    let full = scene.level.settings.get(&EFFECT_SECONDS) * TICKS_PER_SECOND as f32;
    for (index, (power_up, ticks)) in timers.into_iter().filter(|&(_, ticks)| ticks > 0).enumerate() {
        let at = FIRST_TIMER + Vec2::X * TIMER_SPACING * index as f32;
        let bar = Rect { min: at + TIMER_BAR.min, max: at + TIMER_BAR.max };
        let left = bar.grown(-2.0);
        let end = left.min.x + left.size().x * (ticks as f32 / full).min(1.0);
        marbles::token(power_up).0.at(at).scaled(0.8).draw(canvas);
        theme::PILL.draw(canvas, bar, theme::INK);
        theme::PILL.draw(canvas, Rect { max: left.max.with_x(end), ..left }, theme::GOLD);
    }
}
