//! The sound and the particles of each event.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    ecs::components::Position,
    games::{
        endless_run::{EndlessRun, Event, Pattern, Rock},
        survival::GROUND_Y,
    },
    geometry::FIELD,
};
use fairground_ui::{common::art as shared, draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use crate::{
    api::Feedback,
    assets::endless_run::sound,
    celebration::{RIPPLE, STARS},
    footstep_timer::FootstepTimer,
    stalls::survival::{
        feedback,
        feedback::{DUST, DUST_COLOR},
        pickups,
    },
};

/// Ticks between the puffs that a rolling rock leaves.
const WAKE_TICKS: u32 = 5;
/// From the ninja's feet to his middle.
const MIDDLE: Vec2 = Vec2::new(0.0, -62.0);
/// Where a near miss is named: above the top of his jump, so that he never hides it.
const LABEL_Y: f32 = 310.0;

const WAKE: Burst = Burst { count: 1, speed: 90.0, aim: (-0.6, 1.0), size: (0.4, 1.0), ..DUST };
const SPARKS: Burst =
    Burst { aim: (-FRAC_PI_2, 2.2), speed: 320.0, gravity: 500.0, ..Burst::of(shared::SPARK, 4) };
const CLODS: Burst =
    Burst { speed: 420.0, gravity: 900.0, size: (0.9, 0.5), sprite: shared::SHARD, ..SPARKS };
const GLINTS: Burst = Burst { count: 5, speed: 240.0, seconds: 0.5, ..STARS };

/// Answers one tick.
pub(super) fn react(game: &EndlessRun, steps: &mut FootstepTimer, feedback: &mut Feedback) {
    let state = &game.state;
    feedback::react(game, steps, feedback);
    if state.ready_ticks == 0 && state.stats.ticks.is_multiple_of(WAKE_TICKS) {
        for (_, position) in
            state.entities.query::<(&Rock, &Position)>().iter().filter(|rock| rock.0.bounce == 0.0)
        {
            feedback.effects.burst(WAKE, on_ground(position.now.x + 24.0), DUST_COLOR.faded(0.55));
        }
    }
    for &event in &game.events {
        on_event(event, state.ninja.position.now, feedback);
    }
}

fn on_event(event: Event, feet: Vec2, Feedback { effects, audio }: &mut Feedback) {
    match event {
        Event::Jumped | Event::Landed => {
            audio.play_at(if event == Event::Jumped { &sound::JUMP } else { &sound::LAND }, feet.x, 0.0);
            effects.burst(DUST, on_ground(feet.x), DUST_COLOR.faded(0.8));
        }
        Event::Thrown { x, pattern: Pattern::Single | Pattern::Firepot } => {
            audio.play_at(&sound::WHIRR, x, 0.0)
        }
        Event::Thrown { x, pattern: Pattern::Aimed } => audio.play_at(&sound::WHIRR, x, 5.0),
        Event::Thrown { x, pattern: Pattern::Arrow } => audio.play_at(&sound::BOWSTRING, x, 0.0),
        Event::Thrown { x, .. } => audio.play_at(&sound::VOLLEY, x, 0.0),
        Event::Grounded { x } => {
            audio.play_at(&sound::THUNK, x, 0.0);
            effects.burst(Burst { count: 3, ..DUST }, on_ground(x) - Vec2::Y * 12.0, theme::CREAM.faded(0.7));
            effects.burst(SPARKS, on_ground(x), theme::CREAM);
        }
        Event::Ignited { x } => {
            audio.play_at(&sound::IGNITE, x, 0.0);
            effects.burst(CLODS, on_ground(x), theme::AMBER);
        }
        Event::DrivenOff { at } => effects.burst(Burst { count: 3, ..DUST }, at, theme::CREAM),
        Event::Shielded { at } => pickups::break_shield(at, &mut Feedback { effects, audio }),
        Event::RockReturned => audio.play_at(&sound::RUMBLE, FIELD.max.x, 0.0),
        Event::RockBounced { x } => {
            audio.play_at(&sound::THUD, x, 0.0);
            effects.burst(DUST, on_ground(x), DUST_COLOR);
            effects.burst(CLODS, on_ground(x), theme::AMBER);
            effects.shake(2.5);
        }
        Event::NearMiss(reward) => {
            audio.play_at(&sound::NEAR_MISS, feet.x, feedback::pitch_of(reward));
            effects.burst(GLINTS, feet + MIDDLE, theme::GOLD);
            feedback::show_reward("Close! ", reward, feet.with_y(LABEL_Y), effects);
        }
        Event::Struck { at } => {
            audio.play_at(&sound::STRUCK, at.x, 0.0);
            effects.burst(STARS, at, theme::GOLD);
            effects.burst(Burst { size: (0.5, 3.0), ..RIPPLE }, at, Color::WHITE);
        }
    }
}

fn on_ground(x: f32) -> Vec2 {
    Vec2::new(x, GROUND_Y)
}
