//! The sound and the particles of each event, and how it lingers in the picture.

use std::{collections::BTreeMap, f32::consts::FRAC_PI_2};

use fairground_rules::{
    Game, Status, TICK_SECONDS,
    games::bounce::{
        Bounce, Event, FixtureKind, Rebound,
        declaration::{BalloonColor, PowerUp},
    },
    geometry::FIELD,
};
use fairground_ui::{common::art as shared, draw::Color, effects::Burst, widgets::theme};
use glam::Vec2;

use super::{last_balloon, ninja::GROUND_Y};
use crate::{
    api::{Feedback, Scene},
    assets::bounce::sound,
    celebration,
    celebration::{RIPPLE, STARS},
    footstep_timer::FootstepTimer,
};

/// Semitones for each step of the multiplier, up the scale of the stall's tune.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
/// Pixels a second. A softer touch, as when he rolls along a wall, goes unremarked.
const NOTABLE_IMPACT: f32 = 130.0;
/// The audience rises for this multiplier, and for every so many bounces.
const OVATION_MULTIPLIER: u32 = 5;
const OVATION_BOUNCES: u32 = 10;
const OVATION_SECONDS: f32 = 2.0;
/// A bumper does not light again within this time, so that it never flickers.
const JOLT_SECONDS: f32 = 0.35;
const SQUASH_SECONDS: f32 = 0.14;
/// An age at which every echo has died away.
const LONG_AGO: f32 = 60.0;

const SHREDS: Burst =
    Burst { gravity: 600.0, speed: 380.0, seconds: 0.6, size: (1.4, 0.6), ..Burst::of(shared::SHARD, 7) };
const CONFETTI: Burst =
    Burst { gravity: 220.0, speed: 330.0, seconds: 1.1, size: (1.0, 0.7), ..Burst::of(shared::CONFETTI, 5) };
const SPARKS: Burst = Burst::of(shared::SPARK, 5);
const DUST: Burst = Burst {
    speed: 200.0,
    aim: (-FRAC_PI_2, 3.0),
    seconds: 0.45,
    size: (0.3, 0.8),
    spin: 2.0,
    ..Burst::of(shared::PUFF, 6)
};
const WHEEL_DUST: Burst = Burst { count: 2, speed: 70.0, ..DUST };
const SMOKE: Burst =
    Burst { speed: 190.0, seconds: 0.7, size: (0.9, 1.7), spin: 0.0, ..Burst::of(shared::PUFF, 10) };
const TRAIL: Burst = Burst { speed: 40.0, seconds: 0.4, size: (0.9, 0.1), ..Burst::of(shared::SPARK, 1) };

/// What has lately happened, with ages in seconds. It only adds wobble to a picture that is whole without it.
pub(super) struct AnimationTimers {
    pub since_landing: f32,
    /// Where on the bed that was, from -1 to 1.
    pub landing_offset: f32,
    /// The rules stop him at the bed. These are the pixels of that tick's fall that they cut off.
    pub plunge: f32,
    /// Pixels a second at which he was falling after the latest tick.
    fall_speed: f32,
    /// The normal of the latest blow that he took, and its age.
    blow: (Vec2, f32),
    since_ovation: f32,
    /// The age of the latest hit on each bumper, while it shows.
    jolts: BTreeMap<usize, f32>,
    wheels: FootstepTimer,
}

impl Default for AnimationTimers {
    fn default() -> Self {
        Self {
            since_landing: LONG_AGO,
            landing_offset: 0.0,
            plunge: 0.0,
            fall_speed: 0.0,
            blow: (Vec2::Y, LONG_AGO),
            since_ovation: LONG_AGO,
            jolts: BTreeMap::new(),
            wheels: FootstepTimer::default(),
        }
    }
}

impl AnimationTimers {
    /// How roused the audience is, from 0 to 1.
    pub fn excitement(&self) -> f32 {
        left_of(OVATION_SECONDS, self.since_ovation)
    }

    /// How hard a bumper still rings, from 0 to 1.
    pub fn jolt_of(&self, fixture: usize) -> f32 {
        self.jolts.get(&fixture).map_or(0.0, |&age| left_of(JOLT_SECONDS, age))
    }

    /// The direction along which the ninja is squashed, and by what share.
    pub fn squash(&self) -> (Vec2, f32) {
        (self.blow.0, 0.32 * left_of(SQUASH_SECONDS, self.blow.1))
    }

