//! Baked pictures, and placing one.

use std::{
    hash::{Hash, Hasher},
    ptr,
};

use fairground_platform::Asset;
use fairground_rules::geometry::Rect;
use glam::{Affine2, Vec2, Vec4};

use super::{Canvas, Color, quad::Corners};

/// Art is baked at twice the field's size.
const TEXELS_PER_PIXEL: f32 = 2.0;

/// One PNG file: an atlas or a backdrop. Two are equal only if they are the same one.
pub struct Atlas {
    /// Its file.
    pub asset: Asset,
    size: Vec2,
}

impl Atlas {
    /// With its size in texels.
    pub const fn new(asset: Asset, width: u32, height: u32) -> Self {
        Self { asset, size: Vec2::new(width as f32, height as f32) }
    }
}

impl PartialEq for Atlas {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Atlas {}

impl Hash for Atlas {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self, state);
    }
}

/// A part of an atlas.
#[derive(Clone, Copy)]
pub struct Sprite {
    /// Where its texels are.
    pub atlas: &'static Atlas,
    /// What it covers, in field pixels from its origin.
    pub bounds: Rect,
    /// Where its origin lies in the atlas, in texels.
    origin: Vec2,
}

impl Sprite {
    /// From its area in the atlas and the offset of its top left corner from its origin, both in texels.
    pub const fn baked(
        atlas: &'static Atlas,
        [x, y, width, height]: [i32; 4],
        [left, top]: [i32; 2],
    ) -> Self {
        const fn pixels(texels: i32) -> f32 {
            texels as f32 / TEXELS_PER_PIXEL
        }
        let bounds = Rect::new(pixels(left), pixels(top), pixels(width), pixels(height));
        Self { atlas, bounds, origin: Vec2::new((x - left) as f32, (y - top) as f32) }
    }

    /// Only the part within `area`, which counts from its origin. A tile drawn a little too large and
    /// cropped to size meets its neighbours without a seam.
    pub fn cropped(self, area: Rect) -> Self {
        let min = self.bounds.min.max(area.min);
        Self { bounds: Rect { min, max: self.bounds.max.min(area.max).max(min) }, ..self }
    }

    /// The same picture, with its origin moved to `point`.
    pub fn with_origin(self, point: Vec2) -> Self {
        let bounds = Rect { min: self.bounds.min - point, max: self.bounds.max - point };
        Self { bounds, origin: self.origin + point * TEXELS_PER_PIXEL, ..self }
    }

    /// Ready to draw, with its origin at `position`.
    #[inline]
    pub fn at(self, position: Vec2) -> PlacedSprite {
        PlacedSprite { sprite: self, position, scale: Vec2::ONE, heading: Vec2::X, tint: Color::WHITE }
    }

    /// Ready to draw in the middle of `area`, and made smaller if it would not fit.
    pub fn within(self, area: Rect) -> PlacedSprite {
        let scale = (area.size() / self.bounds.size()).min_element().min(1.0);
        self.at(area.center() - self.bounds.center() * scale).scaled(scale)
    }

    /// Where it lies in its atlas, which reaches from 0 to 1.
    #[inline]
    pub fn texture_area(self) -> Rect {
        let twice = |pair: Vec2| Vec4::from((pair, pair));
        let texels = twice(self.origin) + Vec4::from((self.bounds.min, self.bounds.max)) * TEXELS_PER_PIXEL;
        let [left, top, right, bottom] = (texels / twice(self.atlas.size)).into();
        Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }
    }
}

/// The frame of a looping animation once `frames_passed` have gone by.
pub fn cycle<T: Copy>(frames: &[T], frames_passed: f64) -> T {
    frames[(frames_passed.floor() as i64).rem_euclid(frames.len() as i64) as usize]
}

/// A sprite with its place, size, rotation and tint.
#[derive(Clone, Copy)]
#[must_use = "a sprite shows only when it is drawn"]
pub struct PlacedSprite {
    sprite: Sprite,
    position: Vec2,
    scale: Vec2,
    heading: Vec2,
    tint: Color,
}

impl PlacedSprite {
    /// Larger or smaller, about its origin.
    #[inline]
    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec2::splat(factor))
    }

    /// Scaled along its own axes. A negative factor mirrors it.
    #[inline]
    pub fn stretched(self, factors: Vec2) -> Self {
        Self { scale: self.scale * factors, ..self }
    }

    /// Rotated clockwise.
    pub fn rotated(self, radians: f32) -> Self {
        self.facing(Vec2::from_angle(radians))
    }

    /// Rotated so that its x axis follows a unit vector.
    #[inline]
    pub fn facing(self, heading: Vec2) -> Self {
        Self { heading, ..self }
    }

    /// Multiplied by a colour.
    #[inline]
    pub fn tinted(self, tint: Color) -> Self {
        Self { tint: self.tint * tint, ..self }
    }

    /// Partly see-through.
    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.faded(opacity), ..self }
    }

    /// Another sprite that is fixed to this one at a point of its art, and turns, stretches and fades with it.
    pub fn attached(self, sprite: Sprite, point: Vec2) -> Self {
        Self { sprite, position: self.position + self.heading.rotate(point * self.scale), ..self }
    }

    /// Adds it to the picture, above all that is there.
    pub fn draw(self, canvas: &mut Canvas) {
        self.draw_copies(canvas, [Vec2::ZERO]);
    }

    /// Adds a copy at each offset from its place, for much less than drawing each would cost.
    pub fn draw_copies(self, canvas: &mut Canvas, offsets: impl IntoIterator<Item = Vec2>) {
        let placement = Affine2::from_cols(
            self.heading * self.scale.x,
            self.heading.perp() * self.scale.y,
            self.position,
        );
        let corners = Corners::from(self.sprite.bounds.corners()).transformed(placement);
        canvas.sprite_quads(self.sprite, corners, self.tint, self.scale.abs().min_element(), offsets);
    }
}
