//! The card with one level's actions, for fingers, since a tile has no room for buttons of their size.

use std::path::PathBuf;

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    Ui,
    draw::Color,
    widgets::{Button, Signal, card, card::Card, fingertip, theme},
};
use glam::Vec2;

use super::{
    Choice, LevelAction,
    page::{Listing, Page},
};

const WIDTH: f32 = 900.0;
const COLUMNS: usize = 3;
/// Pixels of the card above its first action, and below its last.
const HEADER_HEIGHT: f32 = 70.0;
const FOOTER_HEIGHT: f32 = 92.0;

type Entry = (&'static str, Color, LevelAction);
const DELETE: Entry = ("Delete", theme::RED, LevelAction::Delete);
const ACTIONS: [Entry; 7] = [
    ("Edit", theme::TEAL, LevelAction::Edit),
    ("Play", theme::GREEN, LevelAction::Play),
    ("Share", theme::VIOLET, LevelAction::Share),
    ("Rename", theme::VIOLET, LevelAction::Rename),
    ("Duplicate", theme::VIOLET, LevelAction::Duplicate),
    ("Download", theme::VIOLET, LevelAction::Download),
    DELETE,
];

pub(super) struct ActionCard {
    name: String,
    file: PathBuf,
    actions: &'static [Entry],
    /// Seconds since it came up.
    pub age: f32,
}

impl ActionCard {
    /// For the level with this index on the page.
    pub fn new(page: &Page, index: usize) -> Self {
        let name = page.level_name(index);
        let actions: &[Entry] = match (page.listing, name) {
            (Listing::Deleted, _) => &[("Put back", theme::TEAL, LevelAction::Restore)],
            (_, Some(_)) => &ACTIONS,
            (_, None) => &[DELETE],
        };
        let name = name.unwrap_or("Unreadable level").to_owned();
        Self { name, file: page.levels[index].0.clone(), actions, age: 0.0 }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Choice> {
        let is_back = ui.poll_input() == Some(Signal::Back);
        self.age += ui.delta;
        let pitch = fingertip::side(&ui.canvas, card::BUTTON_HEIGHT) + card::ROW_GAP;
        let height = HEADER_HEIGHT + pitch * self.actions.len().div_ceil(COLUMNS) as f32 + FOOTER_HEIGHT;
        let area = Rect::around(FIELD.center(), WIDTH, height);
        let choice = Card { area, heading: &self.name, color: theme::TEAL, age: self.age }.show(ui, |ui| {
            let mut choice: Option<Choice> = None;
            for (row, actions) in self.actions.chunks(COLUMNS).enumerate() {
                let top = area.min.y + HEADER_HEIGHT + pitch * row as f32;
                let mut place =
                    card::row_at(Vec2::new(area.center().x, top), WIDTH, actions.len(), &ui.canvas);
                for &(label, color, action) in actions {
                    if Button::new(label, place()).color(color).show(ui) {
                        choice = Some(Choice::Action(action, self.file.clone()));
                    }
                }
            }
            let is_closed = Button::new("Close", card::button_row(area, 1, &ui.canvas)()).primary().show(ui);
            choice.or(is_closed.then_some(Choice::Close))
        });
        choice.or(is_back.then_some(Choice::Close))
    }
}
