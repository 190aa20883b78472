//! The readouts along the top of the tent.

use fairground_rules::{
    games::bounce::Bounce,
    geometry::Rect,
    rating::{TARGET_SCORE, THREE_STAR_SCORE, TWO_STAR_SCORE},
};
use glam::Vec2;

use crate::{
    common,
    data::bounce::art,
    draw::{Canvas, Sprite, Text},
    stalls::Scene,
    ui::{hud, theme},
};

const MULTIPLIER: Rect = Rect::new(272.0, 4.0, 140.0, 38.0);
const PROGRESS: Rect = Rect::new(470.0, 11.0, 340.0, 24.0);

pub(super) fn draw(game: &Bounce, scene: &Scene, canvas: &mut Canvas) {
    hud::draw_score(canvas, scene.score);
    let (all, left) = (game.arena.balloons, game.state.balloons_left);
    if all > 0 {
        hud::draw_readout(canvas, MULTIPLIER, "Flight", &format!("×{}", game.state.multiplier.max(1)));
        draw_progress(art::BALLOON[0], all - left, all, canvas);
    } else {
        let goals =
            [TARGET_SCORE, TWO_STAR_SCORE, THREE_STAR_SCORE].map(|goal| scene.level.settings.whole(&goal));
        let next = goals.into_iter().find(|&goal| goal > scene.score).or(goals.into_iter().max());
        if let Some(goal) = next.filter(|&goal| goal > 0) {
            draw_progress(common::art::STAR_FULL, scene.score.min(goal), goal, canvas);
        }
    }
    hud::draw_name(canvas, &scene.level.name);
}

fn draw_progress(icon: Sprite, done: u32, all: u32, canvas: &mut Canvas) {
    let y = PROGRESS.center().y;
    hud::draw_meter(canvas, PROGRESS, done as f32 / all as f32, theme::RED);
    icon.within(Rect::around(Vec2::new(PROGRESS.min.x - 20.0, y), 32.0, 40.0)).draw(canvas);
    let count = format!("{done}/{all}");
    Text::sign(&count, 24.0)
        .color(theme::GOLD)
        .within(92.0)
        .draw(canvas, Vec2::new(PROGRESS.max.x + 10.0, y));
}
