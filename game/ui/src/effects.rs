//! Particles, rising text and screen shake. They are decoration, and no rule can see them.
//!
//! Each is a formula of its age, so nothing needs stepping and all of it stops with the clock.

use std::{collections::VecDeque, f32::consts::TAU};

use fairground_rules::{geometry::Rect, rng::Rng};
use glam::Vec2;

use crate::{
    draw::{Canvas, Color, Sprite},
    ease,
    text::Text,
};

/// Past this the oldest go, which bounds the cost of a frame.
const MOST_PARTICLES: usize = 500;
const MOST_LABELS: usize = 24;
const LABEL_SECONDS: f32 = 1.1;
const LABEL_RISE: f32 = 46.0;
/// A label takes this long to fade at the end of its time, and this long if another needs its place.
const LABEL_FADE_SECONDS: f32 = 0.28;
const REPLACED_FADE_SECONDS: f32 = 0.06;
/// The room that a letter of a label takes, as a share of the height of its capitals.
const LETTER_SIZE: Vec2 = Vec2::new(0.8, 1.25);
/// Where a label can be born and rise, clear of the field's edges and of the readouts.
const READABLE: Rect = Rect::new(24.0, 56.0 + LABEL_RISE, 1_232.0, 540.0);
const SHAKE_SECONDS: f32 = 0.3;
/// The share of its speed that a particle loses is 1 - e^(-DRAG × seconds).
const DRAG: f32 = 3.0;

/// A recipe for particles thrown from one place.
#[derive(Clone, Copy)]
pub struct Burst {
    /// What each particle looks like.
    pub sprite: Sprite,
    /// How many there are.
    pub count: usize,
    /// Pixels a second for the fastest.
    pub speed: f32,
    /// The middle of their directions, in radians clockwise from the right, and the angle that they fan over.
    pub aim: (f32, f32),
    /// Pixels a second, each second.
    pub gravity: f32,
    /// How long the longest lasts.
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
    start: f64,
    seconds: f32,
    from: Vec2,
    velocity: Vec2,
    spin: f32,
    color: Color,
}

struct FloatingText {
    text: String,
    start: f64,
    /// When it is gone, and for how many seconds before that it fades.
    end: (f64, f32),
    /// What it covers before it rises.
    area: Rect,
    size: f32,
    color: Color,
}

impl FloatingText {
    /// Whether a label that is born in `area` would run into this one, or this one into it.
    fn overlaps_when_rising(&self, area: Rect) -> bool {
        Rect { min: self.area.min - Vec2::Y * LABEL_RISE, ..self.area }.overlaps(area)
    }
}

/// The effects that are running.
pub struct Effects {
    now: f64,
    particles: VecDeque<Particle>,
    labels: VecDeque<FloatingText>,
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
    /// Lets `delta` seconds pass.
    pub fn advance(&mut self, delta: f32) {
        self.now += f64::from(delta);
        self.particles.retain(|particle| self.now - particle.start < particle.seconds.into());
        self.labels.retain(|label| self.now < label.end.0);
    }

    /// Throws tinted particles from a place.
    pub fn burst(&mut self, burst: Burst, from: Vec2, color: Color) {
        for _ in 0..burst.count {
            let angle = burst.aim.0 + self.rng.between(-0.5, 0.5) * burst.aim.1;
            let velocity = Vec2::from_angle(angle) * burst.speed * self.rng.between(0.35, 1.0);
            let (seconds, spin) =
                (burst.seconds * self.rng.between(0.75, 1.0), self.rng.between(-burst.spin, burst.spin));
            self.particles.push_back(Particle {
                burst,
                start: self.now,
                seconds,
                from,
                velocity,
                spin,
                color,
            });
        }
        self.particles.drain(..self.particles.len().saturating_sub(MOST_PARTICLES));
    }