    /// Answers one tick.
    pub fn react(&mut self, game: &Bounce, feedback: &mut Feedback) {
        let (position, flight) = game.ninja();
        if flight.ticks % 2 == 1 {
            let color = if game.state.multiplier > 1 { theme::GOLD } else { theme::CREAM.faded(0.5) };
            feedback.effects.burst(
                TRAIL,
                position.before - flight.velocity.normalize_or_zero() * 34.0,
                color,
            );
        }
        for &event in &game.events {
            self.on_event(event, game, feedback);
        }
        self.fall_speed = flight.velocity.y;
        self.roll_wheels(game, feedback);
        if game.status() == Status::Won {
            celebration::announce(feedback.effects, "Bravo!", celebration::HEADLINE);
        }
    }

    /// The hind wheel kicks up sawdust.
    fn roll_wheels(&mut self, game: &Bounce, Feedback { effects, audio }: &mut Feedback) {
        let trampoline = game.state.trampoline;
        let (x, step) = (trampoline.position.now.x, trampoline.position.now.x - trampoline.position.before.x);
        if self.wheels.is_step(step != 0.0) {
            audio.play_at(&sound::TRUNDLE, x, 0.0);
            let behind = Vec2::new(x - (trampoline.half_width + 16.0).copysign(step), GROUND_Y);
            effects.burst(WHEEL_DUST, behind, theme::CREAM.faded(0.6));
        }
    }

    /// Lets time pass, and keeps a win's fireworks going.
    pub fn animate(&mut self, game: &Bounce, scene: &Scene, Feedback { effects, .. }: &mut Feedback) {
        let ages = [&mut self.since_landing, &mut self.blow.1, &mut self.since_ovation];
        ages.into_iter().chain(self.jolts.values_mut()).for_each(|age| *age += scene.delta);
        self.jolts.retain(|_, age| *age < JOLT_SECONDS);
        if game.status() != Status::Won {
            return;
        }
        self.since_ovation = 0.0;
        if celebration::is_firework_due(game.status(), scene) {
            let at = Vec2::new(effects.random(150.0, 1_130.0), effects.random(120.0, 420.0));
            celebration::set_off_firework(effects, at);
        }
    }

    fn on_event(&mut self, event: Event, game: &Bounce, feedback: &mut Feedback) {
        match event {
            Event::Bounced { at, points } => self.land(at, points, game, feedback),
            Event::Rebounded { rebound, points } => self.rebound(rebound, points, game, feedback),
            Event::Took { fixture, at, points, multiplier } => {
                take(&game.arena.fixtures[fixture].kind, at, multiplier, feedback);
                let taken = &game.arena.fixtures[fixture];
                if game.arena.must_pop(taken) {
                    last_balloon::on_pop(game, at, feedback);
                }
                // A number for every balloon of a crowded arena would bury him.
                if taken.is_marked() || matches!(taken.kind, FixtureKind::Hoop { .. }) {
                    label(points, at, if multiplier > 1 { theme::GOLD } else { theme::CREAM }, feedback);
                }
                if multiplier == OVATION_MULTIPLIER || game.status() == Status::Won {
                    self.applaud(feedback);
                }
            }
            Event::Blown { at } => feedback.audio.play_at(&sound::GUST, at.x, 0.0),
            Event::Escaped { from, to } => {
                feedback.audio.play_at(&sound::SMOKE, to.x, 0.0);
                [from, to].into_iter().for_each(|at| feedback.effects.burst(SMOKE, at, theme::LILAC));
                feedback.effects.label_on_field("Poof!".to_owned(), from, 28.0, theme::CREAM);
            }
            Event::StarCaught { at, points, power_up } => catch_star(at, points, power_up, feedback),
            Event::Netted { at } => {
                feedback.audio.play_at(&sound::BOUNCE, at.x, -5.0);
                feedback.effects.burst(STARS, at, theme::SKY);
                feedback.effects.label_on_field("Saved!".to_owned(), at, 30.0, theme::SKY);
            }
            Event::AcrobatBounced { at } => feedback.audio.play_at(&sound::BOUNCE, at.x, 7.0),
            Event::AcrobatLeft { at } => {
                feedback.audio.play_at(&sound::SMOKE, at.x, 5.0);
                feedback.effects.burst(SMOKE, at, theme::PINK);
            }
            Event::Fell { at } => {
                feedback.audio.play_at(&sound::FALL, at.x, 0.0);
                let sawdust = Burst { count: 16, speed: 380.0, seconds: 0.8, size: (0.5, 1.2), ..DUST };
                feedback.effects.burst(sawdust, at.with_y(GROUND_Y), theme::CREAM.mixed(theme::AMBER, 0.4));
                feedback.effects.shake(8.0);
            }
        }
    }

