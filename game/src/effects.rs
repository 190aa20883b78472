//! Particles, rising text and screen shake. They are for show, and no rule can see them.
//!
//! Each is a formula of its age, so nothing needs stepping and all of it stops with the clock.

use std::{collections::VecDeque, f32::consts::TAU};

use fairground_rules::rng::Rng;
use glam::Vec2;

use crate::{
    draw::{Canvas, Color, Sprite, Text},
    ui::ease,
};

/// Past this the oldest go, which bounds the cost of a frame.
const MOST_PARTICLES: usize = 500;
const MOST_LABELS: usize = 24;
const LABEL_SECONDS: f32 = 1.1;
const LABEL_RISE: f32 = 46.0;
const SHAKE_SECONDS: f32 = 0.3;
/// The share of its speed that a particle loses is 1 - e^(-DRAG × seconds).
const DRAG: f32 = 3.0;

/// A recipe for particles thrown from one place.
#[derive(Clone, Copy)]
pub struct Burst {
    pub sprite: Sprite,
    pub count: usize,
    /// Pixels a second for the fastest.
    pub speed: f32,
    /// The middle of their directions, in radians clockwise from the right, and the angle that they fan over.
    pub aim: (f32, f32),
    /// Pixels a second, each second.
    pub gravity: f32,
    pub seconds: f32,
    /// The scale at birth and at death.
    pub size: (f32, f32),
    /// Radians a second for the fastest.
    pub spin: f32,
}

impl Burst {
    /// Shrinking particles in all directions, to be adjusted with `..`.
    pub const fn of(sprite: Sprite, count: usize) -> Self {
        Self {
            sprite,
            count,
            speed: 260.0,
            aim: (0.0, TAU),
            gravity: 0.0,
            seconds: 0.5,
            size: (1.0, 0.2),
            spin: 6.0,
        }
    }

    /// One sprite that stays in place and grows as it fades.
    pub const fn flash(sprite: Sprite, size: (f32, f32), seconds: f32) -> Self {
        Self { speed: 0.0, spin: 0.0, size, seconds, ..Self::of(sprite, 1) }
    }
}

struct Particle {
    burst: Burst,
    born: f64,
    seconds: f32,
    from: Vec2,
    velocity: Vec2,
    spin: f32,
    color: Color,
}

struct Label {
    text: String,
    born: f64,
    from: Vec2,
    size: f32,
    color: Color,
}

/// The effects that are running.
pub struct Effects {
    now: f64,
    particles: VecDeque<Particle>,
    labels: VecDeque<Label>,
    /// When the latest shake began, and its first swing in pixels.
    shake: (f64, f32),
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            now: 0.0,
            particles: VecDeque::new(),
            labels: VecDeque::new(),
            shake: (0.0, 0.0),
            rng: Rng::new(1),
        }
    }
}

impl Effects {
    pub fn advance(&mut self, delta: f32) {
        self.now += f64::from(delta);
        self.particles.retain(|particle| self.now - particle.born < particle.seconds.into());
        self.labels.retain(|label| self.now - label.born < LABEL_SECONDS.into());
    }

    pub fn burst(&mut self, burst: Burst, from: Vec2, color: Color) {
        for _ in 0..burst.count {
            let angle = burst.aim.0 + self.rng.between(-0.5, 0.5) * burst.aim.1;
            let velocity = Vec2::from_angle(angle) * burst.speed * self.rng.between(0.35, 1.0);
            let (seconds, spin) =
                (burst.seconds * self.rng.between(0.75, 1.0), self.rng.between(-burst.spin, burst.spin));
            self.particles.push_back(Particle {
                burst,
                born: self.now,
                seconds,
                from,
                velocity,
                spin,
                color,
            });
        }
        self.particles.drain(..self.particles.len().saturating_sub(MOST_PARTICLES));
    }

    /// A few words or a number that pop up, rise and fade.
    pub fn label(&mut self, text: String, from: Vec2, size: f32, color: Color) {
        self.labels.push_back(Label { text, born: self.now, from, size, color });
        self.labels.drain(..self.labels.len().saturating_sub(MOST_LABELS));
    }

    /// Shakes the picture by up to this many pixels.
    pub fn shake(&mut self, pixels: f32) {
        self.shake = (self.now, pixels.max(self.shake_size()));
    }

    /// How far the shake has moved the picture.
    pub fn shake_offset(&self, canvas: &Canvas) -> Vec2 {
        if canvas.is_calm {
            return Vec2::ZERO;
        }
        Vec2::new((self.now * 71.0).sin() as f32, (self.now * 53.0).cos() as f32) * self.shake_size()
    }

    /// A number for any other choice that is only for show.
    pub fn random(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low, high)
    }

    /// With reduced motion there are no particles, and labels fade where they are.
    pub fn draw(&self, canvas: &mut Canvas) {
        if !canvas.is_calm {
            self.draw_particles(canvas);
        }
        for Label { text, born, from, size, color } in &self.labels {
            let life = (self.now - born) as f32 / LABEL_SECONDS;
            let motion = if canvas.is_calm { 1.0 } else { life };
            let label = Text::sign(text, size * ease::overshoot(motion * 6.0))
                .centered()
                .color(color.faded(4.0 - 4.0 * life));
            label.draw(canvas, *from - Vec2::Y * LABEL_RISE * ease::out(motion));
        }
    }

    fn draw_particles(&self, canvas: &mut Canvas) {
        for Particle { burst, born, seconds, from, velocity, spin, color } in &self.particles {
            let age = (self.now - born) as f32;
            let (life, thrown) = (age / seconds, (1.0 - (-DRAG * age).exp()) / DRAG);
            let at = *from + *velocity * thrown + Vec2::Y * burst.gravity * age * age / 2.0;
            let size = burst.size.0 + (burst.size.1 - burst.size.0) * ease::out(life);
            burst
                .sprite
                .at(at)
                .scaled(size)
                .rotated(spin * (age + 1.0))
                .tinted(*color)
                .faded(2.0 - 2.0 * life)
                .draw(canvas);
        }
    }

    fn shake_size(&self) -> f32 {
        self.shake.1 * (1.0 - (self.now - self.shake.0) as f32 / SHAKE_SECONDS).max(0.0)
    }
}
