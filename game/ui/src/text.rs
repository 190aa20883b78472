//! Text, in the display font, whose letters are sprites, or in the body font.

use fairground_rules::geometry::Rect;
use glam::Vec2;

use crate::{
    common::art,
    draw::{Canvas, Color, Sprite, Texture, glyph_cache::LARGEST_EM},
};

/// The letters of [`art::GLYPH`], in order.
const DISPLAY_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.,:'-+×/%&";
/// The height of the capitals as drawn, and in those pixels the overlap of outlines and the width of a space.
const DISPLAY_HEIGHT: f32 = 56.0;
const DISPLAY_OVERLAP: f32 = 4.0;
const DISPLAY_SPACE: f32 = 17.0;
/// In ems of the body font.
const CAPITAL_HEIGHT: f32 = 0.714;
const LINE_HEIGHT: f32 = 1.32;

/// Text with its style. It is placed by the vertical middle of its capitals.
#[derive(Clone, Copy)]
#[must_use = "text shows only when it is drawn"]
pub struct Text<'a> {
    text: &'a str,
    is_display: bool,
    /// The height of the display font's capitals, or the body font's em.
    size: f32,
    color: Color,
    /// The share of its width that lies left of its place.
    anchor: f32,
    max_width: f32,
    /// The height of the letters' wave, and how far it has travelled.
    wave: (f32, f64),
}

impl<'a> Text<'a> {
    /// Running text, for anything longer than a few words.
    pub fn body(text: &'a str, size: f32) -> Self {
        Self {
            text,
            is_display: false,
            size,
            color: Color::WHITE,
            anchor: 0.0,
            max_width: f32::INFINITY,
            wave: (0.0, 0.0),
        }
    }

    /// Outlined capitals, for titles, buttons and scores. Text that needs other letters is set in the body font.
    pub fn display(text: &'a str, size: f32) -> Self {
        Self {
            is_display: text.chars().all(|letter| letter == ' ' || display_letter(letter).is_some()),
            ..Self::body(text, size)
        }
    }

