//! The toy blocks that carry letters, on the keys and in the word.

use fairground_rules::games::word_scramble::{WordScramble, declaration::Letters};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::theme,
};
use glam::{Affine2, Vec2};

use crate::assets::word_scramble::art;

/// The side of a block as it is drawn.
const BLOCK_SIDE: f32 = 72.0;
/// In sides of a block: the size of each font, the widest that a letter may be, and how far up its face lies.
const SIGN_SIZE: f32 = 0.56;
const BODY_SIZE: f32 = 0.62;
const WIDEST: f32 = 0.8;
const FACE_RISE: f32 = 0.05;

/// Blocks of one size and one lettering.
#[derive(Clone, Copy)]
pub(super) struct Blocks {
    pub side: f32,
    /// The sign lettering has only A to Z, and a list that needs more is set wholly in the body font.
    is_sign: bool,
    letters: Letters,
}

impl Blocks {
    pub fn new(game: &WordScramble, side: f32) -> Self {
        let letters = game.word_list.letters;
        Self { side, is_sign: game.word_list.is_ascii && letters != Letters::Turkish, letters }
    }

    /// Draws a block about the origin of `pose`. Animating the pose keeps the font at one size.
    pub fn draw(self, canvas: &mut Canvas, letter: char, color: Color, pose: Affine2) {
        canvas.with(pose, |canvas| {
            art::BLOCK.at(Vec2::ZERO).scaled(self.side / BLOCK_SIDE).tinted(color).draw(canvas);
            self.draw_character(canvas, letter, Vec2::NEG_Y * self.side * FACE_RISE);
        });
    }

    /// Draws the faint shape of a block that is yet to come, about the origin.
    pub fn draw_socket(self, canvas: &mut Canvas) {
        art::BLOCK
            .at(Vec2::ZERO)
            .scaled(self.side / BLOCK_SIDE)
            .tinted(theme::VIOLET)
            .faded(0.45)
            .draw(canvas);
    }

    /// Draws a character with no block behind it.
    pub fn draw_character(self, canvas: &mut Canvas, character: char, at: Vec2) {
        let mut bytes = [0; 4];
        let text = self.letters.capital(character).encode_utf8(&mut bytes);
        let widest = self.side * WIDEST;
        if self.is_sign {
            return Text::display(text, self.side * SIGN_SIZE).centered().within(widest).draw(canvas, at);
        }
        let letter = Text::body(text, self.side * BODY_SIZE).centered().within(widest);
        let drop = Vec2::Y * self.side * FACE_RISE;
        letter.color(theme::INK).draw(canvas, at + drop * 1.8);
        letter.draw(canvas, at + drop);
    }
}
