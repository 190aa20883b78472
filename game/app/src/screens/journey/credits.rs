//! The credits after a game's ending: its cast files past, and then who made it.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    draw::{Canvas, Sprite},
    text::Text,
    widgets::{Button, Signal, card::bottom, menu_backdrop, theme},
};
use fairground_views::api::{Journey, Mood, Stall};
use glam::Vec2;

use crate::{
    context::{Bookmark, Context, Screen, Transition},
    screens,
};

const MAKERS: [(&str, &str); 4] = [
    ("Games, pictures and music", "The Fairground team"),
    ("Engine", "Fyrox"),
    ("Body type", "Noto Sans"),
    ("And the one who got this far", "You"),
];
const PIXELS_A_SECOND: f32 = 95.0;
/// Pixels from one entry to the next.
const PITCH: f32 = 190.0;
const PORTRAIT: Vec2 = Vec2::new(200.0, 150.0);

pub(super) struct Credits {
    stall: &'static Stall,
    cast: &'static [(&'static str, Sprite)],
    age: f32,
}

impl Credits {
    pub fn new(stall: &'static Stall, journey: &'static Journey) -> Self {
        Self { stall, cast: journey.cast, age: 0.0 }
    }

    /// They roll up until the last stands in the middle. With reduced motion they go up an entry at a time.
    fn draw(&self, canvas: &mut Canvas) {
        let last = 1 + self.cast.len() + MAKERS.len();
        let passed = (self.age * PIXELS_A_SECOND / PITCH).min(last as f32);
        let passed = if canvas.reduced_motion { passed.floor() } else { passed };
        let place = |entry: usize| FIELD.center() + Vec2::Y * (entry as f32 - passed) * PITCH;
        Text::display(self.stall.title, 64.0).color(self.stall.accent).centered().draw(canvas, place(0));
        for (entry, &(name, portrait)) in (1..).zip(self.cast) {
            portrait
                .within(Rect::around(place(entry) - Vec2::X * 170.0, PORTRAIT.x, PORTRAIT.y))
                .draw(canvas);
            Text::display(name, 32.0).color(theme::CREAM).draw(canvas, place(entry) - Vec2::X * 30.0);
        }
        for (entry, (role, name)) in (1 + self.cast.len()..).zip(MAKERS) {
            Text::body(role, 24.0).color(theme::LILAC).centered().draw(canvas, place(entry) - Vec2::Y * 24.0);
            Text::display(name, 36.0)
                .color(theme::CREAM)
                .centered()
                .draw(canvas, place(entry) + Vec2::Y * 18.0);
        }
        Text::display("The end", 72.0).color(theme::GOLD).centered().draw(canvas, place(last));
    }
}

impl Screen for Credits {
    fn name(&self) -> String {
        format!("{}/credits", self.stall.game.id)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Levels(self.stall.game.id.to_owned())
    }

    fn is_in_motion(&self) -> bool {
        true
    }

    fn frame(&mut self, Context { ui, .. }: &mut Context) -> Option<Transition> {
        ui.audio.play_tune(self.stall.tune);
        let is_back = ui.poll_input() == Some(Signal::Back);
        self.age += ui.delta;
        ui.canvas.static_layer("credits", menu_backdrop::draw_dimmed);
        self.draw(&mut ui.canvas);
        self.stall.mascot.draw(&mut ui.canvas, Vec2::new(150.0, 680.0), Mood::Cheer, ui.time);
        let is_left = Button::new("Levels", bottom(1_150.0, 200.0)).primary().show(ui) || is_back;
        is_left.then(|| Transition::To(screens::levels(self.stall, None)))
    }
}
