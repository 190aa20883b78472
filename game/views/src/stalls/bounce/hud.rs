//! The score and other readouts.

use fairground_rules::{
    games::bounce::Bounce,
    geometry::Rect,
    level::medals::{TARGET_SCORE, THREE_STAR_SCORE, TWO_STAR_SCORE},
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use crate::{api::Scene, assets::bounce::art};

const MULTIPLIER: Rect = Rect::new(272.0, 4.0, 150.0, 38.0);
const PROGRESS: Rect = Rect::new(432.0, 4.0, 466.0, 38.0);
const METER: Rect = Rect::new(484.0, 12.0, 290.0, 22.0);

pub(super) fn draw(game: &Bounce, scene: &Scene, canvas: &mut Canvas) {
    hud::draw_score(canvas, scene.score);
    let (all, left) = (game.arena.balloons, game.state.balloons_left);
    if all > 0 {
        hud::draw_readout(canvas, MULTIPLIER, "Flight", &format!("×{}", game.state.multiplier.max(1)));
        draw_progress(
            if game.arena.has_marks { art::TARGET } else { art::BALLOON[0] },
            all - left,
            all,
            canvas,
        );
    } else {
        let goals =
            [TARGET_SCORE, TWO_STAR_SCORE, THREE_STAR_SCORE].map(|goal| scene.level.settings.get(&goal));
        let medals = goals.into_iter().zip(common::art::MEDAL).filter(|&(goal, _)| goal > 0);
        let next = medals.clone().find(|&(goal, _)| goal > scene.score);
        if let Some((goal, medal)) = next.or(medals.max_by_key(|&(goal, _)| goal)) {
            draw_progress(medal, scene.score.min(goal), goal, canvas);
        }
    }
    hud::draw_name(canvas, &scene.level.name);
}

fn draw_progress(icon: Sprite, done: u32, all: u32, canvas: &mut Canvas) {
    let y = PROGRESS.center().y;
    theme::WELL.draw(canvas, PROGRESS, Color::WHITE);
    hud::draw_meter(canvas, METER, done as f32 / all as f32, theme::RED);
    icon.within(Rect::around(Vec2::new(PROGRESS.min.x + 28.0, y), 32.0, 36.0)).draw(canvas);
    Text::display(&format!("{done}/{all}"), 24.0)
        .color(theme::GOLD)
        .right()
        .within(PROGRESS.max.x - METER.max.x - 22.0)
        .draw(canvas, Vec2::new(PROGRESS.max.x - 14.0, y));
}
