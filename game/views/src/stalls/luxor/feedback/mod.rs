//! The sound and the particles of each event.

mod matches;

use std::f32::consts::FRAC_PI_2;

use fairground_rules::{
    Game, Status,
    ecs::components::Position,
    games::luxor::{Ammo, Bonus, DIAMETER, Event, Luxor, Shot},
};
use fairground_ui::{audio::Sound, common::art as shared, draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use super::{marbles, tracks};
use crate::{
    api::{Feedback, Scene},
    assets::luxor::{art, sound},
    celebration,
    footstep_timer::FootstepTimer,
};
use matches::{FLASH, SHARDS, SHOCK, SPARKLES};

const WARNING_SECONDS: f64 = 0.77;
const SWALLOW_SECONDS: f64 = 0.09;
/// Words rise from here to just short of the track, so that they hide no marble of the chain that they are about.
const BELOW_TRACK: Vec2 = Vec2::new(0.0, 92.0);
const ABOVE_SHOOTER: Vec2 = Vec2::new(0.0, -100.0);
const STONE: Color = Color::hex(0xc4b09c);
const ICE: Color = Color::hex(0xc0f0ff);

const SPARKS: Burst = Burst::of(shared::SPARK, 3);
const DUST: Burst =
    Burst { speed: 110.0, seconds: 0.4, size: (0.3, 0.7), spin: 2.0, ..Burst::of(shared::PUFF, 4) };
const FIREBALL: Burst =
    Burst { speed: 380.0, seconds: 0.6, size: (1.0, 2.0), spin: 0.0, ..Burst::of(shared::PUFF, 14) };
const SMALL_FIREBALL: Burst = Burst { count: 6, speed: 190.0, size: (0.6, 1.1), ..FIREBALL };
const DROPS: Burst = Burst { count: 14, sprite: shared::DROP, ..SHARDS };
const RUBBLE: Burst = Burst { count: 12, ..SHARDS };
const TRAIL: Burst = Burst {
    speed: 70.0,
    aim: (FRAC_PI_2, 2.0),
    seconds: 0.25,
    size: (1.3, 0.2),
    ..Burst::of(shared::DOT, 1)
};
const RIPPLE: Burst = Burst::flash(art::SHOCK, (0.2, 0.5), 0.3);
const SHOCK_WAVE: Burst = Burst { size: (0.3, 1.8), ..SHOCK };

/// Answers one tick.
pub(super) fn react(game: &Luxor, wingbeat: &mut FootstepTimer, feedback: &mut Feedback) {
    let shooter = game.state.shooter.position;
    if wingbeat.is_step(shooter.now != shooter.before) {
        feedback.audio.play_at(&sound::WINGBEAT, shooter.now.x, 0.0);
    }
    for (shot, position) in &mut game.state.entities.query::<(&Shot, &Position)>() {
        feedback.effects.burst(TRAIL, position.before, marbles::tint(shot.ammo).faded(0.7));
    }
    matches::react(&game.events, game.status() == Status::Won, feedback);
    let mut heard: Vec<&Sound> = Vec::new();
    for &event in &game.events {
        let Cue { at, sound, bursts, tint, shake } = cue(event, shooter.now);
        // A row of rocks lands as one thud.
        if let Some(sound) = sound.filter(|sound| !heard.contains(sound)) {
            feedback.audio.play_at(sound, at.x, 0.0);
            heard.push(sound);
        }
        bursts.iter().for_each(|&burst| feedback.effects.burst(burst, at, tint));
        if shake > 0.0 {
            feedback.effects.shake(shake);
        }
        if let Some((words, offset, color)) = label(event) {
            feedback.effects.label_on_field(words, at + offset, 24.0, color);
        }
    }
}

/// What an event sets off.
struct Cue {
    at: Vec2,
    sound: Option<&'static Sound>,
    bursts: &'static [Burst],
    tint: Color,
    /// In pixels.
    shake: f32,
}

impl Cue {
    fn new(at: Vec2, sound: &'static Sound, bursts: &'static [Burst], tint: Color) -> Self {
        Self { at, sound: Some(sound), bursts, tint, shake: 0.0 }
    }

    fn heard(at: Vec2, sound: &'static Sound) -> Self {
        Self::new(at, sound, &[], Color::WHITE)
    }

    fn shaking(self, shake: f32) -> Self {
        Self { shake, ..self }
    }
}

fn cue(event: Event, shooter: Vec2) -> Cue {
    const MUZZLE: Burst = Burst { aim: (-FRAC_PI_2, 2.0), ..SPARKS };
    match event {
        Event::Fired(Ammo::Dagger) => Cue::heard(shooter, &sound::DAGGER),
        Event::Fired(ammo) => Cue::new(shooter, &sound::FIRE, &[MUZZLE], marbles::tint(ammo)),
        Event::Loaded => Cue::heard(shooter, &sound::LOAD),
        Event::Swapped => Cue::new(shooter, &sound::SWAP, &[RIPPLE], theme::CREAM),
        Event::Inserted { at } => Cue::new(at, &sound::INSERT, &[DUST], theme::CREAM.faded(0.5)),
        Event::Joined { at } => Cue::new(at, &sound::JOIN, &[SPARKS], theme::CREAM),
        Event::Scored { at, .. } | Event::Vanished { at, .. } => {
            Cue { sound: None, ..Cue::heard(at, &sound::MATCH) }
        }
        Event::Bonus { at, .. } => Cue::heard(at, &sound::BONUS),
        Event::Detonated { at, ammo } => detonation(at, ammo),
        Event::PusherGone { at } => Cue::new(at, &sound::PUSHER, &[SPARKLES], theme::TEAL),
        Event::TrainArrived => Cue::heard(celebration::HEADLINE, &sound::ROLL_IN),
        Event::PowerUpDropped { at } | Event::GemDropped { at } => Cue::heard(at, &sound::TOKEN),
        Event::PowerUpCaught { at, .. } => Cue::new(at, &sound::CATCH, &[SPARKLES], theme::GOLD),
        Event::GemCaught { at, .. } => Cue::new(at, &sound::GEM, &[SPARKLES], theme::SKY),
        Event::Cracked { at } => Cue::new(at, &sound::CRACK, &[SHARDS], STONE),
        Event::Crumbled { at } => Cue::new(at, &sound::CRUMBLE, &[DUST, RUBBLE], STONE).shaking(2.0),
        Event::Thawed { at } => Cue::new(at, &sound::THAW, &[SHARDS], ICE),
        Event::Hardened { at } => Cue::new(at, &sound::CRACK, &[FLASH, RIPPLE], ICE),
        Event::ColorsChanged => Cue::heard(celebration::HEADLINE, &sound::CHANGE),
        Event::Painted { at, color } => {
            Cue::new(at, &sound::CHANGE, &[RIPPLE], marbles::tint(Ammo::Sphere(color)))
        }
        Event::Reflected { at } => Cue::new(at, &sound::REFLECT, &[FLASH], Color::WHITE),
        Event::GateSwung { at } => Cue::new(at, &sound::GATE, &[RIPPLE], theme::TEAL),
        Event::Struck { at } => Cue::new(at, &sound::STRIKE, &[SHOCK_WAVE], theme::RED).shaking(4.0),
        Event::Shielded { at } => {
            Cue::new(at, &sound::SHIELD, &[SHOCK_WAVE, SPARKLES], theme::SKY).shaking(6.0)
        }
        Event::Escaped { at } => Cue::new(at, &sound::ESCAPE, &[DUST], theme::CREAM.faded(0.5)),
        Event::BossWoundUp { at } => Cue::heard(at, &sound::WIND_UP),
        Event::BossThrew { at } => Cue::heard(at, &sound::THROW),
        Event::MissileLanded { at } => Cue::new(at, &sound::THUD, &[DUST], theme::CREAM).shaking(2.0),
        Event::Stunned { at } => Cue::new(at, &sound::STUNNED, &[FLASH, RUBBLE], theme::RED).shaking(7.0),
        Event::BossHurt { at } => {
            Cue::new(at, &sound::BOSS_HURT, &[FLASH, SHOCK, SPARKLES], theme::GOLD).shaking(4.0)
        }
        Event::BossBlocked { at } => Cue::new(at, &sound::BLOCKED, &[RIPPLE, SPARKS], theme::SKY),
        Event::BossBeaten { at } => {
            Cue::new(at, &sound::BOSS_BEATEN, &[SHOCK_WAVE, RUBBLE, SPARKLES, SPARKLES], theme::GOLD)
                .shaking(10.0)
        }
    }
}

fn detonation(at: Vec2, ammo: Ammo) -> Cue {
    let tint = marbles::tint(ammo);
    match ammo {
        Ammo::Bomb => Cue::new(at, &sound::BOMB, &[FIREBALL, SHOCK_WAVE], tint).shaking(6.0),
        Ammo::Fireball => Cue::new(at, &sound::FIREBALLS, &[SMALL_FIREBALL], tint).shaking(3.0),
        Ammo::Lightning => Cue::new(at, &sound::LIGHTNING, &[SPARKS, SHOCK_WAVE], tint).shaking(6.0),
        Ammo::Splash => Cue::new(at, &sound::SPLASH, &[DROPS, SHOCK], tint),
        Ammo::Dagger => Cue::new(at, &sound::INSERT, &[SPARKS], tint),
        Ammo::ColorClear | Ammo::Wild | Ammo::Sphere(_) => {
            Cue::new(at, &sound::CLEAR, &[SPARKLES, SHOCK_WAVE], tint).shaking(6.0)
        }
    }
}

/// The words that rise from an event, how far from it they start, and their colour.
fn label(event: Event) -> Option<(String, Vec2, Color)> {
    let mint = theme::TEAL.mixed(Color::WHITE, 0.4);
    Some(match event {
        Event::Bonus { points, bonus: Bonus::Streak(length), .. } => {
            (format!("Streak {length} +{points}"), BELOW_TRACK, mint)
        }
        Event::Bonus { points, bonus: Bonus::Gap, .. } => {
            (format!("Through the gap! +{points}"), BELOW_TRACK, mint)
        }
        Event::PowerUpCaught { power_up, .. } => {
            (format!("{}!", power_up.name()), ABOVE_SHOOTER, theme::GOLD)
        }
        Event::GemCaught { points, .. } => (format!("+{points}"), ABOVE_SHOOTER, ICE),
        Event::Stunned { .. } => ("Stunned!".to_owned(), ABOVE_SHOOTER, theme::CREAM),
        Event::Shielded { .. } => ("Saved!".to_owned(), BELOW_TRACK, ICE),
        _ => return None,
    })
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
