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

use super::{board, clown, exits, keys, seconds_since};
use crate::{
    api::{Cues, Scene},
    celebration,
    data::word_scramble::{art, sound},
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

pub(super) fn react(game: &WordScramble, cues: &mut Cues) {
    for &event in &game.events {
        match event {
            Event::Dealt => cues.audio.play(&sound::DEAL),
            Event::Hit { letter, points } => hit(game, letter, points, cues),
            Event::Miss { letter, part } => miss(keys::middle(game, letter), part, cues),
            Event::AlreadyShown(letter) => point_out(game, letter, cues),
        }
    }
    match game.status() {
        Status::Playing => {}
        Status::Lost => cues.audio.play(&sound::RUN_DOWN),
        Status::Won => {
            cues.audio.play(&sound::SOLVED);
            for color in [theme::GOLD, theme::PINK, theme::TEAL, theme::SKY] {
                cues.effects.burst(CONFETTI, board::AREA.center(), color);
            }
        }
    }
}

/// Sets off what comes a while after its event: blocks landing, and the bonuses of a win.
pub(super) fn keep_up(game: &WordScramble, scene: &Scene, cues: &mut Cues) {
    let has_just_passed = |age: f32, moment: f32| (age - scene.delta..age).contains(&moment);
    for guess in &game.state.guesses {
        if has_just_passed(seconds_since(guess.tick, scene), board::FLIGHT_SECONDS) {
            board::places_of(game, guess.letter).for_each(|at| cues.effects.burst(SPARKLE, at, theme::GOLD));
        }
    }
    let Some(since_win) = scene.since_end.filter(|_| game.status() == Status::Won) else { return };
    for (moment, name, points, offset) in [
        (PART_BONUS_SECONDS, "Parts", game.part_points(), -170.0),
        (SPEED_BONUS_SECONDS, "Speed", game.speed_points(), 170.0),
    ] {
        if points > 0 && has_just_passed(since_win, moment) {
            let at = Vec2::new(board::AREA.center().x + offset, BONUS_Y);
            cues.effects.label(format!("{name} +{}", hud::grouped(points)), at, 34.0, theme::GOLD);
        }
    }
}

fn hit(game: &WordScramble, letter: char, points: u32, cues: &mut Cues) {
    let key = keys::middle(game, letter);
    let earlier_hits = game.state.guesses.len() - game.misses() - 1;
    cues.audio.play_at(&sound::HIT, key.x, celebration::climb(&SCALE, earlier_hits));
    cues.effects.burst(RING, key, theme::GREEN);
    if let Some(first) = board::places_of(game, letter).next().filter(|_| points > 0) {
        cues.effects.label(format!("+{points}"), first.with_y(LABEL_Y), 30.0, theme::GOLD);
    }
}

/// Shows where a letter that has been found already stands.
fn point_out(game: &WordScramble, letter: char, Cues { effects, audio }: &mut Cues) {
    let key = keys::middle(game, letter);
    audio.play_at(&sound::ALREADY_SHOWN, key.x, 0.0);
    board::places_of(game, letter).chain([key]).for_each(|at| effects.burst(RING, at, theme::CREAM));
    effects.label("Found already".to_owned(), board::AREA.center().with_y(LABEL_Y), 26.0, theme::CREAM);
}

fn miss(key: Vec2, part: Part, cues: &mut Cues) {
    let (joint, (cry, noise)) = (clown::joint(part), exits::cry(part));
    cues.audio.play_at(&sound::MISS, key.x, 0.0);
    cues.audio.play_at(noise, joint.x, 0.0);
    cues.effects.burst(RING, key, theme::RED);
    cues.effects.burst(DUST, joint, theme::CREAM.faded(0.6));
    cues.effects.burst(NUTS, joint, Color::WHITE);
    cues.effects.label(cry.to_owned(), Vec2::new(clown::FEET.x + 230.0, LABEL_Y), 36.0, theme::CREAM);
    cues.effects.shake(7.0);
}
