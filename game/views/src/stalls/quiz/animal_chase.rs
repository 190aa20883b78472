//! The animal on the run with its loot, and the net.

use fairground_rules::games::quiz::Quiz;
use fairground_ui::{
    draw::{Canvas, cycle},
    ease,
    text::Text,
    widgets::{prompt, theme},
};
use glam::{Affine2, Vec2};

use super::{League, answer_board, hud, phase_age, question_display};
use crate::{api::Scene, assets::quiz::art};

/// Pixels from the middle of the net's picture to its rim.
const NET_RADIUS: f32 = 66.0;
/// From the middle of an animal that faces right.
const LOOT_OFFSET: Vec2 = Vec2::new(-16.0, -26.0);
const GROUND_OFFSET: Vec2 = Vec2::new(0.0, 46.0);
const STRIDES_A_SECOND: f64 = 5.0;

pub(super) fn draw(game: &Quiz, scene: &Scene, league: &League, canvas: &mut Canvas) {
    let Some(((animal, position, ticks_left), (net, hand))) = game.animal().zip(game.net()) else { return };
    let words = format!("Catch the {}!", league.animal);
    let hint = prompt::fill_placeholders(
        canvas,
        "<Steer the net and press {primary}|Drag the net over it, and lift your finger>[, or click on it]",
    );
    let entrance = phase_age(game, scene) / answer_board::POP_SECONDS;
    question_display::draw_headline(&words, league.trim, &hint, entrance, scene.time, canvas);
    hud::draw_countdown(canvas, answer_board::CLOCK_AREA, ticks_left, game.tuning.catch_ticks);

    let at = position.blended(scene.blend);
    let is_running = position.now.distance(position.before) > 0.1;
    art::SHADOW.at(at + GROUND_OFFSET).scaled(0.85).draw(canvas);
    draw_animal(canvas, league, at, is_running.then_some(scene.played()), animal.is_facing_left);
    Text::display(&game.state.turn.points.to_string(), 30.0)
        .color(theme::GOLD)
        .centered()
        .draw(canvas, at - Vec2::Y * 90.0);

    let swing = net.recovery_ticks as f32 / game.tuning.recovery_ticks.max(1) as f32;
    let size = game.tuning.net_reach / NET_RADIUS * ease::overshoot(phase_age(game, scene) * 5.0);
    let turn = 0.06 * ease::wave(scene.time, 1.0) - 0.7 * swing;
    art::NET
        .at(hand.now)
        .scaled(size * (1.0 - 0.25 * swing))
        .rotated(turn)
        .faded(1.0 - 0.4 * swing)
        .draw(canvas);
}

/// Behind the start card, and in the list of levels, it runs to and fro along the front.
pub(super) fn draw_warm_up(time: f64, league: &League, canvas: &mut Canvas) {
    const LAPS_A_SECOND: f64 = 0.12;
    let feet = Vec2::new(780.0 + 380.0 * ease::wave(time, LAPS_A_SECOND), 690.0);
    let is_facing_left = ease::wave(time + 0.25 / LAPS_A_SECOND, LAPS_A_SECOND) < 0.0;
    canvas.with(Affine2::from_scale_angle_translation(Vec2::splat(1.6), 0.0, feet), |canvas| {
        art::SHADOW.at(Vec2::ZERO).draw(canvas);
        draw_animal(canvas, league, -GROUND_OFFSET, Some(time), is_facing_left);
    });
}

/// With its sack of points. It runs if it is given the time, and otherwise rests.
pub(super) fn draw_animal(
    canvas: &mut Canvas,
    league: &League,
    at: Vec2,
    time: Option<f64>,
    is_facing_left: bool,
) {
    let [running @ .., resting] = league.animal_frames;
    let frame = time.map_or(resting, |time| cycle(&running, time * STRIDES_A_SECOND * 2.0));
    let bob = time.map_or(0.0, |time| ease::wave(time, STRIDES_A_SECOND));
    let facing = Vec2::new(if is_facing_left { -1.0 } else { 1.0 }, 1.0);
    let at = at + Vec2::Y * 4.0 * bob;
    frame.at(at).stretched(facing * (1.0 + Vec2::new(0.04, -0.04) * bob)).draw(canvas);
    art::LOOT.at(at + LOOT_OFFSET * facing).rotated((0.15 * bob - 0.3) * facing.x).draw(canvas);
}
