//! The sound and the particles of each event.

use std::f32::consts::{FRAC_PI_2, PI};

use fairground_rules::{
    Game,
    games::platformer::{Cell, Damage, Enemy, Event, Footing, Platformer, Tile, area_of},
    geometry::Rect,
};
use fairground_ui::{common::art as shared, draw::Color, ease, effects::Burst, widgets::theme};
use glam::Vec2;

use super::rabbit::{RUNG, is_skidding};
use crate::{
    api::{Feedback, Scene},
    assets::platformer::{art, sound},
    celebration,
    celebration::{RIPPLE, STARS},
    footstep_timer::FootstepTimer,
};

/// Semitones for each carrot of a quick run of them, up the scale of the stall's tune.
const CARROT_SCALE: [f32; 6] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
const CARROT_RUN_SECONDS: f32 = 0.9;
/// Pixels a second below which a landing goes unremarked.
const SOFT_LANDING: f32 = 250.0;
/// How quickly a squash wears off, as a rate a second.
const SPRINGINESS: f32 = 11.0;
/// The word for a win keeps this far inside the view.
const ANNOUNCEMENT_INSET: Vec2 = Vec2::new(170.0, 150.0);
const DUST_COLOR: Color = Color([255, 243, 214, 170]);
const STONE: Color = Color::hex(0xf0c890);

const DUST: Burst = Burst {
    speed: 130.0,
    aim: (-FRAC_PI_2, PI),
    seconds: 0.4,
    size: (0.25, 0.6),
    spin: 2.0,
    ..Burst::of(shared::PUFF, 5)
};
const FOOTFALL: Burst = Burst { count: 1, speed: 60.0, size: (0.2, 0.45), ..DUST };
const CHIPS: Burst = Burst { gravity: 900.0, speed: 160.0, seconds: 0.6, ..Burst::of(shared::SHARD, 4) };
const SPARKS: Burst = Burst { speed: 220.0, ..Burst::of(shared::SPARK, 5) };
/// A carrot is pulled up, and does not just vanish.
const PLUCKED: Burst =
    Burst { speed: 420.0, aim: (-FRAC_PI_2, 0.0), ..Burst::flash(art::CARROT, (1.1, 0.4), 0.35) };
const LOST_HEART: Burst = Burst {
    speed: 520.0,
    aim: (-FRAC_PI_2, 0.8),
    gravity: 500.0,
    seconds: 0.9,
    size: (1.2, 0.7),
    spin: 1.0,
    ..Burst::of(art::HEART, 1)
};

/// What was bounced on last, and how many seconds ago.
pub(super) struct Bounce<T>(Option<T>, f32);

impl<T: PartialEq> Bounce<T> {
    /// How far something swings just now: from 1, back and forth, down to 0.
    pub fn wobble_of(&self, thing: T) -> f32 {
        if self.0 == Some(thing) {
            ease::wave(f64::from(self.1) + 0.05, 4.0) * (-6.0 * self.1).exp()
        } else {
            0.0
        }
    }
}

/// What is still ringing from recent events. The times are in seconds.
pub(super) struct AnimationTimers {
    /// The share by which the rabbit is flattened, or stretched if negative.
    pub squash: f32,
    pub spring: Bounce<Cell>,
    pub cap: Bounce<Enemy>,
    pub since_carrot: f32,
    pub since_heart: f32,
    pub since_checkpoint: f32,
    carrots_in_a_row: usize,
    steps: FootstepTimer,
}

impl Default for AnimationTimers {
    fn default() -> Self {
        const LONG_AGO: f32 = 60.0;
        Self {
            squash: 0.0,
            spring: Bounce(None, LONG_AGO),
            cap: Bounce(None, LONG_AGO),
            since_carrot: LONG_AGO,
            since_heart: LONG_AGO,
            since_checkpoint: LONG_AGO,
            carrots_in_a_row: 0,
            steps: FootstepTimer::default(),
        }
    }
}

