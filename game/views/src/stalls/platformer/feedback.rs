//! The sound and the particles of each event.

use fairground_rules::{
    Game,
    games::platformer::{Cell, Damage, Event, Platformer, Tile, area_of},
    geometry::Rect,
};
use fairground_ui::{audio::Sound, draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use super::{
    devices::MUZZLE,
    particles::*,
    timers::{AnimationTimers, Bounce},
};
use crate::{
    api::{Feedback, Scene},
    assets::platformer::{art, sound},
    celebration,
    celebration::{RIPPLE, STARS},
};

/// Pixels a second below which a landing goes unremarked.
const SOFT_LANDING: f32 = 250.0;
/// The word for a win keeps this far inside the view.
const ANNOUNCEMENT_INSET: Vec2 = Vec2::new(170.0, 150.0);

/// Answers one tick.
pub(super) fn react(game: &Platformer, view: Rect, timers: &mut AnimationTimers, feedback: &mut Feedback) {
    let x = game.state.rabbit.feet.now.x - view.min.x;
    let mut last_heard: Option<&Sound> = None;
    for &event in &game.events {
        show(event, game, view, timers, feedback);
        // Each cell of a door is an event, and they make one sound.
        if let Some(sound) = sound_of(event).filter(|&sound| last_heard.replace(sound) != Some(sound)) {
            let semitones = if matches!(event, Event::Took(Tile::Carrot, _)) { timers.crunch() } else { 0.0 };
            feedback.audio.play_at(sound, x, semitones);
        }
    }
}

fn sound_of(event: Event) -> Option<&'static Sound> {
    Some(match event {
        Event::Landed(speed) if speed < SOFT_LANDING => return None,
        Event::Landed(_) => &sound::LAND,
        Event::Jumped => &sound::JUMP,
        Event::Sprang(_) => &sound::SPRING,
        Event::Bounced(_) => &sound::BOUNCE,
        Event::Hurt(Damage::Pit) => &sound::PLUMMET,
        Event::Hurt(_) => &sound::HURT,
        Event::Took(Tile::Carrot, _) => &sound::CARROT,
        Event::Took(Tile::GoldenCarrot, _) => &sound::GOLDEN,
        Event::Took(Tile::Key, _) => &sound::KEY,
        Event::Took(..) => &sound::HEART,
        Event::Unlocked(_) => &sound::DOOR,
        Event::PassedCheckpoint(_) => &sound::CHECKPOINT,
        Event::Cracked(_) => &sound::CRACK,
        Event::Dropped(_) => &sound::DROP,
        Event::TookDandelion(_) => &sound::DANDELION,
        Event::Splashed => &sound::SPLASH,
        Event::Dug => &sound::DIG,
        Event::Surfaced => &sound::SURFACE,
        Event::EnteredBubble(_) => &sound::BUBBLE,
        Event::Popped => &sound::POP,
        Event::Switched(_) => &sound::SWITCH,
        Event::Clung => &sound::CLING,
        Event::Grabbed => &sound::GRAB,
        Event::Loaded(_) => &sound::LOAD,
        Event::Fired(_) => &sound::FIRE,
        Event::HitBoss(_) => &sound::BOSS_HIT,
        Event::Won => &sound::GOAL,
    })
}