    /// In a colour.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Placed by its middle.
    pub fn centered(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    /// Placed by its right end.
    pub fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    /// Made smaller if it would be wider than this.
    pub fn within(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// Display text whose letters bob by `height` pixels, one after another.
    pub fn waving(self, height: f32, time: f64) -> Self {
        Self { wave: (height, time), ..self }
    }

    /// Its width on one line.
    pub fn width(self, canvas: &Canvas) -> f32 {
        self.natural_width(canvas).min(self.max_width)
    }

    /// Draws it on one line.
    pub fn draw(self, canvas: &mut Canvas, at: Vec2) {
        let natural = self.natural_width(canvas);
        let fitted = Self { size: self.size * (self.max_width / natural).min(1.0), ..self };
        let mut pen = at - Vec2::X * natural.min(self.max_width) * self.anchor;
        let wave_height = if canvas.reduced_motion { 0.0 } else { self.wave.0 };
        for (index, letter) in self.text.chars().enumerate() {
            if !self.is_display {
                fitted.draw_body_letter(canvas, letter, pen);
            } else if let Some(sprite) = display_letter(letter) {
                let lift = wave_height * (self.wave.1 * 3.0 - index as f64 * 0.55).sin() as f32;
                sprite
                    .at(pen - Vec2::Y * lift)
                    .scaled(fitted.size / DISPLAY_HEIGHT)
                    .tinted(self.color)
                    .draw(canvas);
            }
            pen.x += fitted.advance(canvas, letter);
        }
    }

    /// Draws it in lines that fill `area` from side to side, about its middle, as small as it takes to fit.
    pub fn draw_wrapped(mut self, canvas: &mut Canvas, area: Rect) {
        let mut lines = self.lines(canvas, area.size().x);
        while lines.len() as f32 * self.size * LINE_HEIGHT > area.size().y && self.size > 8.0 {
            self.size *= 0.9;
            lines = self.lines(canvas, area.size().x);
        }
        let step = self.size * LINE_HEIGHT;
        let first = Vec2::new(
            area.min.x + area.size().x * self.anchor,
            area.center().y - step * (lines.len() as f32 - 1.0) / 2.0,
        );
        for (index, text) in lines.into_iter().enumerate() {
            Self { text, ..self }.draw(canvas, first + Vec2::Y * step * index as f32);
        }
    }

    /// Breaks at spaces, and within a word that is too long for any line.
    pub fn lines(self, canvas: &Canvas, max_width: f32) -> Vec<&'a str> {
        let mut lines: Vec<&str> = Vec::new();
        for mut rest in self.text.lines() {
            loop {
                let mut width = 0.0;
                let overflow = rest.char_indices().find(|&(index, letter)| {
                    width += self.advance(canvas, letter);
                    width > max_width && index > 0
                });
                let Some((overflow, _)) = overflow else { break lines.push(rest) };
                let end = rest[..overflow].rfind(' ').filter(|&space| space > 0).unwrap_or(overflow);
                lines.push(&rest[..end]);
                rest = rest[end..].trim_start();
            }
        }
        lines
    }

    fn natural_width(self, canvas: &Canvas) -> f32 {
        self.text.chars().map(|letter| self.advance(canvas, letter)).sum()
    }

    fn advance(self, canvas: &Canvas, letter: char) -> f32 {
        if !self.is_display {
            return canvas.glyphs.advance(letter) * self.size;
        }
        display_letter(letter).map_or(DISPLAY_SPACE, |sprite| sprite.bounds.max.x - DISPLAY_OVERLAP)
            * self.size
            / DISPLAY_HEIGHT
    }

    fn draw_body_letter(self, canvas: &mut Canvas, letter: char, pen: Vec2) {
        let wanted_em = self.size * canvas.state.detail;
        let em = wanted_em.round().clamp(1.0, LARGEST_EM);
        let Some(glyph) = canvas.glyphs.get(letter, em as u16).filter(|_| !letter.is_control()) else {
            return;
        };
        // Whole texels on whole pixels keep small letters crisp.
        let pixels_per_texel = (wanted_em / LARGEST_EM).max(1.0) / canvas.state.detail;
        let transform = canvas.state.transform;
        let origin = transform.transform_point2(pen + Vec2::Y * self.size * CAPITAL_HEIGHT / 2.0).round();
        let pixels = glyph
            .bounds
            .corners()
            .map(|corner| origin + transform.transform_vector2(corner * pixels_per_texel));
        canvas.push(Texture::Glyphs, pixels, glyph.texture_area, self.color);
    }
}

fn display_letter(letter: char) -> Option<Sprite> {
    DISPLAY_LETTERS
        .chars()
        .position(|known| known == letter.to_ascii_uppercase())
        .map(|index| art::GLYPH[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_accented_text_wraps_and_shrinks_to_stay_in_its_area() {
        let area = Rect::new(100.0, 100.0, 220.0, 90.0);
        for text in
            ["Où est né Nikola Jokić, qui a gagné à Denver en deux mille vingt-trois ?", &"ü".repeat(150)]
        {
            let mut canvas = Canvas::default();
            Text::body(text, 30.0).centered().draw_wrapped(&mut canvas, area);
            assert_eq!(
                canvas.list.vertices().len(),
                4 * text.chars().filter(|&letter| letter != ' ').count()
            );
            assert!(
                canvas.list.vertices().into_iter().all(|vertex| area.grown(3.0).contains(vertex.position))
            );
        }
    }

    #[test]
    fn display_text_falls_back_on_the_body_font_for_letters_that_it_lacks() {
        assert_eq!(DISPLAY_LETTERS.chars().count(), art::GLYPH.len());
        assert!(Text::display("Pharaoh's 2nd!", 20.0).is_display && !Text::display("Größe", 20.0).is_display);
    }
}
