//! One shot of a story's scene: a set, and actors that move across it.

use std::ops::Range;

use fairground_ui::draw::{Canvas, Sprite, cycle};
use glam::Vec2;

const FRAMES_A_SECOND: f64 = 10.0;

/// A few seconds of a scene.
pub struct Shot {
    /// Paints the whole field with what does not move.
    pub set: fn(&mut Canvas),
    /// From the back to the front.
    pub actors: &'static [Actor],
    /// What the game's mascot says. A shot with words waits for the player.
    pub words: &'static str,
    /// How long one with no words lasts.
    pub seconds: f32,
}

/// A picture that goes from one place to another.
pub struct Actor {
    frames: &'static [Sprite],
    frames_a_second: f64,
    from: Vec2,
    to: Vec2,
    moving: Range<f32>,
    shown: Range<f32>,
    scale: Vec2,
    /// How many hops the move takes, and the pixels that each rises.
    hops: (f32, f32),
}

impl Actor {
    /// One that stands still all through the shot, and slowly goes through its frames.
    pub const fn at(frames: &'static [Sprite], x: f32, y: f32) -> Self {
        let at = Vec2::new(x, y);
        let (moving, shown) = (0.0..1.0, -1.0..f32::INFINITY);
        Self {
            frames,
            frames_a_second: 2.0,
            from: at,
            to: at,
            moving,
            shown,
            scale: Vec2::ONE,
            hops: (0.0, 0.0),
        }
    }

    /// It goes there in those seconds, and through its frames quickly.
    pub const fn moving_to(self, x: f32, y: f32, seconds: Range<f32>) -> Self {
        Self { to: Vec2::new(x, y), moving: seconds, frames_a_second: FRAMES_A_SECOND, ..self }
    }

    /// It goes in so many arcs of this height.
    pub const fn hopping(self, count: u8, height: f32) -> Self {
        Self { hops: (count as f32, height), ..self }
    }

    /// It is seen only in those seconds.
    pub const fn during(self, seconds: Range<f32>) -> Self {
        Self { shown: seconds, ..self }
    }

    /// A negative factor also turns it to face the other way.
    pub const fn scaled(self, factor: f32) -> Self {
        Self { scale: Vec2::new(factor, factor.abs()), ..self }
    }

    /// Paints it as it is so many seconds into the shot.
    pub fn draw(&self, age: f32, canvas: &mut Canvas) {
        if !self.shown.contains(&age) {
            return;
        }
        let share = ((age - self.moving.start) / (self.moving.end - self.moving.start)).clamp(0.0, 1.0);
        let lift = self.hops.1 * fairground_rules::geometry::arc((share * self.hops.0).fract());
        let frame = cycle(self.frames, canvas.ambient_time(age.into()) * self.frames_a_second);
        let at = self.from.lerp(self.to, share) - Vec2::Y * lift;
        frame.at(at).stretched(self.scale).draw(canvas);
    }
}
