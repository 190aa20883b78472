//! The sound and the particles of each event.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    Game, Status,
    games::quiz::{Event, Phase, Quiz},
    geometry::Rect,
};
use fairground_ui::{
    common::art as shared,
    draw::Color,
    effects::{Burst, Effects},
    widgets::theme,
};
use glam::Vec2;

use super::{League, answer_board};
use crate::{
    api::{Feedback, Scene},
    assets::quiz::{art, sound},
    celebration,
};

/// Semitones for each step of a streak, up the scale of the stall's tune.
const STREAK_SCALE: [f32; 7] = [0.0, 0.0, 2.0, 4.0, 5.0, 7.0, 12.0];
/// Where the crowd sits in every backdrop.
const STANDS: Rect = Rect::new(0.0, 260.0, 1280.0, 55.0);
/// Points rise over Kip's head, where they hide no words.
const POINTS_AT: Vec2 = Vec2::new(165.0, 290.0);
const CAMERA_SECONDS: f64 = 0.4;
const FIREWORK_SECONDS: f64 = 0.35;

const STARS: Burst = Burst { speed: 520.0, gravity: 200.0, seconds: 0.9, ..Burst::of(shared::TWINKLE, 16) };
const CONFETTI: Burst = Burst {
    speed: 760.0,
    aim: (-FRAC_PI_2, 2.4),
    gravity: 380.0,
    seconds: 1.3,
    size: (1.3, 1.0),
    ..Burst::of(shared::CONFETTI, 14)
};
const DUST: Burst =
    Burst { speed: 150.0, seconds: 0.45, size: (0.4, 1.0), spin: 2.0, ..Burst::of(shared::PUFF, 5) };
const RIPPLE: Burst = Burst::flash(shared::RING, (1.0, 2.6), 0.35);
const CAMERA: Burst = Burst::flash(shared::TWINKLE, (1.3, 0.0), 0.6);

pub(super) fn on_event(
    event: Event,
    game: &Quiz,
    league: &League,
    Feedback { effects, audio }: &mut Feedback,
) {
    match event {
        Event::Asked => audio.play(&sound::ASK),
        Event::Counted(..=answer_board::URGENT_SECONDS) => audio.play(&sound::TICK),
        Event::Counted(_) => {}
        Event::Right { slot, points } => {
            let at = answer_board::slot_area(game, slot).center();
            audio.play_at(
                &sound::RIGHT,
                at.x,
                celebration::rising_pitch(&STREAK_SCALE, game.state.round.streak() as usize),
            );
            audio.play(if game.state.phase == Phase::Warning { &sound::WHISTLE } else { &sound::CHEER });
            celebrate(effects, at, league.trim);
            effects.label(format!("+{points}"), POINTS_AT, 48.0, theme::GOLD);
        }
        Event::Wrong { slot } => {
            audio.play_at(&sound::WRONG, answer_board::slot_area(game, slot).center().x, 0.0);
            effects.shake(7.0);
        }
        Event::TimedOut => {
            audio.play(&sound::SIREN);
            effects.shake(5.0);
        }
        Event::Used(lifeline) => {
            audio.play(&sound::LIFELINE);
            effects.burst(STARS, answer_board::lifeline_area(lifeline).center(), league.trim);
        }
        Event::AnimalAppeared => audio.play(league.animal_cry),
        Event::Darted { from } => {
            audio.play_at(&sound::DART, from.x, 0.0);
            effects.burst(DUST, from + Vec2::Y * 36.0, theme::CREAM.faded(0.6));
        }
        Event::Missed { at } => {
            audio.play_at(&sound::SWISH, at.x, 0.0);
            effects.burst(RIPPLE, at, theme::CREAM.faded(0.6));
            effects.label_on_field("Missed!".to_owned(), at - Vec2::Y * 60.0, 22.0, theme::CREAM);
        }
        Event::Caught { at } => {
            audio.play_at(&sound::CAUGHT, at.x, 0.0);
            audio.play(&sound::CHEER);
            for sprite in [league.animal_frames[2], art::NET] {
                effects.burst(Burst::flash(sprite, (1.4, 1.0), 0.9), at, Color::WHITE);
            }
            celebrate(effects, at, league.trim);
            effects.shake(5.0);
        }
        Event::Escaped { at, points } => {
            audio.play_at(&sound::ESCAPE, at.x, 0.0);
            audio.play_at(league.animal_cry, at.x, 0.0);
            effects.burst(
                Burst { count: 14, speed: 320.0, size: (1.0, 2.0), spin: 0.0, ..DUST },
                at,
                theme::CREAM,
            );
            effects.label_on_field(format!("-{points}"), at, 44.0, theme::PINK);
        }
        Event::Ended if game.status() == Status::Won => {
            audio.play(&sound::FANFARE);
            audio.play(&sound::CHEER);
        }
        Event::Ended => audio.play(&sound::SOB),
    }
}

/// What goes on all the while: cameras in the crowd, and fireworks after a win.
pub(super) fn animate(game: &Quiz, scene: &Scene, league: &League, Feedback { effects, .. }: &mut Feedback) {
    // Effects are drawn over the board, so while it is up only the crowd beside it takes pictures.
    let right = if answer_board::is_up(game) { answer_board::answer_area(0).min.x } else { STANDS.max.x };
    let seat = Vec2::new(effects.random(STANDS.min.x, right), effects.random(STANDS.min.y, STANDS.max.y));
    match game.status() {
        Status::Playing if scene.is_due(CAMERA_SECONDS) => effects.burst(CAMERA, seat, Color::WHITE),
        Status::Won if scene.is_due(FIREWORK_SECONDS) => celebrate(effects, seat, league.trim),
        _ => {}
    }
}

pub(super) fn celebrate(effects: &mut Effects, at: Vec2, color: Color) {
    effects.burst(STARS, at, theme::CREAM);
    effects.burst(CONFETTI, at, color);
}
