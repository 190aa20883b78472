//! The display font. An accent, and a letter such as Ø, is put together from the font's own capitals and signs.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;
use unicode_normalization::char::decompose_canonical;

use crate::{
    common::art,
    draw::{Canvas, Color, Sprite},
};

/// The letters of [`art::GLYPH`], in order.
pub(super) const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?.,:'-+×/%&";
/// The height of the capitals as drawn. The other lengths here are in the same pixels.
const HEIGHT: f32 = 56.0;
const OVERLAP: f32 = 4.0;
const SPACE: f32 = 17.0;
/// From the middle of a capital to that of a mark above or below it, and from that mark to a second.
const ABOVE: f32 = -35.0;
const BELOW: f32 = 36.0;
const STACK: f32 = 16.0;

/// One of [`LETTERS`], as a part of some other character.
#[derive(Clone, Copy)]
struct Part {
    letter: char,
    /// Of its middle, from that of the letter that it is added to.
    offset: Vec2,
    scale: Vec2,
    radians: f32,
}

const fn part(letter: char, [x, y]: [f32; 2], [across, down]: [f32; 2], radians: f32) -> Part {
    Part { letter, offset: Vec2::new(x, y), scale: Vec2::new(across, down), radians }
}

/// Combining marks.
const MARKS: &[(char, &[Part])] = &[
    ('\u{300}', &[part('-', [-2.0, ABOVE], [0.72, 0.72], 0.65)]),
    ('\u{301}', &[part('-', [3.0, ABOVE], [0.72, 0.72], -0.65)]),
    ('\u{302}', &[part('V', [0.0, ABOVE - 1.0], [0.66, -0.36], 0.0)]),
    ('\u{303}', &[part('S', [0.0, ABOVE - 1.0], [-0.36, 0.62], FRAC_PI_2 - 0.2)]),
    ('\u{304}', &[part('-', [0.0, ABOVE], [0.9, 0.62], 0.0)]),
    ('\u{306}', &[part('C', [0.0, ABOVE - 1.0], [0.44, 0.54], -FRAC_PI_2)]),
    ('\u{307}', &[part('.', [0.0, ABOVE], [0.78, 0.72], 0.0)]),
    ('\u{308}', &[part('.', [-8.0, ABOVE], [0.78, 0.72], 0.0), part('.', [8.0, ABOVE], [0.78, 0.72], 0.0)]),
    ('\u{309}', &[part('C', [2.0, ABOVE - 2.0], [-0.44, 0.4], 0.0)]),
    ('\u{30a}', &[part('O', [0.0, ABOVE - 1.0], [0.46, 0.38], 0.0)]),
    ('\u{30b}', &[part('-', [-5.0, ABOVE], [0.62, 0.6], -1.0), part('-', [9.0, ABOVE], [0.62, 0.6], -1.0)]),
    ('\u{30c}', &[part('V', [0.0, ABOVE - 1.0], [0.66, 0.36], 0.0)]),
    ('\u{31b}', &[part('\'', [22.0, -25.0], [0.7, 0.7], 0.5)]),
    ('\u{323}', &[part('.', [0.0, BELOW], [0.78, 0.72], 0.0)]),
    ('\u{326}', &[part(',', [0.0, BELOW + 2.0], [0.75, 0.7], 0.0)]),
    ('\u{327}', &[part(',', [1.0, BELOW - 4.0], [0.8, 0.8], 0.0)]),
    ('\u{328}', &[part('C', [11.0, BELOW - 4.0], [0.46, 0.4], 0.0)]),
];
/// Letters that Unicode does not take apart, each as a capital with something across it.
const CROSSED: &[(char, char, Part)] = &[
    ('Ø', 'O', part('/', [0.0, 0.0], [0.62, 1.1], 0.35)),
    ('Ł', 'L', part('-', [-6.0, -2.0], [1.0, 0.7], -0.55)),
    ('Đ', 'D', part('-', [-12.0, 0.0], [0.8, 0.7], 0.0)),
    ('Ð', 'D', part('-', [-12.0, 0.0], [0.8, 0.7], 0.0)),
    ('Ħ', 'H', part('-', [0.0, -13.0], [1.5, 0.6], 0.0)),
    ('Þ', 'I', part('D', [12.0, 0.0], [1.0, 0.7], 0.0)),
];
/// How much further a Þ reaches than its stem.
const THORN_BOWL: f32 = 22.0;