impl AnimationTimers {
    pub fn advance(&mut self, delta: f32) {
        self.squash *= (-SPRINGINESS * delta).exp();
        let ages = [
            &mut self.spring.1,
            &mut self.cap.1,
            &mut self.since_carrot,
            &mut self.since_heart,
            &mut self.since_checkpoint,
        ];
        ages.into_iter().for_each(|age| *age += delta);
    }

    /// Counts a carrot, and gives its pitch.
    fn crunch(&mut self) -> f32 {
        let is_in_a_row = std::mem::take(&mut self.since_carrot) < CARROT_RUN_SECONDS;
        self.carrots_in_a_row = if is_in_a_row { self.carrots_in_a_row + 1 } else { 0 };
        celebration::rising_pitch(&CARROT_SCALE, self.carrots_in_a_row)
    }
}

/// Answers one tick.
pub(super) fn react(game: &Platformer, view: Rect, timers: &mut AnimationTimers, feedback: &mut Feedback) {
    let x = game.state.rabbit.feet.now.x - view.min.x;
    tread(game, x, &mut timers.steps, feedback);
    let mut last_heard = None;
    for &event in &game.events {
        show(event, game, view, timers, feedback);
        let (sound, semitones) = match event {
            Event::Landed(speed) if speed < SOFT_LANDING => continue,
            Event::Landed(_) => (&sound::LAND, 0.0),
            Event::Jumped => (&sound::JUMP, 0.0),
            Event::Sprang(_) => (&sound::SPRING, 0.0),
            Event::Bounced(_) => (&sound::BOUNCE, 0.0),
            Event::Hurt(Damage::Pit) => (&sound::PLUMMET, 0.0),
            Event::Hurt(_) => (&sound::HURT, 0.0),
            Event::Took(Tile::Carrot, _) => (&sound::CARROT, timers.crunch()),
            Event::Took(Tile::Key, _) => (&sound::KEY, 0.0),
            Event::Took(..) => (&sound::HEART, 0.0),
            Event::Unlocked(_) => (&sound::DOOR, 0.0),
            Event::PassedCheckpoint(_) => (&sound::CHECKPOINT, 0.0),
            Event::Cracked(_) => (&sound::CRACK, 0.0),
            Event::Dropped(_) => (&sound::DROP, 0.0),
            Event::Won => (&sound::GOAL, 0.0),
            _ => continue,
        };
        // Each cell of a door is an event, and they make one sound.
        if last_heard.replace(std::ptr::from_ref(sound)) != Some(sound) {
            feedback.audio.play_at(sound, x, semitones);
        }
    }
}

/// The footfalls of a run or a climb.
fn tread(game: &Platformer, x: f32, steps: &mut FootstepTimer, Feedback { effects, audio }: &mut Feedback) {
    let rabbit = &game.state.rabbit;
    let rung = |feet: Vec2| (feet.y / RUNG).floor();
    let is_stepping = steps.is_step(rabbit.velocity.x != 0.0);
    match rabbit.footing {
        Footing::Ladder if rung(rabbit.feet.now) != rung(rabbit.feet.before) => {
            audio.play_at(&sound::RUNG, x, 0.0)
        }
        Footing::Ladder | Footing::Air => {}
        _ if is_skidding(rabbit) => effects.burst(FOOTFALL, rabbit.feet.now, DUST_COLOR),
        _ if is_stepping => {
            audio.play_at(&sound::STEP, x, 0.0);
            effects.burst(FOOTFALL, rabbit.feet.before, DUST_COLOR);
        }
        _ => {}
    }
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
            (timers.squash, timers.spring) = (-0.42, Bounce(Some(cell), 0.0));
            effects.burst(RIPPLE, feet.now, theme::CREAM);
        }
        Event::Bounced(enemy) => {
            (timers.squash, timers.cap) = (-0.36, Bounce(Some(enemy), 0.0));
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
        Event::Cracked(cell) | Event::Dropped(cell) => effects.burst(CHIPS, middle(cell), STONE),
        Event::Won => {
            effects.burst(STARS, body, theme::GOLD);
            celebration::announce(
                effects,
                "Home!",
                (body - Vec2::Y * 170.0).clamp(view.min + ANNOUNCEMENT_INSET, view.max - ANNOUNCEMENT_INSET),
            );
        }
        _ => {}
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