    fn land(&mut self, at: Vec2, points: u32, game: &Bounce, feedback: &mut Feedback) {
        let trampoline = game.state.trampoline;
        self.landing_offset = ((at.x - trampoline.position.now.x) / trampoline.half_width).clamp(-1.0, 1.0);
        let position = game.ninja().0;
        self.plunge = self.fall_speed * TICK_SECONDS - (position.now.y - position.before.y);
        (self.since_landing, self.blow) = (0.0, (Vec2::Y, 0.0));
        feedback.audio.play_at(&sound::BOUNCE, at.x, 2.0 * self.landing_offset.abs());
        feedback.effects.burst(DUST, at, theme::CREAM.faded(0.6));
        label(points, at, theme::GOLD, feedback);
        if points > 0 && game.state.bounces.is_multiple_of(OVATION_BOUNCES) {
            let words = format!("{} bounces!", game.state.bounces);
            feedback.effects.label_on_field(words, FIELD.center() - Vec2::Y * 140.0, 46.0, theme::GOLD);
            feedback.effects.burst(STARS, at, theme::GOLD);
            self.applaud(feedback);
        }
    }

    fn rebound(
        &mut self,
        Rebound { at, normal, impact, fixture }: Rebound,
        points: u32,
        game: &Bounce,
        feedback: &mut Feedback,
    ) {
        let bumper = fixture
            .filter(|&fixture| matches!(game.arena.fixtures[fixture].kind, FixtureKind::Bumper { .. }));
        if let Some(bumper) = bumper {
            self.jolts.entry(bumper).or_insert(0.0);
            feedback.audio.play_at(&sound::BUMPER, at.x, 0.0);
            feedback.effects.burst(RIPPLE, at, theme::GOLD);
            feedback.effects.shake(3.0);
            label(points, at, theme::CREAM, feedback);
        } else if impact > NOTABLE_IMPACT {
            feedback.audio.play_at(&sound::KNOCK, at.x, 0.0);
        } else {
            return;
        }
        self.blow = (normal, 0.0);
        feedback.effects.burst(Burst { aim: (normal.to_angle(), 2.8), ..SPARKS }, at, theme::CREAM);
    }

    fn applaud(&mut self, feedback: &mut Feedback) {
        if self.excitement() == 0.0 {
            feedback.audio.play(&sound::APPLAUSE);
        }
        self.since_ovation = 0.0;
    }
}

fn take(kind: &FixtureKind, at: Vec2, multiplier: u32, Feedback { effects, audio }: &mut Feedback) {
    let semitones = celebration::rising_pitch(&SCALE, multiplier as usize - 1);
    if let FixtureKind::Balloon { color, .. } = *kind {
        audio.play_at(&sound::POP, at.x, semitones);
        effects.burst(RIPPLE, at, theme::CREAM);
        let (shreds, confetti) = match color {
            BalloonColor::Red => (theme::RED, theme::GOLD),
            BalloonColor::Gold => (theme::GOLD, theme::GREEN),
            BalloonColor::Green => (theme::GREEN, theme::SKY),
            BalloonColor::Sky => (theme::SKY, theme::PINK),
            BalloonColor::Pink => (theme::PINK, theme::RED),
        };
        effects.burst(SHREDS, at, shreds);
        effects.burst(CONFETTI, at, confetti);
        effects.shake(multiplier.min(6) as f32 / 2.0);
    } else {
        audio.play_at(&sound::HOOP, at.x, semitones);
        effects.burst(STARS, at, theme::AMBER);
        effects.label_on_field("Hoopla!".to_owned(), at, 28.0, theme::CREAM);
    }
}

fn catch_star(at: Vec2, points: u32, power_up: PowerUp, Feedback { effects, audio }: &mut Feedback) {
    let words = match power_up {
        PowerUp::None => format!("+{points}"),
        PowerUp::Wide => "Wider!".to_owned(),
        PowerUp::Net => "Safety net!".to_owned(),
        PowerUp::Acrobat => "Double act!".to_owned(),
    };
    audio.play_at(if power_up == PowerUp::None { &sound::STAR } else { &sound::POWER_UP }, at.x, 0.0);
    effects.burst(STARS, at, theme::GOLD);
    effects.label_on_field(words, at, 26.0, theme::GOLD);
}

fn label(points: u32, at: Vec2, color: Color, feedback: &mut Feedback) {
    if points > 0 {
        feedback.effects.label_on_field(format!("+{points}"), at, 22.0, color);
    }
}

/// The share of `seconds` that is left at an age.
fn left_of(seconds: f32, age: f32) -> f32 {
    (1.0 - age / seconds).max(0.0)
}