/// What a character is made of.
#[derive(Clone, Copy)]
enum Stroke {
    Space,
    /// With what lies across it.
    Letter(Sprite, Option<&'static Part>),
    /// Upside down, as Spanish opens a question.
    Turned(Sprite),
    Mark(&'static [Part]),
    /// Moves the pen.
    Kern(f32),
}

/// Whether the font can set a character.
pub(super) fn has(character: char) -> bool {
    strokes(character, &mut |_| {})
}

/// How far a grapheme moves the pen, for capitals that are `size` tall.
pub(super) fn advance(grapheme: &str, size: f32) -> f32 {
    let mut width = 0.0;
    for character in grapheme.chars() {
        strokes(character, &mut |stroke| width += stroke.advance());
    }
    width * size / HEIGHT
}

/// Draws a grapheme from `pen`, which is at the height of the capitals' middle.
pub(super) fn draw(canvas: &mut Canvas, grapheme: &str, mut pen: Vec2, size: f32, color: Color) {
    let (scale, mut middle, mut marks_above) = (size / HEIGHT, pen, 0.0);
    let mut draw = |stroke: Stroke| {
        match stroke {
            Stroke::Letter(sprite, across) => {
                middle = pen + Vec2::X * sprite.bounds.center().x * scale;
                sprite.at(pen).scaled(scale).tinted(color).draw(canvas);
                across.into_iter().for_each(|part| part.draw(canvas, middle, scale, color));
            }
            Stroke::Turned(sprite) => {
                let corner = pen + Vec2::new(sprite.bounds.max.x, 4.0) * scale;
                sprite.at(corner).scaled(scale).rotated(PI).tinted(color).draw(canvas);
            }
            Stroke::Mark(parts) => {
                let is_above = parts.iter().all(|part| part.offset.y <= ABOVE);
                let origin = middle - Vec2::Y * if is_above { marks_above * STACK * scale } else { 0.0 };
                marks_above += f32::from(is_above);
                parts.iter().for_each(|part| part.draw(canvas, origin, scale, color));
            }
            Stroke::Space | Stroke::Kern(_) => {}
        }
        pen.x += stroke.advance() * scale;
    };
    for character in grapheme.chars() {
        strokes(character, &mut draw);
    }
}

impl Part {
    fn draw(&self, canvas: &mut Canvas, origin: Vec2, scale: f32, color: Color) {
        let Some(sprite) = sprite(self.letter) else { return };
        let placed = sprite.with_origin(sprite.bounds.center()).at(origin + self.offset * scale);
        placed.stretched(self.scale * scale).rotated(self.radians).tinted(color).draw(canvas);
    }
}

impl Stroke {
    fn advance(self) -> f32 {
        match self {
            Self::Space => SPACE,
            Self::Letter(sprite, _) | Self::Turned(sprite) => sprite.bounds.max.x - OVERLAP,
            Self::Mark(_) => 0.0,
            Self::Kern(pixels) => pixels,
        }
    }
}

/// Gives the strokes of a character in order, and says whether those are all of it.
fn strokes(character: char, each: &mut dyn FnMut(Stroke)) -> bool {
    if let Some(stroke) = if character == ' ' { Some(Stroke::Space) } else { letter(character) } {
        each(stroke);
        return true;
    }
    let mut is_whole = true;
    let mut give = |strokes: &[Option<Stroke>]| {
        is_whole &= strokes.iter().all(Option::is_some);
        strokes.iter().flatten().copied().for_each(&mut *each);
    };
    for capital in character.to_uppercase() {
        decompose_canonical(capital, |part| match part {
            // The stem is drawn again, over the outline of the bowl.
            'Þ' => {
                let back = letter('I').map(|stem| Stroke::Kern(-stem.advance()));
                give(&[crossed(part), back, letter('I'), Some(Stroke::Kern(THORN_BOWL))]);
            }
            'Æ' => give(&[letter('A'), Some(Stroke::Kern(-15.0)), letter('E')]),
            'Œ' => give(&[letter('O'), Some(Stroke::Kern(-15.0)), letter('E')]),
            'ẞ' => give(&[letter('S'), letter('S')]),
            '¿' => give(&[sprite('?').map(Stroke::Turned)]),
            '¡' => give(&[sprite('!').map(Stroke::Turned)]),
            '‘' | '’' => give(&[letter('\'')]),
            '–' | '—' => give(&[letter('-')]),
            '\u{a0}' | '\u{202f}' => give(&[Some(Stroke::Space)]),
            _ => give(&[letter(part).or_else(|| mark(part)).or_else(|| crossed(part))]),
        });
    }
    is_whole
}

fn sprite(letter: char) -> Option<Sprite> {
    LETTERS.chars().position(|known| known == letter.to_ascii_uppercase()).map(|index| art::GLYPH[index])
}

fn letter(letter: char) -> Option<Stroke> {
    Some(Stroke::Letter(sprite(letter)?, None))
}

fn mark(mark: char) -> Option<Stroke> {
    MARKS.iter().find(|known| known.0 == mark).map(|known| Stroke::Mark(known.1))
}

fn crossed(letter: char) -> Option<Stroke> {
    let (_, capital, across) = CROSSED.iter().find(|known| known.0 == letter)?;
    Some(Stroke::Letter(sprite(*capital)?, Some(across)))
}
