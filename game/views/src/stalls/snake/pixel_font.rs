//! The pixel font that is drawn for this game: capitals, digits and three marks, seven pixels tall.

use fairground_ui::draw::{Canvas, Color, Sprite};
use glam::Vec2;

use crate::assets::snake::art;

/// The letters of [`art::PIXEL`], in order.
const LETTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ:/!";
/// Field pixels to one of the font's, as it is drawn.
const DRAWN_PIXEL: f32 = 3.0;
/// In the font's pixels.
const HEIGHT: f32 = 7.0;
const SPACE: f32 = 4.0;

/// A line in the pixel font. It is placed by its vertical middle.
#[derive(Clone, Copy)]
#[must_use = "text shows only when it is drawn"]
pub(super) struct PixelText<'a> {
    pub text: &'a str,
    /// Field pixels to one of the font's. Whole numbers are the crispest.
    pub pixel: f32,
    pub color: Color,
}

impl<'a> PixelText<'a> {
    /// At the size of the readouts.
    pub fn new(text: &'a str, color: Color) -> Self {
        Self { text, pixel: DRAWN_PIXEL, color }
    }

    pub fn sized(self, pixel: f32) -> Self {
        Self { pixel, ..self }
    }

    /// Made smaller if it would be wider than this.
    pub fn within(self, widest: f32) -> Self {
        self.sized(self.pixel * (widest / self.width()).min(1.0))
    }

    pub fn width(self) -> f32 {
        (self.text.chars().map(advance).sum::<f32>() - 1.0) * self.pixel
    }

    pub fn draw_centered(self, canvas: &mut Canvas, middle: Vec2) {
        self.draw(canvas, middle - Vec2::X * self.width() / 2.0);
    }

    pub fn draw(self, canvas: &mut Canvas, left: Vec2) {
        let mut pen = (left - Vec2::Y * HEIGHT * self.pixel / 2.0).floor();
        for letter in self.text.chars() {
            if let Some(sprite) = sprite(letter) {
                sprite.at(pen).scaled(self.pixel / DRAWN_PIXEL).tinted(self.color).draw(canvas);
            }
            pen.x += advance(letter) * self.pixel;
        }
    }
}

/// The picture of a letter, if the font has one.
pub fn sprite(letter: char) -> Option<Sprite> {
    LETTERS.find(letter.to_ascii_uppercase()).map(|index| art::PIXEL[index])
}

/// In the font's pixels. A letter's shadow reaches into the gap after it.
fn advance(letter: char) -> f32 {
    sprite(letter).map_or(SPACE, |sprite| (sprite.bounds.max.x / DRAWN_PIXEL).ceil())
}
