//! The readouts, and whatever else is said over the board.

use fairground_rules::{
    Game, TICKS_PER_SECOND,
    games::snake::{Obstacle, Phase, Snake},
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{card, hud, theme},
};
use glam::Vec2;

use super::{STALL, apples, camera::Camera, pixel_font::PixelText};
use crate::{
    api::{Mood, Scene},
    assets::snake::art,
};

const TIMER: Rect = Rect::new(272.0, 4.0, 226.0, 38.0);
const PROGRESS: Rect = Rect::new(508.0, 4.0, 380.0, 38.0);
const METER: Rect = Rect::new(556.0, 12.0, 200.0, 22.0);
const PADDING: f32 = 14.0;
/// Where an arrow may stand that points to an apple out of sight.
const COMPASS: Rect = Rect::new(56.0, 100.0, 1168.0, 564.0);
/// Words stand this far above or below the middle of the field, on the side away from the head.
const NOTICE_OFFSET: f32 = 180.0;
/// Ticks for each number of the countdown.
pub(super) const COUNT_TICKS: u32 = TICKS_PER_SECOND * 3 / 5;

pub(super) fn draw(game: &Snake, camera: Camera, scene: &Scene, canvas: &mut Canvas) {
    if game.state.phase != Phase::Choosing {
        draw_pointers(game, camera, scene, canvas);
        draw_progress(game, canvas);
    }
    draw_readout(canvas, hud::SCORE_AREA, "Score", &scene.score.to_string());
    draw_readout(canvas, TIMER, "Time", &hud::clock(game.seconds()));
    hud::draw_name(canvas, &scene.level.name);

    let notice = notice(game, camera);
    match game.state.phase {
        Phase::Ready(ticks) if scene.ticks > 0 => draw_countdown(ticks, notice, canvas),
        Phase::Crashed(crash) => draw_game_over(game, crash.obstacle, notice, canvas),
        Phase::Won => draw_cheer(scene.since_end.unwrap_or(0.0), notice, canvas),
        _ => {}
    }
}

/// The middle of whatever is said over the board.
pub(super) fn notice(game: &Snake, camera: Camera) -> Vec2 {
    let is_head_high = camera.place(game.state.body.head().cell.center()).y < FIELD.center().y;
    FIELD.center() + Vec2::Y * if is_head_high { NOTICE_OFFSET } else { -NOTICE_OFFSET }
}

pub(super) fn cause_of_death(obstacle: Obstacle) -> &'static str {
    if obstacle == Obstacle::Wall { "You ran into a wall." } else { "You bit yourself." }
}

fn draw_readout(canvas: &mut Canvas, area: Rect, caption: &str, value: &str) {
    theme::WELL.draw(canvas, area, Color::WHITE);
    let caption = PixelText::new(caption, theme::LILAC);
    caption.draw(canvas, Vec2::new(area.min.x + PADDING, area.center().y));
    let value = PixelText::new(value, theme::GOLD).within(area.size().x - caption.width() - 2.5 * PADDING);
    value.draw(canvas, Vec2::new(area.max.x - PADDING - value.width(), area.center().y));
}

/// The apples eaten, with a meter if there is a goal.
fn draw_progress(game: &Snake, canvas: &mut Canvas) {
    let (eaten, y) = (game.state.eaten, PROGRESS.center().y);
    theme::WELL.draw(canvas, PROGRESS, Color::WHITE);
    art::APPLE.at(Vec2::new(PROGRESS.min.x + 26.0, y + 1.0)).scaled(0.85).draw(canvas);
    let tally = match game.state.params.goal {
        Some(goal) => {
            hud::draw_meter(canvas, METER, eaten as f32 / goal as f32, theme::TEAL);
            format!("{eaten}/{goal}")
        }
        None => {
            PixelText::new("Apples", theme::LILAC).draw(canvas, Vec2::new(METER.min.x, y));
            eaten.to_string()
        }
    };
    let tally = PixelText::new(&tally, theme::GOLD).within(PROGRESS.max.x - METER.max.x - PADDING);
    tally.draw(canvas, Vec2::new(PROGRESS.max.x - PADDING - tally.width(), y));
}