fn show(
    event: Event,
    game: &Platformer,
    view: Rect,
    timers: &mut AnimationTimers,
    Feedback { effects, .. }: &mut Feedback,
) {
    let (feet, body) = (game.state.rabbit.feet, game.state.rabbit.body().center());
    let middle = |cell: Cell| area_of(cell).center();
    match event {
        Event::Jumped => {
            timers.squash = -0.28;
            effects.burst(DUST, feet.before, DUST_COLOR);
        }
        Event::Landed(speed) if speed < SOFT_LANDING => {}
        Event::Landed(speed) => {
            timers.squash = 0.36 * speed / game.tuning.fall_speed;
            effects.burst(DUST, feet.now, DUST_COLOR);
        }
        Event::Sprang(cell) => {
            (timers.squash, timers.spring) = (-0.42, Bounce::of(cell));
            effects.burst(RIPPLE, feet.now, theme::CREAM);
        }
        Event::Bounced(enemy) => {
            (timers.squash, timers.cap) = (-0.36, Bounce::of(enemy));
            effects.burst(SPARKS, feet.now, theme::PINK);
        }
        Event::Hurt(_) => {
            timers.since_heart = 0.0;
            effects.burst(STARS, body, theme::RED);
            effects.burst(LOST_HEART, body, Color::WHITE);
            effects.shake(7.0);
        }
        Event::Took(Tile::Carrot, cell) => {
            effects.burst(SPARKS, middle(cell), theme::AMBER);
            effects.burst(PLUCKED, middle(cell), Color::WHITE);
            let points = format!("+{}", game.tuning.carrot_points);
            effects.label(points, middle(cell) - Vec2::Y * 64.0, 21.0, theme::CREAM);
        }
        Event::Took(Tile::GoldenCarrot, cell) => {
            timers.since_golden_carrot = 0.0;
            effects.burst(RIPPLE, middle(cell), theme::GOLD);
            effects.burst(Burst { count: 16, speed: 520.0, ..STARS }, middle(cell), theme::GOLD);
            effects.burst(
                Burst { sprite: art::GOLDEN_CARROT, seconds: 1.0, ..PLUCKED },
                middle(cell),
                Color::WHITE,
            );
            effects.label("Golden carrot!".to_owned(), middle(cell) - Vec2::Y * 70.0, 30.0, theme::GOLD);
        }
        Event::Took(tile, cell) => {
            let (words, color) =
                if tile == Tile::Key { ("A key!", theme::GOLD) } else { ("+1 heart", theme::PINK) };
            if tile == Tile::Heart {
                timers.since_heart = 0.0;
            }
            effects.burst(STARS, middle(cell), color);
            effects.label(words.to_owned(), middle(cell) - Vec2::Y * 40.0, 24.0, color);
        }
        Event::Unlocked(cell) => {
            effects.burst(Burst::flash(art::DOOR, (1.0, 0.0), 0.45), middle(cell), Color::WHITE);
            effects.burst(STARS, middle(cell), theme::GOLD);
            effects.shake(3.0);
        }
        Event::PassedCheckpoint(cell) => {
            timers.since_checkpoint = 0.0;
            effects.burst(STARS, middle(cell) - Vec2::Y * 50.0, theme::GREEN);
            effects.label("Checkpoint!".to_owned(), middle(cell) - Vec2::Y * 84.0, 24.0, theme::GREEN);
        }
        Event::Cracked(cell) | Event::Dropped(cell) => effects.burst(CHIPS, middle(cell), STONE_COLOR),
        Event::TookDandelion(cell) => effects.burst(SEEDS, middle(cell), Color::WHITE),
        Event::Splashed => effects.burst(SPRAY, body, WATER_COLOR),
        Event::Dug | Event::Surfaced => effects.burst(CLODS, feet.now, SOIL_COLOR),
        Event::EnteredBubble(_) => timers.squash = 0.3,
        Event::Popped => {
            effects.burst(RIPPLE, body, WATER_COLOR);
            effects.burst(Burst { aim: SPARKS.aim, speed: 340.0, ..SPRAY }, body, WATER_COLOR);
        }
        Event::Switched(cell) => {
            timers.since_swap = 0.0;
            effects.burst(RIPPLE, middle(cell), theme::GOLD);
        }
        Event::Clung => effects.burst(LEAVES, body, MOSS_COLOR),
        Event::Grabbed => timers.squash = -0.2,
        Event::Loaded(index) => timers.cannon = Bounce::of(index),
        Event::Fired(index) => {
            let cannon = &game.map.cannons[index as usize];
            let mouth = cannon.at + cannon.direction(game.state.tick) * MUZZLE;
            timers.cannon = Bounce::of(index);
            effects.burst(SMOKE, mouth, DUST_COLOR);
            effects.burst(SPARKS, mouth, theme::GOLD);
            effects.shake(4.0);
        }
        Event::HitBoss(_) => {
            timers.squash = -0.36;
            effects.burst(RIPPLE, feet.now, theme::CREAM);
            effects.burst(Burst { count: 14, ..STARS }, feet.now, theme::GOLD);
            effects.shake(9.0);
        }
        Event::Won => {
            effects.burst(STARS, body, theme::GOLD);
            celebration::announce(
                effects,
                "Home!",
                (body - Vec2::Y * 170.0).clamp(view.min + ANNOUNCEMENT_INSET, view.max - ANNOUNCEMENT_INSET),
            );
        }
    }
}

/// Fireworks over the burrow, once it is reached.
pub(super) fn celebrate(game: &Platformer, scene: &Scene, Feedback { effects, .. }: &mut Feedback) {
    if celebration::is_firework_due(game.status(), scene) {
        let at = game.state.rabbit.feet.now
            + Vec2::new(effects.random(-200.0, 200.0), effects.random(-300.0, -120.0));
        celebration::set_off_firework(effects, at);
    }
}
