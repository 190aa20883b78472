//! The signposts that an author has placed.

use fairground_rules::{
    Level,
    games::platformer::{
        TILE,
        declaration::{HINT, Hint, SIGN},
    },
    geometry::{
        Rect,
        spatial::{Capsule, Index},
    },
    level::Piece,
};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::{prompt, theme},
};
use glam::Vec2;

use super::{panel::size_of, text::text_of};
use crate::assets::platformer::art;

/// Pixels from a sign within which its words show.
const READING_RANGE: f32 = 3.5 * TILE;
/// The most room that a sign's words take above its post in the editor.
const MOST_EDITOR_WORDS: Vec2 = Vec2::new(300.0, 110.0);

pub(super) struct Signs {
    /// Each with its index among `all`.
    posts: Index<usize>,
    pub all: Vec<Piece>,
}

impl Signs {
    pub fn of(level: &Level) -> Self {
        let all: Vec<Piece> = level.pieces.iter().filter(|piece| piece.kind == SIGN.name).cloned().collect();
        let posts = all.iter().map(|sign| Capsule::circle(sign.at, TILE)).zip(0..).collect();
        Self { posts, all }
    }

    pub fn draw_posts(&self, view: Rect, canvas: &mut Canvas) {
        self.posts.visit_near(view, |sign, _| art::SIGNPOST.at(sign.from).draw(canvas));
    }

    /// The nearest one, if it is near enough to read.
    pub fn in_range(&self, reader: Vec2) -> Option<usize> {
        let mut nearest: (f32, Option<usize>) = (READING_RANGE, None);
        self.posts.visit_near(Rect { min: reader, max: reader }.grown(READING_RANGE), |sign, &index| {
            if sign.from.distance(reader) < nearest.0 {
                nearest = (sign.from.distance(reader), Some(index));
            }
        });
        nearest.1
    }
}

/// The hint that a sign gives, unless it has words of its own.
pub(super) fn hint_of(sign: &Piece) -> Option<Hint> {
    sign.text.is_empty().then(|| sign.settings.get(&HINT))
}

/// An author's own words are never read as placeholders.
pub(super) fn words_of(sign: &Piece, canvas: &Canvas) -> String {
    hint_of(sign).map_or_else(|| sign.text.clone(), |hint| prompt::fill_placeholders(canvas, text_of(hint)))
}

/// A post with what it says above it, for the editor.
pub(crate) fn draw_with_words(sign: &Piece, canvas: &mut Canvas) {
    art::SIGNPOST.at(sign.at).draw(canvas);
    let words = words_of(sign, canvas);
    let text = Text::body(&words, 17.0).color(theme::CREAM).centered();
    let size = size_of(text, MOST_EDITOR_WORDS, 22.0, canvas);
    let room = Rect::around(sign.at - Vec2::Y * (1.5 * TILE + size.y / 2.0), size.x, size.y);
    theme::WELL.draw(canvas, room.grown(9.0), Color::WHITE.faded(0.85));
    text.draw_wrapped(canvas, room);
}
