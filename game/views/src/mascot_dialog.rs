//! A small card on which a game's mascot has something to say.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui,
    text::Text,
    widgets::{card, card::Card, hud, theme, with_curly_quotes},
};
use glam::Vec2;

use crate::api::{Mood, Stall};

const AREA: Rect = Rect::new(230.0, 190.0, 820.0, 350.0);
const MASCOT_FEET: Vec2 = Vec2::new(360.0, 424.0);
const WORDS: Rect = Rect::new(470.0, 250.0, 530.0, 170.0);
const METER: Rect = Rect::new(WORDS.min.x, 366.0, 490.0, 22.0);

/// A card with a mascot, some words and a row of buttons.
pub struct MascotDialog<'a> {
    /// Whose mascot and colour it has.
    pub stall: &'a Stall,
    /// On its banner.
    pub heading: &'a str,
    /// What the mascot says.
    pub words: &'a str,
    /// How the mascot looks.
    pub mood: Mood,
    /// How far some work has got, from 0 to 1.
    pub progress: Option<f32>,
    /// Seconds since it came up.
    pub age: f32,
}

impl MascotDialog<'_> {
    /// Draws it, and gives the meaning of the button that was pressed.
    pub fn show<T>(self, buttons: Vec<(&str, T)>, ui: &mut Ui) -> Option<T> {
        let Self { stall, heading, words, mood, progress, age } = self;
        ui.card_panel = stall.card_panel();
        Card { area: AREA, heading, color: stall.accent, age }.show(ui, |ui| {
            let canvas = &mut ui.canvas;
            stall.mascot.draw(canvas, MASCOT_FEET, mood, ui.time);
            Text::body(&with_curly_quotes(words), 22.0).color(theme::CREAM).draw_wrapped(canvas, WORDS);
            if let Some(share) = progress {
                hud::draw_meter(canvas, METER, share, theme::GOLD);
            }
            card::show_buttons(card::button_row(AREA, buttons.len(), &ui.canvas), buttons, ui)
        })
    }
}
