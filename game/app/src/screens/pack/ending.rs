//! A pack's ending: its closing message, with fireworks and the mascots of its games.

use std::rc::Rc;

use fairground_rules::{geometry::Rect, session::rating::MOST_MEDALS};
use fairground_ui::{
    Ui,
    common::{art, sound},
    draw::{Canvas, Color},
    effects::{Burst, Effects},
    text::Text,
    widgets::{Signal, card, card::Card, menu_backdrop, theme},
};
use fairground_views::api::{Mood, Stall};
use glam::Vec2;

use crate::{
    context::{Context, Route, Screen, Transition},
    packs::OpenPack,
};

const AREA: Rect = Rect::new(210.0, 84.0, 860.0, 570.0);
const COVER: Rect = Rect::new(256.0, 156.0, 256.0, 144.0);
const TITLE: Rect = Rect::new(536.0, 152.0, 490.0, 104.0);
const MEDALS: Vec2 = Vec2::new(781.0, 280.0);
const MESSAGE: Rect = Rect::new(256.0, 316.0, 768.0, 206.0);
/// Room at the foot of the message, for who it is from.
const SIGNATURE_HEIGHT: f32 = 34.0;
/// Where the mascots of its first games stand.
const MASCOT_FEET: [Vec2; 4] =
    [Vec2::new(108.0, 670.0), Vec2::new(1172.0, 670.0), Vec2::new(108.0, 400.0), Vec2::new(1172.0, 400.0)];
const THANKS: &str = "Thank you for playing!";
/// Under the three flashes a second that anything may make.
const FIREWORKS_A_SECOND: f32 = 2.0;
const SPARKS: Burst =
    Burst { speed: 300.0, gravity: 110.0, seconds: 1.5, size: (1.0, 0.2), ..Burst::of(art::TWINKLE, 26) };
const CONFETTI: Burst =
    Burst { speed: 460.0, gravity: 170.0, seconds: 3.0, size: (1.2, 1.0), ..Burst::of(art::CONFETTI, 30) };
const COLORS: [Color; 5] = [theme::GOLD, theme::PINK, theme::TEAL, theme::SKY, theme::GREEN];

pub(super) struct PackEnding {
    pack: Rc<OpenPack>,
    /// Such as `7 of 15 medals`.
    medals: String,
    mascots: Vec<&'static Stall>,
    particles: Effects,
    fireworks: usize,
    age: f32,
}

impl PackEnding {
    pub fn new(pack: Rc<OpenPack>, context: &mut Context) -> Self {
        context.ui.audio.play_tune(&sound::TUNE);
        context.ui.audio.play(&sound::RECORD);
        let records = super::records(&pack, &context.progress);
        let earned: usize = records.iter().map(|record| usize::from(record.medals)).sum();
        let medals = format!("{earned} of {} medals", records.len() * usize::from(MOST_MEDALS));
        Self {
            medals,
            mascots: super::stalls(&pack),
            pack,
            particles: Effects::default(),
            fireworks: 0,
            age: 0.0,
        }
    }

    /// On each side in turn, where the card does not hide them.
    fn celebrate(&mut self, ui: &mut Ui) {
        self.particles.advance(ui.delta);
        if self.age * FIREWORKS_A_SECOND >= self.fireworks as f32 {
            let inset = self.particles.random(40.0, 260.0);
            let x = if self.fireworks.is_multiple_of(2) { inset } else { 1280.0 - inset };
            let at = Vec2::new(x, self.particles.random(50.0, 300.0));
            self.particles.burst(SPARKS, at, COLORS[self.fireworks % COLORS.len()]);
            self.particles.burst(CONFETTI, at, COLORS[(self.fireworks + 2) % COLORS.len()]);
            self.fireworks += 1;
        }
        self.particles.draw(&mut ui.canvas);
        for (stall, feet) in self.mascots.iter().cycle().zip(MASCOT_FEET).take(self.mascots.len().max(2)) {
            stall.mascot.draw(&mut ui.canvas, feet, Mood::Cheer, ui.time);
        }
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let manifest = &self.pack.manifest;
        theme::WELL.draw(canvas, COVER.grown(5.0), Color::WHITE);
        super::draw_cover(&self.pack, COVER, canvas);
        Text::display(&manifest.title, 40.0).color(theme::GOLD).centered().draw_wrapped(canvas, TITLE);
        Text::display(&self.medals, 22.0).color(theme::LILAC).centered().draw(canvas, MEDALS);
        theme::KEYCAP.draw(canvas, MESSAGE, Color::WHITE);
        let mut words = MESSAGE.grown(-18.0);
        if !manifest.author.is_empty() {
            words.max.y -= SIGNATURE_HEIGHT;
            let end = words.max + Vec2::new(-10.0, SIGNATURE_HEIGHT / 2.0);
            let from = format!("from {}", manifest.author);
            Text::body(&from, 22.0).color(theme::RED).right().within(words.size().x).draw(canvas, end);
        }
        let closing = if manifest.closing.is_empty() { THANKS } else { &manifest.closing };
        Text::body(closing, 32.0).color(theme::INK).centered().draw_wrapped(canvas, words);
    }
}

impl Screen for PackEnding {
    fn name(&self) -> String {
        "pack/ending".to_owned()
    }

    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let ui = &mut context.ui;
        self.age += ui.delta;
        let is_back = ui.poll_input() == Some(Signal::Back);
        ui.canvas.static_layer("pack/ending", menu_backdrop::draw_dimmed);
        self.celebrate(ui);
        let card = Card { area: AREA, heading: "The end", color: theme::PINK, age: self.age };
        let pressed = card.show(ui, |ui| {
            self.draw_words(&mut ui.canvas);
            card::show_buttons(card::button_row(AREA, 1, &ui.canvas), [("Levels", ())], ui)
        });
        (is_back || pressed.is_some()).then_some(Transition::Route(Route::Menu))
    }
}
