//! A map's names, each with its count and its meaning, a page at a time.

use std::{f32::consts::PI, ops::Range};

use fairground_import::legend::{Entry, EntryKind, NOTHING};
use fairground_rules::{games::platformer, geometry::Rect};
use fairground_ui::{
    Ui, common,
    draw::{Color, Sprite},
    text::Text,
    widgets::{Button, card::bottom, draw_tile, fingertip, hud, press_tile, theme},
};
use fairground_views::{api::Element, stalls};
use glam::Vec2;

use super::shortened;
use crate::imports::preview::Preview;

const ROW_HEIGHT: f32 = 48.0;
const ROW_GAP: f32 = 4.0;
const MEANING_WIDTH: f32 = 222.0;

/// Which part of a list is on show.
#[derive(Default)]
pub(super) struct Pager {
    page: usize,
}

impl Pager {
    /// The places of the items on its page.
    pub fn items(&self, count: usize, per_page: usize) -> Range<usize> {
        let first = self.page.min(count.saturating_sub(1) / per_page) * per_page;
        first..count.min(first + per_page)
    }

    /// The arrows at the bottom right, if there are several pages.
    pub fn show(&mut self, count: usize, per_page: usize, ui: &mut Ui) {
        let pages = count.div_ceil(per_page);
        if pages < 2 {
            return;
        }
        self.page = self.page.min(pages - 1);
        for (x, turn, step, label) in
            [(1000.0, PI, pages - 1, "Previous page"), (1200.0, 0.0, 1, "Next page")]
        {
            let has_focus = ui.focus.is_on_next();
            if Button::icon(common::art::ICON_ARROW, turn, bottom(x, 80.0)).show(ui) {
                self.page = (self.page + step) % pages;
            }
            if has_focus {
                label.clone_into(&mut ui.focus.label);
            }
        }
        let middle = fingertip::fit(&ui.canvas, bottom(1100.0, 0.0)).center();
        Text::display(&format!("{}/{pages}", self.page + 1), 24.0)
            .centered()
            .within(96.0)
            .draw(&mut ui.canvas, middle);
    }
}

/// What the player is doing with the list. Each is a place among the legend's entries.
#[derive(Default)]
pub(super) struct ListResponse {
    pub pointed_out: Option<usize>,
    pub pressed: Option<usize>,
}

pub(super) fn show(preview: &Preview, area: Rect, pager: &mut Pager, ui: &mut Ui) -> ListResponse {
    let (entries, least) = (&preview.legend.entries, fingertip::side(&ui.canvas, ROW_HEIGHT));
    let per_page = (((area.size().y + ROW_GAP) / (least + ROW_GAP)) as usize).max(1);
    let pitch = (area.size().y + ROW_GAP) / per_page as f32;
    let mut response = ListResponse::default();
    for (slot, index) in pager.items(entries.len(), per_page).enumerate() {
        let row = Rect::new(area.min.x, area.min.y + pitch * slot as f32, area.size().x, pitch - ROW_GAP);
        draw_row(&entries[index], row, ui);
        if ui.focus.is_on_next() {
            response.pointed_out = Some(index);
        }
        if press_named(&entries[index].name, row, ui) {
            response.pressed = Some(index);
        }
    }
    pager.show(entries.len(), per_page, ui);
    response
}

/// Makes something that has been drawn a widget with a name, and says whether it was pressed.
pub(super) fn press_named(name: &str, area: Rect, ui: &mut Ui) -> bool {
    if ui.focus.is_on_next() {
        name.clone_into(&mut ui.focus.label);
    }
    press_tile(area, ui)
}

fn draw_row(entry: &Entry, row: Rect, ui: &mut Ui) {
    draw_tile(&mut ui.canvas, row);
    let (size, small) = (fingertip::text_size(&ui.canvas, 19.0), fingertip::text_size(&ui.canvas, 14.0));
    let (left, middle) = (row.min.x + 14.0, row.center().y - 2.0);
    // Tiles differ in the number at the end of their names.
    let (name, number) = entry.name.split_at(
        entry.name.rfind('#').filter(|_| entry.kind == EntryKind::Tile).unwrap_or(entry.name.len()),
    );
    let room = row.size().x - MEANING_WIDTH - 30.0 - Text::body(number, size).width(&ui.canvas);
    let name = shortened(name, size, room, ui) + number;
    Text::body(&name, size).color(theme::CREAM).draw(&mut ui.canvas, Vec2::new(left, middle - small * 0.6));
    let count = hud::grouped(entry.count as u32);
    let detail = match entry.kind {
        EntryKind::Option => "the map's own pictures".to_owned(),
        EntryKind::Layer => format!("layer × {count}"),
        EntryKind::Class => format!("class × {count}"),
        EntryKind::Property => format!("property × {count}"),
        EntryKind::Tile | EntryKind::Column => format!("tile × {count}"),
    };
    Text::body(&detail, small)
        .color(theme::LILAC)
        .draw(&mut ui.canvas, Vec2::new(left, middle + size * 0.55));
    let label =
        Rect::around(Vec2::new(row.max.x - 8.0 - MEANING_WIDTH / 2.0, middle), MEANING_WIDTH, size + 15.0);
    draw_meaning(entry, true, label, ui);
}

/// On a label whose colour, and whose words too, say whether it is used, left out or not understood.
pub(super) fn draw_meaning(entry: &Entry, is_in_map: bool, area: Rect, ui: &mut Ui) {
    let (words, color): (&str, Color) = match entry.meaning.as_deref() {
        Some(NOTHING) if entry.is_unknown => ("what is it?", theme::AMBER),
        None if entry.is_unknown => ("partly unknown", theme::AMBER),
        None => ("several things", theme::GREEN),
        Some(NOTHING) => (NOTHING, theme::LILAC),
        Some(meaning) => (meaning, if entry.is_chosen { theme::SKY } else { theme::GREEN }),
    };
    theme::PILL.draw(&mut ui.canvas, area, color);
    draw_with_icon(words, is_in_map, area, theme::INK, ui);
}

/// A meaning, after the game's picture of it if it is a map's.
pub(super) fn draw_with_icon(meaning: &str, is_in_map: bool, area: Rect, ink: Color, ui: &mut Ui) {
    let (icon, side) = (icon_of(meaning).filter(|_| is_in_map), (area.size().y - 6.0).min(40.0));
    let words = Rect { min: area.min + Vec2::X * icon.map_or(0.0, |_| side + 4.0), ..area };
    if let Some(icon) = icon {
        icon.within(Rect::around(area.center().with_x(area.min.x + 8.0 + side / 2.0), side, side))
            .draw(&mut ui.canvas);
    }
    let text = Text::body(meaning, fingertip::text_size(&ui.canvas, 18.0)).color(ink).centered();
    text.within(words.size().x - 16.0).draw(&mut ui.canvas, words.center());
}

fn icon_of(meaning: &str) -> Option<Sprite> {
    let game = &platformer::DECLARATION;
    let tile = game.tiles.iter().find(|tile| tile.name == meaning).map(|tile| Element::Tile(tile.symbol));
    let piece = || {
        game.pieces
            .iter()
            .find(|kind| fairground_import::piece_meaning(kind) == meaning)
            .map(|kind| Element::Piece(kind.name))
    };
    stalls::icon(stalls::of_game(game), tile.or_else(piece)?)
}
