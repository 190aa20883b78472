//! Text, in the display font, whose letters are sprites, or in the body font.

mod display;
#[cfg(test)]
pub(crate) mod script_tests;
mod wrap;

use std::{f32::consts::FRAC_PI_4, rc::Rc};

use fairground_platform::is_emoji;
use fairground_rules::geometry::Rect;
use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

pub(crate) use crate::draw::line_layout::is_right_to_left;
use crate::draw::{
    Canvas, Color, Texture,
    coverage::is_plain,
    glyph_cache::{Glyph, LARGEST_EM},
    line_layout::{Ink, LineLayout},
};

/// The display font's outline, and its width in ems round a heading in another script.
const OUTLINE_COLOR: Color = Color::hex(0x1d1238);
const OUTLINE_WIDTH: f32 = 0.075;
/// In ems of the body font.
const CAPITAL_HEIGHT: f32 = 0.714;
const LINE_HEIGHT: f32 = 1.32;

/// Text with its style. It is placed by the vertical middle of its capitals.
#[derive(Clone, Copy)]
#[must_use = "text shows only when it is drawn"]
pub struct Text<'a> {
    text: &'a str,
    is_display: bool,
    is_outlined: bool,
    is_right_to_left: bool,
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
            is_outlined: false,
            is_right_to_left: is_right_to_left(text),
            size,
            color: Color::WHITE,
            anchor: 0.0,
            max_width: f32::INFINITY,
            wave: (0.0, 0.0),
        }
    }

    /// Outlined capitals, for titles, buttons and scores. Text that needs other letters is set in the body font,
    /// with an outline if it is in another script.
    pub fn display(text: &'a str, size: f32) -> Self {
        let body = Self::body(text, size);
        // Alone, as on a tile of a word game, these would be taken for other letters.
        let is_ambiguous = matches!(text, "ß" | "ı");
        let is_display = !is_ambiguous
            && Self { is_display: true, ..body }
                .letters()
                .all(|(_, letter)| letter.chars().all(display::has) || is_emoji(letter));
        let is_outlined =
            !is_display && text.contains(|letter: char| !letter.is_ascii() && letter.is_alphabetic());
        Self { is_display, is_outlined, ..body }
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
        let start = at - Vec2::X * natural.min(self.max_width) * self.anchor;
        if self.is_outlined {
            let outline = Self { color: OUTLINE_COLOR.faded(self.opacity()), ..fitted };
            for step in 0..8 {
                let offset = Vec2::from_angle(step as f32 * FRAC_PI_4) + Vec2::Y * 0.3;
                canvas
                    .shifted(offset * fitted.size * OUTLINE_WIDTH, |canvas| outline.draw_line(canvas, start));
            }
        }
        Self { is_outlined: false, ..fitted }.draw_line(canvas, start);
    }

    /// Draws it in lines that fill `area` from side to side, about its middle, as small as it takes to fit.
    /// Unless it is centred, a right-to-left paragraph stands on the right.
    pub fn draw_wrapped(mut self, canvas: &mut Canvas, area: Rect) {
        let mut lines = self.wrapped(canvas, area.size().x);
        while lines.len() as f32 * self.size * LINE_HEIGHT > area.size().y && self.size > 8.0 {
            self.size *= 0.9;
            lines = self.wrapped(canvas, area.size().x);
        }
        let step = self.size * LINE_HEIGHT;
        let top = area.center().y - step * (lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let line = if line.is_right_to_left && line.anchor == 0.0 { line.right() } else { line };
            line.draw(canvas, Vec2::new(area.min.x + area.size().x * line.anchor, top + step * index as f32));
        }
    }

    /// Nothing for text that is set letter by letter.
    fn layout(self, canvas: &Canvas) -> Option<Rc<LineLayout>> {
        let is_shaped = !self.is_display && (self.is_right_to_left || !is_plain(self.text));
        is_shaped.then(|| canvas.fonts.line(&canvas.glyphs, self.text, self.is_right_to_left))
    }

    /// Each with its start. Only display text can have one of several characters.
    fn letters(self) -> impl Iterator<Item = (usize, &'a str)> {
        let (has_graphemes, mut start) = (self.is_display && !self.text.is_ascii(), 0);
        std::iter::from_fn(move || {
            let rest = &self.text[start..];
            let length = if has_graphemes {
                rest.graphemes(true).next()?.len()
            } else {
                rest.chars().next()?.len_utf8()
            };
            start += length;
            Some((start - length, &rest[..length]))
        })
    }

    fn natural_width(self, canvas: &Canvas) -> f32 {
        match self.layout(canvas) {
            Some(layout) => layout.width * self.size,
            None if self.is_display => self.letters().map(|(_, letter)| self.advance(canvas, letter)).sum(),
            None => self.advance(canvas, self.text),
        }
    }

    fn advance(self, canvas: &Canvas, letter: &str) -> f32 {
        if !self.is_display {
            letter.chars().map(|letter| canvas.glyphs.advance(letter) * self.size).sum()
        } else if is_emoji(letter) {
            Text::body(letter, self.size).natural_width(canvas)
        } else {
            display::advance(letter, self.size)
        }
    }

    fn opacity(self) -> f32 {
        f32::from(self.color.0[3]) / 255.0
    }

    /// From its left end. If it is outlined, this is the outline.
    fn draw_line(self, canvas: &mut Canvas, start: Vec2) {
        if self.is_display {
            return self.draw_display(canvas, start);
        }
        let Some(layout) = self.layout(canvas) else { return self.draw_built_in(canvas, self.text, start) };
        for span in &layout.spans {
            let pen = start + Vec2::X * span.left * self.size;
            match &span.ink {
                Ink::BuiltIn(letters) => self.draw_built_in(canvas, letters, pen),
                Ink::System(run) => {
                    let wanted_em = self.size * canvas.state.detail;
                    let largest_em = canvas.glyphs.largest_run_em(span.width);
                    let em = wanted_em.round().clamp(1.0, largest_em);
                    let Some(glyph) = canvas.glyphs.run(&canvas.fonts, run, em as u16) else { continue };
                    let keeps_colors = glyph.is_colored && !self.is_outlined;
                    let color = if keeps_colors { Color::WHITE.faded(self.opacity()) } else { self.color };
                    // A word's width is many letters', so rounding its size would open or close the gap after it.
                    let stretch =
                        if span.width > 1.5 || wanted_em > largest_em { wanted_em / em } else { 1.0 };
                    Self { color, ..self }.draw_glyph(canvas, glyph, stretch, pen);
                }
            }
        }
    }

    fn draw_display(self, canvas: &mut Canvas, mut pen: Vec2) {
        let wave_height = if canvas.reduced_motion { 0.0 } else { self.wave.0 };
        for (index, (_, letter)) in self.letters().enumerate() {
            let at = pen - Vec2::Y * wave_height * (self.wave.1 * 3.0 - index as f64 * 0.55).sin() as f32;
            if is_emoji(letter) {
                Text::body(letter, self.size).color(self.color).draw_line(canvas, at);
            } else {
                display::draw(canvas, letter, at, self.size, self.color);
            }
            pen.x += self.advance(canvas, letter);
        }
    }

    fn draw_built_in(self, canvas: &mut Canvas, letters: &str, mut pen: Vec2) {
        let wanted_em = self.size * canvas.state.detail;
        let em = wanted_em.round().clamp(1.0, LARGEST_EM);
        for letter in letters.chars() {
            if let Some(glyph) = canvas.glyphs.get(letter, em as u16).filter(|_| !letter.is_control()) {
                self.draw_glyph(canvas, glyph, (wanted_em / LARGEST_EM).max(1.0), pen);
            }
            pen.x += canvas.glyphs.advance(letter) * self.size;
        }
    }

    /// With each texel `stretch` window pixels wide.
    fn draw_glyph(self, canvas: &mut Canvas, glyph: Glyph, stretch: f32, pen: Vec2) {
        // Whole texels on whole pixels keep small letters crisp.
        let (pixels_per_texel, transform) = (stretch / canvas.state.detail, canvas.state.transform);
        let origin = transform.transform_point2(pen + Vec2::Y * self.size * CAPITAL_HEIGHT / 2.0).round();
        let pixels = glyph
            .bounds
            .corners()
            .map(|corner| origin + transform.transform_vector2(corner * pixels_per_texel));
        canvas.push(Texture::Glyphs, pixels, glyph.texture_area, self.color);
    }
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
        assert_eq!(display::LETTERS.chars().count(), crate::common::art::GLYPH.len());
        assert!(Text::display("Pharaoh's 2nd!", 20.0).is_display && !Text::display("(2)", 20.0).is_display);
    }
}