    /// A few words or a number that pop up, rise and fade. Labels of one frame stand one below another, and
    /// older ones give way.
    pub fn label(&mut self, text: String, from: Vec2, size: f32, color: Color) {
        let (now, mut area) = (self.now, label_area(&text, from, size));
        for sibling in self.labels.iter().filter(|label| label.start == now) {
            if sibling.area.overlaps(area) {
                area = label_area(&text, from.with_y(sibling.area.max.y + area.size().y / 2.0), size);
            }
        }
        let soon = now + f64::from(REPLACED_FADE_SECONDS);
        for older in
            self.labels.iter_mut().filter(|label| label.start < now && label.overlaps_when_rising(area))
        {
            if soon < older.end.0 {
                older.end = (soon, REPLACED_FADE_SECONDS);
            }
        }
        let end = (now + f64::from(LABEL_SECONDS), LABEL_FADE_SECONDS);
        self.labels.push_back(FloatingText { text, start: now, end, area, size, color });
        self.labels.drain(..self.labels.len().saturating_sub(MOST_LABELS));
    }

    /// The same for a game that does not scroll, moved in from where it would be cut off.
    pub fn label_on_field(&mut self, text: String, from: Vec2, size: f32, color: Color) {
        let half = label_area(&text, from, size).size() / 2.0;
        let from = from.max(READABLE.min + half).min(READABLE.max - half);
        self.label(text, from, size, color);
    }

    /// Shakes the picture by up to this many pixels.
    pub fn shake(&mut self, pixels: f32) {
        self.shake = (self.now, pixels.max(self.shake_size()));
    }

    /// How far the shake has moved the picture.
    pub fn shake_offset(&self, canvas: &Canvas) -> Vec2 {
        if canvas.reduced_motion {
            return Vec2::ZERO;
        }
        Vec2::new((self.now * 71.0).sin() as f32, (self.now * 53.0).cos() as f32) * self.shake_size()
    }

    /// A number for any other choice that is only decoration.
    pub fn random(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low, high)
    }

    /// With reduced motion there are no particles, and labels fade where they are.
    pub fn draw(&self, canvas: &mut Canvas) {
        if !canvas.reduced_motion {
            self.draw_particles(canvas);
        }
        for FloatingText { text, start, end, area, size, color } in &self.labels {
            let life = (self.now - start) as f32 / LABEL_SECONDS;
            let motion = if canvas.reduced_motion { 1.0 } else { life };
            let label = Text::display(text, size * ease::overshoot(motion * 6.0))
                .centered()
                .color(color.faded((end.0 - self.now) as f32 / end.1));
            label.draw(canvas, area.center() - Vec2::Y * LABEL_RISE * ease::out(motion));
        }
    }

    fn draw_particles(&self, canvas: &mut Canvas) {
        for Particle { burst, start, seconds, from, velocity, spin, color } in &self.particles {
            let age = (self.now - start) as f32;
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

fn label_area(text: &str, middle: Vec2, size: f32) -> Rect {
    Rect::around(middle, text.chars().count() as f32 * LETTER_SIZE.x * size, LETTER_SIZE.y * size)
}

#[cfg(test)]
mod tests {
    use fairground_rules::{TICK_SECONDS, geometry::FIELD};

    use super::*;

    /// What is covered by the letters that are drawn in a colour.
    fn covered(effects: &Effects, color: Color) -> Option<Rect> {
        let mut canvas = Canvas::default();
        effects.draw(&mut canvas);
        let vertices = canvas.list.vertices().into_iter().filter(|vertex| vertex.tint.0[..3] == color.0[..3]);
        Rect::enclosing(vertices.map(|vertex| vertex.position))
    }

    #[test]
    fn labels_of_one_place_never_lie_over_each_other_or_off_the_field() {
        let colors = [0xff0000, 0x00ff00].map(Color::hex);
        for (at, delay) in FIELD.corners().into_iter().flat_map(|at| [0.0, 0.1, 0.5].map(|delay| (at, delay)))
        {
            let mut effects = Effects::default();
            effects.label_on_field("Through the gap! +500".to_owned(), at, 26.0, colors[0]);
            effects.advance(delay);
            effects.label_on_field("+600".to_owned(), at, 26.0, colors[1]);
            effects.advance(0.3);
            while let Some(newer) = covered(&effects, colors[1]) {
                let older = covered(&effects, colors[0]);
                assert!(!older.is_some_and(|older| older.grown(-4.0).overlaps(newer.grown(-4.0))), "{at}");
                assert!(older.into_iter().chain([newer]).all(|area| area.within(FIELD) == area), "{at}");
                effects.advance(TICK_SECONDS);
            }
            assert!(effects.now - f64::from(delay) > 1.0, "the newer one has its whole time");
        }
    }
}
