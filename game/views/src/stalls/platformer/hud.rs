//! The hotbar, which stays put along the top: hearts, carrots, the golden carrot, keys and the clock.

use fairground_rules::{
    Game, TICKS_PER_SECOND,
    games::platformer::{Platformer, Tally},
    geometry::Rect,
};
use fairground_ui::{
    draw::{Canvas, Color, Sprite},
    ease,
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::timers::AnimationTimers;
use crate::{api::Scene, assets::platformer::art};

/// The hearts' panel grows leftward to the score's, and then its hearts crowd together.
const HEARTS: Rect = Rect::new(270.0, 4.0, 190.0, 38.0);
const HEART_SPACING: f32 = 34.0;
const CARROTS: Rect = Rect::new(468.0, 4.0, 140.0, 38.0);
const GOLDEN_CARROT: Rect = Rect::new(616.0, 4.0, 48.0, 38.0);
const CLOCK: Rect = Rect::new(672.0, 4.0, 128.0, 38.0);
/// What the par time adds to the clock's panel.
const PAR_WIDTH: f32 = 56.0;
const KEYS: Rect = Rect::new(864.0, 4.0, 80.0, 38.0);

pub(super) fn draw(game: &Platformer, timers: &AnimationTimers, scene: &Scene, canvas: &mut Canvas) {
    let tally = game.tally();
    hud::draw_score(canvas, game.score());
    hud::draw_name(canvas, &scene.level.name);
    draw_hearts(game, pop(timers.since_heart), scene.time, canvas);
    let carrots = format!("{}/{}", tally.carrots, tally.all_carrots);
    draw_count(CARROTS, art::CARROT, &carrots, pop(timers.since_carrot), canvas);
    if tally.all_golden_carrots > 0 {
        let is_found = tally.golden_carrots == tally.all_golden_carrots;
        let carrot = if is_found { art::GOLDEN_CARROT } else { art::GOLDEN_CARROT_SLOT };
        theme::WELL.draw(canvas, GOLDEN_CARROT, Color::WHITE);
        carrot.at(GOLDEN_CARROT.center()).scaled(0.6 * pop(timers.since_golden_carrot)).draw(canvas);
    }
    if game.state.keys > 0 {
        draw_count(KEYS, art::KEY, &format!("×{}", game.state.keys), 1.0, canvas);
    }
}

/// The time to a tenth of a second, and the par time until that has passed.
pub(super) fn draw_clock(Tally { ticks, par_ticks, .. }: Tally, canvas: &mut Canvas) {
    let par = par_ticks.filter(|&par| ticks <= par);
    let panel_area = Rect { max: CLOCK.max + Vec2::X * par.map_or(0.0, |_| PAR_WIDTH), ..CLOCK };
    let y = CLOCK.center().y;
    theme::WELL.draw(canvas, panel_area, Color::WHITE);
    art::STOPWATCH.at(Vec2::new(CLOCK.min.x + 22.0, y + 1.0)).scaled(0.85).draw(canvas);
    let time = hud::stopwatch(ticks);
    let time = Text::display(&time, 22.0).color(theme::CREAM).within(CLOCK.size().x - 48.0);
    time.draw(canvas, Vec2::new(CLOCK.min.x + 40.0, y));
    if let Some(par) = par.map(|par| hud::clock(par / TICKS_PER_SECOND)) {
        let middle = Vec2::new(CLOCK.max.x + PAR_WIDTH / 2.0 - 6.0, y);
        Text::display("Par", 11.0).color(theme::LILAC).centered().draw(canvas, middle - Vec2::Y * 9.0);
        Text::display(&par, 16.0)
            .color(theme::GOLD)
            .centered()
            .within(PAR_WIDTH)
            .draw(canvas, middle + Vec2::Y * 6.0);
    }
}

/// The scale of something that changed this many seconds ago.
fn pop(seconds: f32) -> f32 {
    1.4 - 0.4 * ease::out(seconds * 3.0)
}

fn draw_hearts(game: &Platformer, scale: f32, time: f64, canvas: &mut Canvas) {
    let hearts = game.state.rabbit.hearts;
    let slots = hearts.max(game.tuning.hearts);
    let spacing = HEART_SPACING.min((HEARTS.size().x - 20.0) / f32::from(slots));
    let panel_area =
        Rect { min: HEARTS.min.with_x(HEARTS.max.x - f32::from(slots) * spacing - 20.0), ..HEARTS };
    theme::WELL.draw(canvas, panel_area, Color::WHITE);
    let beat = if hearts == 1 { 1.0 + 0.12 * ease::wave(time, 1.6) } else { 1.0 };
    for slot in 0..slots {
        let at = panel_area.center() + Vec2::X * spacing * (f32::from(slot) - f32::from(slots - 1) / 2.0);
        let heart = if slot < hearts { art::HEART.at(at).scaled(beat) } else { art::HEART_LOST.at(at) };
        heart.scaled(0.88 * scale).draw(canvas);
    }
}

fn draw_count(panel_area: Rect, icon: Sprite, count: &str, scale: f32, canvas: &mut Canvas) {
    let y = panel_area.center().y;
    theme::WELL.draw(canvas, panel_area, Color::WHITE);
    icon.at(Vec2::new(panel_area.min.x + 24.0, y)).scaled(0.78 * scale).draw(canvas);
    let count = Text::display(count, 24.0).color(theme::CREAM).right().within(panel_area.size().x - 54.0);
    count.draw(canvas, Vec2::new(panel_area.max.x - 14.0, y));
}