/// Marks the cell under the mouse, and the way to the nearest apple if that is out of sight.
fn draw_pointers(game: &Snake, camera: Camera, scene: &Scene, canvas: &mut Canvas) {
    let pulse = 1.0 + 0.06 * ease::wave(scene.time, 1.5);
    if let Some(aim) = game.state.aim.filter(|&aim| game.board.ground(aim).is_some()) {
        camera.stamp(art::AIM, aim.center()).scaled(pulse).faded(0.85).draw(canvas);
    }
    let apple = apples::nearest(game).map(|apple| camera.place(apple.center()));
    if let Some(apple) = apple.filter(|&apple| !FIELD.contains(apple)) {
        let offset = apple - COMPASS.center();
        let at = COMPASS.center() + offset / (2.0 * offset.abs() / COMPASS.size()).max_element();
        let heading = offset.normalize();
        common::art::ICON_ARROW
            .at(at + heading * 28.0 * pulse)
            .facing(heading)
            .tinted(theme::GOLD)
            .draw(canvas);
        art::APPLE.at(at).scaled(0.75).faded(0.85).draw(canvas);
    }
}

/// Its panel sets it off from pale walls, and is see-through for a player who is planning a way.
fn draw_countdown(ticks_left: u32, middle: Vec2, canvas: &mut Canvas) {
    let age = COUNT_TICKS - 1 - ticks_left.saturating_sub(1) % COUNT_TICKS;
    let pop = 0.5 + 0.5 * ease::overshoot(3.0 * age as f32 / COUNT_TICKS as f32);
    theme::WELL.draw(canvas, Rect::around(middle, 372.0, 96.0), Color::WHITE.faded(0.55));
    PixelText::new("Ready", theme::CREAM).sized(6.0).draw(canvas, middle - Vec2::X * 156.0);
    PixelText::new(&ticks_left.div_ceil(COUNT_TICKS).max(1).to_string(), theme::GOLD)
        .sized(9.0 * pop)
        .draw_centered(canvas, middle + Vec2::X * 122.0);
}

/// It is gone by the time of the ending card.
fn draw_cheer(age: f32, middle: Vec2, canvas: &mut Canvas) {
    let pop = ease::overshoot(age.min(STALL.ending_seconds - age) * 3.0);
    let panel_area = Rect::around(middle, 620.0 * pop, 136.0 * pop);
    theme::PANEL.draw(canvas, panel_area, Color::WHITE);
    canvas.tinted(Color::WHITE.faded(pop), |canvas| {
        card::draw_bulbs(canvas, panel_area.grown(-7.0), age.into())
    });
    PixelText::new("Well fed!", theme::GOLD).sized(9.0 * pop).draw_centered(canvas, middle);
}

/// Whole from its first frame, which is the only one.
fn draw_game_over(game: &Snake, obstacle: Obstacle, middle: Vec2, canvas: &mut Canvas) {
    let panel_area = Rect::around(middle, 780.0, 244.0);
    theme::PANEL.draw(canvas, panel_area, Color::WHITE);
    card::draw_bulbs(canvas, panel_area.grown(-7.0), 0.0);
    STALL.mascot.draw(canvas, Vec2::new(panel_area.min.x + 112.0, panel_area.max.y - 38.0), Mood::Sad, 0.0);
    let words = middle + Vec2::X * 84.0;
    PixelText::new("Game over", theme::RED).sized(8.0).draw_centered(canvas, words - Vec2::Y * 56.0);
    Text::body(cause_of_death(obstacle), 24.0)
        .color(theme::CREAM)
        .centered()
        .draw(canvas, words + Vec2::Y * 6.0);
    PixelText::new(&format!("Score {}", game.score()), theme::GOLD)
        .sized(6.0)
        .within(480.0)
        .draw_centered(canvas, words + Vec2::Y * 62.0);
}
