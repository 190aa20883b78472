//! Signposts, and the hint that each shows along the bottom of the field.

use fairground_rules::{
    Level,
    games::platformer::{
        Platformer, TILE,
        declaration::{HINT, Hint, SIGN},
    },
    geometry::{
        FIELD, Rect,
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

use crate::{api::Scene, assets::platformer::art};

/// Pixels from a sign within which its hint shows.
const READING_RANGE: f32 = 3.5 * TILE;
const FADE_SECONDS: f32 = 0.2;
const HINT_MIDDLE: Vec2 = Vec2::new(FIELD.max.x / 2.0, FIELD.max.y - 38.0);
/// The most room that a sign's words take in play, and above its post in the editor.
const MOST_WORDS: Vec2 = Vec2::new(1_000.0, 162.0);
const MOST_EDITOR_WORDS: Vec2 = Vec2::new(300.0, 110.0);

pub(super) struct Signs {
    /// Each with its index among `signs`.
    posts: Index<usize>,
    signs: Vec<Piece>,
    /// The latest one that was in range, and how much of it shows, from 0 to 1.
    hint: Option<usize>,
    opacity: f32,
}

impl Signs {
    pub fn of(level: &Level) -> Self {
        let signs: Vec<Piece> =
            level.pieces.iter().filter(|piece| piece.kind == SIGN.name).cloned().collect();
        let posts = signs.iter().map(|sign| Capsule::circle(sign.at, TILE)).zip(0..).collect();
        Self { posts, signs, hint: None, opacity: 0.0 }
    }

    pub fn draw_posts(&self, view: Rect, canvas: &mut Canvas) {
        self.posts.visit_near(view, |sign, _| art::SIGNPOST.at(sign.from).draw(canvas));
    }

    /// Fades the hint by time and not by distance, so that it is never left half shown.
    pub fn follow(&mut self, game: &Platformer, scene: &Scene) {
        let (reader, mut nearest) = (game.state.rabbit.feet.now, (READING_RANGE, None));
        self.posts.visit_near(Rect { min: reader, max: reader }.grown(READING_RANGE), |sign, &hint| {
            if sign.from.distance(reader) < nearest.0 {
                nearest = (sign.from.distance(reader), Some(hint));
            }
        });
        let hint = nearest.1.filter(|_| scene.ticks > 0 && scene.since_end.is_none());
        let step = if scene.is_seek() { 1.0 } else { scene.delta / FADE_SECONDS };
        self.hint = hint.or(self.hint);
        self.opacity = (self.opacity + if hint.is_some() { step } else { -step }).clamp(0.0, 1.0);
    }

    pub fn draw_hint(&self, canvas: &mut Canvas) {
        let Some(sign) = self.hint.filter(|_| self.opacity > 0.0) else { return };
        let words = words_of(&self.signs[sign], canvas);
        let text = Text::body(&words, 21.0).color(theme::CREAM).centered();
        canvas.tinted(Color::WHITE.faded(self.opacity), |canvas| {
            let size = size_of(text, MOST_WORDS, 27.0, canvas);
            let room = Rect::around(HINT_MIDDLE + Vec2::new(20.0, (27.0 - size.y) / 2.0), size.x, size.y);
            let panel_area =
                Rect { min: room.min - Vec2::new(62.0, 9.5), max: room.max + Vec2::new(22.0, 9.5) };
            theme::WELL.draw(canvas, panel_area, Color::WHITE);
            art::SIGNPOST
                .at(Vec2::new(panel_area.min.x + 30.0, panel_area.max.y - 7.0))
                .scaled(0.7)
                .draw(canvas);
            text.draw_wrapped(canvas, room);
        });
    }
}

/// A post with what it says above it, for the editor.
pub(super) fn draw_with_words(sign: &Piece, canvas: &mut Canvas) {
    art::SIGNPOST.at(sign.at).draw(canvas);
    let words = words_of(sign, canvas);
    let text = Text::body(&words, 17.0).color(theme::CREAM).centered();
    let size = size_of(text, MOST_EDITOR_WORDS, 22.0, canvas);
    let room = Rect::around(sign.at - Vec2::Y * (1.5 * TILE + size.y / 2.0), size.x, size.y);
    theme::WELL.draw(canvas, room.grown(9.0), Color::WHITE.faded(0.85));
    text.draw_wrapped(canvas, room);
}

fn size_of(text: Text, most: Vec2, line_height: f32, canvas: &Canvas) -> Vec2 {
    let lines = text.lines(canvas, most.x).len().max(1);
    Vec2::new(text.width(canvas).ceil() + 2.0, lines as f32 * line_height).min(most)
}

/// An author's own words are never read as placeholders.
fn words_of(sign: &Piece, canvas: &Canvas) -> String {
    if sign.text.is_empty() {
        prompt::fill_placeholders(canvas, text_of(sign.settings.get(&HINT)))
    } else {
        sign.text.clone()
    }
}

fn text_of(hint: Hint) -> &'static str {
    match hint {
        Hint::Run => "Hold {left} or {right} to run.",
        Hint::Jump => "<{up} or {primary}|The star> jumps. Hold it to jump higher.",
        Hint::Enemy => "Creatures hurt from every side. Jump clear of them!",
        Hint::Plank => "Jump up through planks, and press {down} to drop through.",
        Hint::Crumble => "Cracked stone soon falls. Keep moving!",
        Hint::Spring => "A spring throws you twice as high as a jump.",
        Hint::Ladder => "{up} and {down} climb a ladder. <{primary}|The star> jumps off.",
        Hint::Key => "Each key opens one door.",
        Hint::Cap => "A toadstool's cap is springy. Land on top!",
        Hint::Fall => "A drop of more than eight tiles costs a heart.",
        Hint::Ride => "Hop aboard and ride.",
        Hint::Toad => "A toad crouches, then leaps. Run beneath it!",
        Hint::Wasp => "Wasps keep to their beat. Wait for the gap.",
        Hint::Leap => "Jump off one ladder, and climb to catch the next.",
        Hint::Roof => "A low roof cuts a jump short. Leap where it is high.",
        Hint::Ferry => "The ferry will not wait. Get past, and board it again.",
        Hint::Change => "Change cars where they meet.",
        Hint::Ice => "Ice! You are slow to start, and slow to stop.",
        Hint::Float => "The moon makes you light. Jumps go high and far.",
        Hint::Hurry => "This stone falls almost at once. Do not stop!",
    }
}
