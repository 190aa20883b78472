//! The sound and the particles of each event.

use std::f32::consts::{FRAC_PI_2, PI};

use fairground_rules::{
    Game, Status,
    ecs::components::{Position, Velocity},
    games::{
        falling_sky::{Cloud, CloudKind, Event, FallingSky},
        survival::GROUND_Y,
    },
};
use fairground_ui::{common::art as shared, draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use super::clouds::{self, DANGER_HEIGHT};
use crate::{
    api::{Feedback, Scene},
    assets::falling_sky::sound,
    celebration::STARS,
    footstep_timer::FootstepTimer,
    stalls::survival::{feedback, feedback::DUST, pickups},
};

const WARNING_SECONDS: f64 = 0.6;
const SPLASH_SECONDS: f64 = 0.1;
/// A bonus rises from here, clear of the cloud's face and of the sparkle of the hit.
const BELOW_CLOUD: Vec2 = Vec2::new(0.0, 84.0);

const TRAIL: Burst = Burst { speed: 60.0, seconds: 0.3, size: (1.0, 0.2), ..Burst::of(shared::TWINKLE, 1) };
const FLUFF: Burst =
    Burst { speed: 340.0, aim: (FRAC_PI_2, 3.4), seconds: 0.6, size: (1.15, 0.6), spin: 0.0, ..DUST };
const GLINTS: Burst = Burst { count: 4, speed: 260.0, seconds: 0.5, ..STARS };
/// It rolls away along the ground, and leaves the cloud that came down in sight.
const FOG: Burst = Burst { speed: 800.0, seconds: 1.1, size: (0.8, 1.7), spin: 0.0, ..DUST };
const SPLASH: Burst = Burst {
    speed: 520.0,
    aim: (-FRAC_PI_2, 2.4),
    gravity: 700.0,
    seconds: 0.8,
    spin: 0.0,
    size: (1.0, 0.6),
    ..Burst::of(shared::DROP, 4)
};
/// Shows where the star is when it comes back.
const RETURN: Burst = Burst::flash(shared::RING, (1.0, 0.3), 0.2);

/// Answers one tick.
pub(super) fn react(game: &FallingSky, steps: &mut FootstepTimer, feedback: &mut Feedback) {
    feedback::react(game, steps, feedback);
    if game.star().1.is_flying && game.star().1.ticks_since_throw > 0 {
        feedback.effects.burst(TRAIL, game.star().0.before, theme::GOLD);
    }
    for &event in &game.events {
        on_event(event, game.star().0.now, feedback);
    }
}

fn on_event(event: Event, star: Vec2, Feedback { effects, audio }: &mut Feedback) {
    match event {
        Event::Thrown => audio.play_at(&sound::THROW, star.x, 0.0),
        Event::Missed { x } => {
            audio.play_at(&sound::MISS, x, 0.0);
            effects.burst(RETURN, star, theme::CREAM);
        }
        Event::Hit { at, kind, reward } => {
            let sound = match kind {
                CloudKind::Heavy | CloudKind::Thunder => &sound::GRUMBLE,
                CloudKind::Splitting => &sound::SPLIT,
                CloudKind::Plain | CloudKind::Drifting | CloudKind::Small | CloudKind::Diving => {
                    &sound::BOING
                }
            };
            audio.play_at(sound, at.x, reward.map_or(0.0, feedback::pitch_of));
            effects.burst(FLUFF, at, clouds::look(kind).1);
            effects.burst(GLINTS, at, theme::GOLD);
            effects.burst(RETURN, star, theme::GOLD);
            if kind == CloudKind::Heavy {
                effects.shake(2.5);
            }
            if let Some(reward) = reward {
                feedback::show_reward("", reward, at + BELOW_CLOUD, effects);
            }
        }
        Event::Lightning { x, has_hit } => {
            audio.play_at(&sound::THUNDER, x, 0.0);
            effects.burst(GLINTS, Vec2::new(x, GROUND_Y), theme::GOLD);
            effects.shake(if has_hit { 8.0 } else { 2.5 });
        }
        Event::Shielded { x } => {
            pickups::break_shield(Vec2::new(x, GROUND_Y), &mut Feedback { effects, audio })
        }
        Event::Appeared { x } => audio.play_at(&sound::APPEAR, x, 0.0),
        Event::Grounded { x } => {
            audio.play_at(&sound::DOWNPOUR, x, 0.0);
            for way in [0.0, PI] {
                effects.burst(
                    Burst { aim: (way, 0.2), ..FOG },
                    Vec2::new(x, GROUND_Y - 14.0),
                    Color::WHITE.faded(0.6),
                );
            }
        }
    }
}

/// The effects that go on for as long as something is so: danger, a win, a loss.
pub(super) fn animate(game: &FallingSky, scene: &Scene, Feedback { effects, audio }: &mut Feedback) {
    feedback::celebrate(&game.state.stats, scene, effects);
    let mut clouds = game.state.entities.query::<(&Cloud, &Position, &Velocity)>();
    let falling = clouds.iter().filter(|(.., Velocity(velocity))| velocity.y > 0.0);
    let heights = falling.map(|(cloud, position, _)| (cloud.kind.clearance(position.now), position.now));
    let Some((clearance, at)) = heights.min_by(|a, b| a.0.total_cmp(&b.0)) else { return };
    match game.status() {
        Status::Playing if clearance < DANGER_HEIGHT && scene.is_due(WARNING_SECONDS) => {
            audio.play_at(&sound::WARNING, at.x, 0.0)
        }
        Status::Lost if scene.is_due(SPLASH_SECONDS) => {
            effects.burst(SPLASH, at - Vec2::Y * 30.0, theme::SKY)
        }
        _ => {}
    }
}
