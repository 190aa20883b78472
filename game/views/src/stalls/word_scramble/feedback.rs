//! The sounds and effects that each event sets off.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    Game, Status,
    games::word_scramble::{Event, Part, WordScramble},
};
use fairground_ui::{
    common,
    draw::Color,
    effects::Burst,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::{clown, keyboard, seconds_since, word_board};
use crate::{
    api::{Feedback, Scene},
    assets::word_scramble::{art, sound},
    celebration,
};

/// Semitones for each hit in turn: the major pentatonic scale.
const SCALE: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
const SPARKLE: Burst =
    Burst { speed: 420.0, seconds: 0.7, size: (1.5, 0.4), ..Burst::of(common::art::TWINKLE, 9) };
const RING: Burst = Burst::flash(common::art::RING, (0.6, 1.8), 0.35);
const DUST: Burst = Burst { speed: 190.0, size: (0.5, 0.9), spin: 0.0, ..Burst::of(common::art::PUFF, 6) };
const NUTS: Burst = Burst {
    speed: 620.0,
    aim: (-FRAC_PI_2, 2.6),
    gravity: 700.0,
    seconds: 0.9,
    size: (1.0, 0.9),
    ..Burst::of(art::NUT, 7)
};
const CONFETTI: Burst = Burst {
    speed: 900.0,
    gravity: 190.0,
    seconds: 2.0,
    size: (1.3, 1.0),
    ..Burst::of(common::art::CONFETTI, 26)
};
/// Where labels rise from: those of guesses, and below them those of a win.
const LABEL_Y: f32 = 384.0;
const BONUS_Y: f32 = 440.0;
/// After a win, when each bonus is named.
const PART_BONUS_SECONDS: f32 = 0.6;
const SPEED_BONUS_SECONDS: f32 = 1.2;

pub(super) fn react(game: &WordScramble, touch_target: Option<f32>, feedback: &mut Feedback) {
    let key = |letter: char| keyboard::middle(game, letter, touch_target);
    for &event in &game.events {
        match event {
            Event::Dealt => feedback.audio.play(&sound::DEAL),
            Event::Hit { letter, points } => hit(game, letter, key(letter), points, feedback),
            Event::Miss { letter, part } => miss(game, key(letter), part, feedback),
            Event::AlreadyShown(letter) => highlight_letter(game, letter, key(letter), feedback),
        }
    }
    match game.status() {
        Status::Playing => {}
        Status::Lost => feedback.audio.play(&sound::RUN_DOWN),
        Status::Won => {
            feedback.audio.play(&sound::SOLVED);
            for color in [theme::GOLD, theme::PINK, theme::TEAL, theme::SKY] {
                feedback.effects.burst(CONFETTI, word_board::AREA.center(), color);
            }
        }
    }
}

/// Sets off what comes a while after its event: blocks landing, and the bonuses of a win.
pub(super) fn animate(game: &WordScramble, scene: &Scene, feedback: &mut Feedback) {
    let has_just_passed = |age: f32, moment: f32| (age - scene.delta..age).contains(&moment);
    for guess in &game.state.guesses {
        if has_just_passed(seconds_since(guess.tick, scene), word_board::FLIGHT_SECONDS) {
            word_board::places_of(game, guess.letter)
                .for_each(|at| feedback.effects.burst(SPARKLE, at, theme::GOLD));
        }
    }
    let Some(since_win) = scene.since_end.filter(|_| game.status() == Status::Won) else { return };
    for (moment, name, points, offset) in [
        (PART_BONUS_SECONDS, "Parts", game.part_points(), -170.0),
        (SPEED_BONUS_SECONDS, "Speed", game.speed_points(), 170.0),
    ] {
        if points > 0 && has_just_passed(since_win, moment) {
            let at = Vec2::new(word_board::AREA.center().x + offset, BONUS_Y);
            feedback.effects.label(format!("{name} +{}", hud::grouped(points)), at, 34.0, theme::GOLD);
        }
    }
}

fn hit(game: &WordScramble, letter: char, key: Vec2, points: u32, feedback: &mut Feedback) {
    let earlier_hits = game.state.guesses.len() - game.misses() - 1;
    feedback.audio.play_at(&sound::HIT, key.x, celebration::rising_pitch(&SCALE, earlier_hits));
    feedback.effects.burst(RING, key, theme::GREEN);
    if let Some(first) = word_board::places_of(game, letter).next().filter(|_| points > 0) {
        feedback.effects.label(format!("+{points}"), first.with_y(LABEL_Y), 30.0, theme::GOLD);
    }
}

/// Shows where a letter that has been found already stands.
fn highlight_letter(
    game: &WordScramble,
    letter: char,
    key: Vec2,
    Feedback { effects, audio }: &mut Feedback,
) {
    audio.play_at(&sound::ALREADY_SHOWN, key.x, 0.0);
    word_board::places_of(game, letter).chain([key]).for_each(|at| effects.burst(RING, at, theme::CREAM));
    effects.label("Found already".to_owned(), word_board::AREA.center().with_y(LABEL_Y), 26.0, theme::CREAM);
}

fn miss(game: &WordScramble, key: Vec2, part: Part, feedback: &mut Feedback) {
    let joint = clown::joint(part);
    feedback.audio.play_at(&sound::MISS, key.x, 0.0);
    feedback.audio.play_at(&sound::CLATTER, joint.x, 0.0);
    feedback.effects.burst(RING, key, theme::RED);
    feedback.effects.burst(DUST, joint, theme::SHADE);
    feedback.effects.burst(NUTS, joint, Color::grey(0.6));
    let words = match game.parts_left().count() {
        0 => "No parts left".to_owned(),
        1 => "Last part!".to_owned(),
        parts => format!("{parts} parts left"),
    };
    feedback.effects.label(words, Vec2::new(clown::FEET.x + 300.0, LABEL_Y), 32.0, theme::RED);
    feedback.effects.shake(7.0);
}
