//! The sounds and particles of what goes on with no event: strides, strokes, gusts, and creatures that set off.

use fairground_rules::{
    ecs::components::Position,
    games::platformer::{Enemy, Footing, Platformer, Species, TILE, Tile},
    geometry::Rect,
};
use fairground_ui::{draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use super::{
    chasers,
    particles::*,
    rabbit::{PAWS, RUNG, is_buried, is_skidding},
    timers::{AnimationTimers, is_in_false_wall},
};
use crate::{api::Feedback, assets::platformer::sound};

/// A chaser within this many pixels is heard, once in so many ticks.
const RUMBLE: (f32, u32) = (12.0 * TILE, 45);

/// Answers one tick.
pub(super) fn react(game: &Platformer, view: Rect, timers: &mut AnimationTimers, feedback: &mut Feedback) {
    let (tick, x) = (game.state.tick, game.state.rabbit.feet.now.x - view.min.x);
    follow_rabbit(game, x, timers, feedback);
    follow_enemies(game, view, feedback);
    let Feedback { audio, effects } = feedback;
    if timers.revealed == 0.0 && is_in_false_wall(game) {
        timers.revealed = f32::EPSILON;
        audio.play_at(&sound::SECRET, x, 0.0);
    }
    let last_tick = tick.saturating_sub(1);
    if game.tuning.is_off_beat(tick) != game.tuning.is_off_beat(last_tick) {
        timers.since_swap = 0.0;
        audio.play_at(&sound::SWITCH, view.size().x / 2.0, -12.0);
    }
    if let Some(boss) = game.boss().filter(|boss| view.contains(boss.home)) {
        match [last_tick, tick].map(|tick| boss.is_resting(tick)) {
            [true, false] => audio.play_at(&sound::BOSS_TAKES_OFF, boss.home.x - view.min.x, 0.0),
            [false, true] => effects.burst(SMOKE, boss.home + Vec2::Y * TILE / 2.0, DUST_COLOR),
            _ => {}
        }
    }
    if tick % RUMBLE.1 == 0 && chasers::lead(game).is_some_and(|lead| lead < RUMBLE.0) {
        audio.play_at(&sound::RUMBLE, x, 0.0);
    }
}

fn follow_rabbit(
    game: &Platformer,
    x: f32,
    timers: &mut AnimationTimers,
    Feedback { effects, audio }: &mut Feedback,
) {
    let (rabbit, every) = (&game.state.rabbit, |ticks: u32| game.state.tick.is_multiple_of(ticks));
    let (feet, middle) = (rabbit.feet, rabbit.body().center());
    let rung = |feet: Vec2| (feet.y / RUNG).floor();
    let (is_stepping, is_moving) = (timers.steps.is_step(rabbit.velocity.x != 0.0), feet.now != feet.before);
    if !std::mem::replace(&mut timers.was_gliding, rabbit.is_gliding) && rabbit.is_gliding {
        audio.play_at(&sound::GLIDE, x, 0.0);
    }
    match rabbit.footing {
        Footing::Ladder if rung(feet.now) != rung(feet.before) => audio.play_at(&sound::RUNG, x, 0.0),
        Footing::Air if rabbit.shot_ticks > 0 && every(2) => effects.burst(FOOTFALL, middle, DUST_COLOR),
        Footing::Air if rabbit.is_gliding && every(9) => {
            effects.burst(Burst { count: 1, ..SEEDS }, feet.now + 2.0 * PAWS, Color::WHITE)
        }
        Footing::Water if is_moving && every(20) => {
            audio.play_at(&sound::STROKE, x, 0.0);
            effects.burst(AIR, middle, Color::WHITE);
        }
        Footing::Soil if is_moving && every(4) => {
            if is_buried(game) {
                effects.burst(TUNNEL, middle, Color::WHITE.faded(0.6));
            }
            effects.burst(CRUMB, middle, SOIL_COLOR);
            if every(12) {
                audio.play_at(&sound::DIG, x, 0.0);
            }
        }
        Footing::Wall if every(8) => {
            effects.burst(Burst { count: 1, ..LEAVES }, middle + Vec2::X * rabbit.facing * 14.0, MOSS_COLOR)
        }
        Footing::ZipLine(_) if every(3) => {
            effects.burst(SPARK, feet.now + PAWS, theme::GOLD);
            if every(15) {
                audio.play_at(&sound::ZIP, x, rabbit.velocity.length() / TILE / 2.0);
            }
        }
        Footing::Ground if rabbit.floor_tile(&game.map) == Tile::Ice => {
            (is_moving && every(3)).then(|| effects.burst(SPARK, feet.now, WATER_COLOR));
        }
        Footing::Ground | Footing::Platform(_) if is_skidding(rabbit) => {
            effects.burst(FOOTFALL, feet.now, DUST_COLOR)
        }
        Footing::Ground | Footing::Platform(_) if is_stepping => {
            audio.play_at(&sound::STEP, x, 0.0);
            effects.burst(FOOTFALL, feet.before, DUST_COLOR);
        }
        _ => {}
    }
}

fn follow_enemies(game: &Platformer, view: Rect, Feedback { effects, audio }: &mut Feedback) {
    let ticks = [game.state.tick.saturating_sub(1), game.state.tick];
    for (enemy, position) in &mut game.state.entities.query::<(&Enemy, &Position)>() {
        let (patrol, at) = (&game.map.patrols[enemy.0 as usize], position.now);
        if !view.contains(at) {
            continue;
        }
        match (patrol.species, ticks.map(|tick| patrol.wind_up(tick).is_some())) {
            (Species::Charger, [true, false]) => {
                audio.play_at(&sound::BLEAT, at.x - view.min.x, 0.0);
                effects.burst(DUST, at + Vec2::Y * TILE / 3.0, DUST_COLOR);
            }
            (Species::Leaper, [true, false]) => {
                audio.play_at(&sound::STROKE, at.x - view.min.x, 5.0);
                effects.burst(Burst { count: 4, ..SPRAY }, at, WATER_COLOR);
            }
            _ => {}
        }
    }
}
