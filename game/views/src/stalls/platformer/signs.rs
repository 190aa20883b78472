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

pub(super) struct Signs {
    posts: Index<&'static str>,
    /// The latest one that was in range, and how much of it shows, from 0 to 1.
    hint: &'static str,
    opacity: f32,
}

impl Signs {
    pub fn of(level: &Level) -> Self {
        let read = |piece: &Piece| (Capsule::circle(piece.at, TILE), text_of(piece.settings.get(&HINT)));
        let posts = level.pieces.iter().filter(|piece| piece.kind == SIGN.name).map(read).collect();
        Self { posts, hint: "", opacity: 0.0 }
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
        self.hint = hint.unwrap_or(self.hint);
        self.opacity = (self.opacity + if hint.is_some() { step } else { -step }).clamp(0.0, 1.0);
    }

    pub fn draw_hint(&self, canvas: &mut Canvas) {
        let words = prompt::fill_placeholders(canvas, self.hint);
        let text = Text::body(&words, 21.0).color(theme::CREAM).centered();
        canvas.tinted(Color::WHITE.faded(self.opacity), |canvas| {
            let panel_area = Rect::around(HINT_MIDDLE, text.width(canvas) + 84.0, 46.0);
            theme::WELL.draw(canvas, panel_area, Color::WHITE);
            art::SIGNPOST
                .at(Vec2::new(panel_area.min.x + 30.0, panel_area.max.y - 7.0))
                .scaled(0.7)
                .draw(canvas);
            text.draw(canvas, HINT_MIDDLE + Vec2::X * 20.0);
        });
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
