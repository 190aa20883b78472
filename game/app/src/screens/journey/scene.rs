//! A scene of a game's story, shot by shot. It can always be skipped.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    audio::Sound,
    draw::Color,
    text::Text,
    widgets::{Button, Signal, card::bottom, theme, with_curly_quotes},
};
use fairground_views::api::{Mood, Shot, Stall};
use glam::Vec2;

use crate::context::{Bookmark, Context, Screen, ScreenFactory, Transition};

const SPEECH: Rect = Rect::new(300.0, 486.0, 900.0, 120.0);
const TELLER_FEET: Vec2 = Vec2::new(170.0, 640.0);
const TELLER_SCALE: f32 = 1.6;
const FADE_SECONDS: f32 = 0.3;

pub(super) struct Scene {
    stall: &'static Stall,
    /// The one on show, and those to come.
    shots: &'static [Shot],
    tune: &'static Sound,
    /// Seconds into the shot.
    age: f32,
    next: Option<ScreenFactory>,
}

impl Scene {
    pub fn new(
        stall: &'static Stall,
        shots: &'static [Shot],
        tune: &'static Sound,
        next: ScreenFactory,
    ) -> Self {
        Self { stall, shots, tune, age: 0.0, next: Some(next) }
    }

    fn draw(&self, shot: &Shot, ui: &mut Ui) {
        let time = ui.time;
        ui.canvas.tinted(Color::grey((self.age / FADE_SECONDS).min(1.0)), |canvas| {
            canvas.static_layer(("scene", std::ptr::from_ref(shot)), shot.set);
            shot.actors.iter().for_each(|actor| actor.draw(self.age, canvas));
        });
        if !shot.words.is_empty() {
            let canvas = &mut ui.canvas;
            canvas.zoomed(TELLER_SCALE, TELLER_FEET, |canvas| {
                self.stall.mascot.draw(canvas, Vec2::ZERO, Mood::Idle, time)
            });
            theme::KEYCAP.draw(canvas, SPEECH, Color::WHITE);
            let words = with_curly_quotes(shot.words);
            Text::body(&words, 28.0).color(theme::INK).centered().draw_wrapped(canvas, SPEECH.grown(-16.0));
        }
    }
}

impl Screen for Scene {
    fn name(&self) -> String {
        format!("{}/scene", self.stall.game.id)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Levels(self.stall.game.id.to_owned())
    }

    fn is_in_motion(&self) -> bool {
        true
    }

    fn frame(&mut self, Context { ui, .. }: &mut Context) -> Option<Transition> {
        ui.audio.play_tune(self.tune);
        let Some((shot, later)) = self.shots.split_first() else {
            return self.next.take().map(Transition::To);
        };
        let is_back = ui.poll_input() == Some(Signal::Back);
        self.age += ui.delta;
        self.draw(shot, ui);
        let is_done = match shot.words {
            "" => self.age >= shot.seconds,
            _ => Button::new("Next", bottom(1_100.0, 200.0)).primary().show(ui),
        };
        let skip = bottom(if shot.words.is_empty() { 1_150.0 } else { 890.0 }, 180.0);
        let is_skipped = Button::new("Skip", skip).show(ui) || is_back;
        if is_skipped || (is_done && later.is_empty()) {
            return self.next.take().map(Transition::To);
        }
        if is_done {
            (self.shots, self.age) = (later, 0.0);
        }
        None
    }
}
