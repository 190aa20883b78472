//! The sound and the particles of each event.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    Game, Status,
    ecs::components::Position,
    games::luxor::{Ammo, Bonus, DIAMETER, Event, Luxor, Shot},
};
use fairground_ui::{common::art as shared, draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use super::{marbles, tracks};
use crate::{
    api::{Feedback, Scene},
    assets::luxor::sound,
    celebration,
    celebration::STARS,
    footstep_timer::FootstepTimer,
};

/// Semitones for each step of a cascade, up the scale of the stall's tune.
const CASCADE_SCALE: [f32; 7] = [0.0, 4.0, 7.0, 12.0, 13.0, 16.0, 19.0];
const WARNING_SECONDS: f64 = 0.77;
const SWALLOW_SECONDS: f64 = 0.09;
/// Words rise from here to just short of the track, so that they hide no marble of the chain that they are about.
const BELOW_TRACK: Vec2 = Vec2::new(0.0, 92.0);

const SHARDS: Burst =
    Burst { gravity: 700.0, speed: 340.0, seconds: 0.65, size: (1.1, 0.4), ..Burst::of(shared::SHARD, 6) };
const SPARKS: Burst = Burst::of(shared::SPARK, 3);
const DUST: Burst =
    Burst { speed: 110.0, seconds: 0.4, size: (0.3, 0.7), spin: 2.0, ..Burst::of(shared::PUFF, 4) };
const FIREBALL: Burst =
    Burst { speed: 380.0, seconds: 0.6, size: (1.0, 2.0), spin: 0.0, ..Burst::of(shared::PUFF, 14) };
const TRAIL: Burst = Burst {
    speed: 70.0,
    aim: (FRAC_PI_2, 2.0),
    seconds: 0.25,
    size: (1.3, 0.2),
    ..Burst::of(shared::DOT, 1)
};
const RIPPLE: Burst = Burst::flash(shared::RING, (0.4, 1.0), 0.3);
const SHOCK_WAVE: Burst = Burst::flash(shared::RING, (0.5, 3.6), 0.45);

/// Answers one tick.
pub(super) fn react(game: &Luxor, wingbeat: &mut FootstepTimer, feedback: &mut Feedback) {
    let shooter = game.state.shooter.position;
    if wingbeat.is_step(shooter.now != shooter.before) {
        feedback.audio.play_at(&sound::WINGBEAT, shooter.now.x, 0.0);
    }
    for (shot, position) in &mut game.state.entities.query::<(&Shot, &Position)>() {
        feedback.effects.burst(TRAIL, position.before, marbles::tint(shot.ammo).faded(0.7));
    }
    for &event in &game.events {
        on_event(event, shooter.now, feedback);
    }
    if game.status() == Status::Won {
        celebration::announce(feedback.effects, "All clear!", celebration::HEADLINE);
    }
}

fn on_event(event: Event, shooter: Vec2, Feedback { effects, audio }: &mut Feedback) {
    match event {
        Event::Fired(ammo) => {
            audio.play_at(&sound::FIRE, shooter.x, 0.0);
            effects.burst(Burst { aim: (-FRAC_PI_2, 2.0), ..SPARKS }, shooter, marbles::tint(ammo));
        }
        Event::Loaded => audio.play_at(&sound::LOAD, shooter.x, 0.0),
        Event::Swapped => {
            audio.play_at(&sound::SWAP, shooter.x, 0.0);
            effects.burst(RIPPLE, shooter, theme::CREAM);
        }
        Event::Inserted { at } => {
            audio.play_at(&sound::INSERT, at.x, 0.0);
            effects.burst(DUST, at, theme::CREAM.faded(0.5));
        }
        Event::Joined { at } => {
            audio.play_at(&sound::JOIN, at.x, 0.0);
            effects.burst(SPARKS, at, theme::CREAM);
        }
        Event::Vanished { at, color } => {
            let marble = Ammo::Sphere(color);
            effects.burst(RIPPLE, at, marbles::tint(marble));
            effects.burst(SHARDS, at, marbles::tint(marble));
        }
        Event::Scored { at, points, multiplier } => {
            audio.play_at(
                &sound::MATCH,
                at.x,
                celebration::rising_pitch(&CASCADE_SCALE, usize::from(multiplier - 1)),
            );
            if multiplier > 1 {
                effects.label_on_field(format!("Chain ×{multiplier}"), at + BELOW_TRACK, 30.0, theme::GOLD);
                effects.burst(STARS, at, theme::GOLD);
                effects.shake(f32::from(multiplier.min(5)));
            }
            effects.label_on_field(format!("+{points}"), at + BELOW_TRACK, 26.0, theme::CREAM);
        }
        Event::Bonus { at, points, bonus } => {
            let words = match bonus {
                Bonus::Streak(length) => format!("Streak {length} +{points}"),
                Bonus::Gap => format!("Through the gap! +{points}"),
            };
            audio.play_at(&sound::BONUS, at.x, 0.0);
            effects.label_on_field(words, at + BELOW_TRACK, 22.0, theme::TEAL.mixed(Color::WHITE, 0.4));
        }
        Event::Detonated { at, ammo } => {
            let (sound, burst) = match ammo {
                Ammo::Bomb => (&sound::BOMB, FIREBALL),
                Ammo::Lightning => (&sound::LIGHTNING, SPARKS),
                _ => (&sound::CLEAR, STARS),
            };
            audio.play_at(sound, at.x, 0.0);
            effects.burst(burst, at, marbles::tint(ammo));
            effects.burst(SHOCK_WAVE, at, marbles::tint(ammo));
            effects.shake(6.0);
        }
        Event::PusherGone { at } => {
            audio.play_at(&sound::PUSHER, at.x, 0.0);
            effects.burst(STARS, at, theme::TEAL);
        }
        Event::TrainArrived => audio.play(&sound::ROLL_IN),
        Event::PowerUpDropped { at } => audio.play_at(&sound::TOKEN, at.x, 0.0),
        Event::PowerUpCaught { at, power_up } => {
            audio.play_at(&sound::CATCH, at.x, 0.0);
            effects.burst(STARS, at, theme::GOLD);
            effects.label_on_field(
                format!("{}!", marbles::token(power_up).1),
                at - Vec2::Y * 60.0,
                26.0,
                theme::GOLD,
            );
        }
        _ => {}
    }
}

/// The effects that go on for as long as something is so: danger, a win, a loss.
pub(super) fn animate(game: &Luxor, scene: &Scene, Feedback { effects, audio }: &mut Feedback) {
    let drained = f64::from(tracks::drained(game, scene));
    for (index, (lane, chain)) in game.tracks.lanes.iter().zip(&game.state.chains).enumerate() {
        let (length, tomb) = (lane.curve.length(), lane.curve.position(lane.curve.length()));
        match game.status() {
            Status::Playing if game.is_in_danger(index) && scene.is_due(WARNING_SECONDS) => {
                audio.play_at(&sound::WARNING, tomb.x, 0.0)
            }
            Status::Lost
                if scene.is_due(SWALLOW_SECONDS)
                    && chain.within(length - drained - DIAMETER..length - drained).next().is_some() =>
            {
                audio.play_at(&sound::SWALLOW, tomb.x, 0.0);
                effects.burst(DUST, tomb, theme::CREAM.faded(0.6));
                effects.shake(2.0);
            }
            status if celebration::is_firework_due(status, scene) => {
                let at = lane.curve.position(length * f64::from(effects.random(0.05, 1.0)));
                celebration::set_off_firework(effects, at);
            }
            _ => {}
        }
    }
}
