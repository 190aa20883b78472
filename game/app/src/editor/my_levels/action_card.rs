//! The card with one level's downloads, or for fingers with its actions, since a tile has no room for their buttons.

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
    ("Download", theme::VIOLET, LevelAction::Send),
    DELETE,
];
const DOWNLOADS: [Entry; 3] = [
    ("Level file", theme::VIOLET, LevelAction::Download),
    ("Pack file", theme::TEAL, LevelAction::DownloadPack),
    ("Web page", theme::GREEN, LevelAction::DownloadPage),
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

    /// Asks in what form to download that level.
    pub fn downloads(page: &Page, index: usize) -> Self {
        Self { actions: &DOWNLOADS, ..Self::new(page, index) }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Choice> {
        self.age += ui.delta;
        let action = show_choices(&self.name, self.actions, self.age, ui)?;
        Some(action.map_or(Choice::Close, |action| Choice::Action(action, self.file.clone())))
    }
}

/// Shows a card of buttons. Once it is left, gives the meaning of the one that was pressed, if any was.
pub(super) fn show_choices<T: Copy>(
    heading: &str,
    choices: &[(&str, Color, T)],
    age: f32,
    ui: &mut Ui,
) -> Option<Option<T>> {
    let is_back = ui.poll_input() == Some(Signal::Back);
    let pitch = fingertip::side(&ui.canvas, card::BUTTON_HEIGHT) + card::ROW_GAP;
    let height = HEADER_HEIGHT + pitch * choices.len().div_ceil(COLUMNS) as f32 + FOOTER_HEIGHT;
    let area = Rect::around(FIELD.center(), WIDTH, height);
    Card { area, heading, color: theme::TEAL, age }.show(ui, |ui| {
        let mut chosen: Option<T> = None;
        for (row, choices) in choices.chunks(COLUMNS).enumerate() {
            let top = area.min.y + HEADER_HEIGHT + pitch * row as f32;
            let mut place = card::row_at(Vec2::new(area.center().x, top), WIDTH, choices.len(), &ui.canvas);
            for &(label, color, meaning) in choices {
                chosen = Button::new(label, place()).color(color).show(ui).then_some(meaning).or(chosen);
            }
        }
        let is_closed = Button::new("Close", card::button_row(area, 1, &ui.canvas)()).primary().show(ui);
        (chosen.is_some() || is_closed || is_back).then_some(chosen)
    })
}
