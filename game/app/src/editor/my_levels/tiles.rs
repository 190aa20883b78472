//! How the tiles of My levels look, and where they lie.

use std::f32::consts::FRAC_PI_2;

use fairground_rules::geometry::Rect;
use fairground_ui::{
    Ui, common,
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, TextField, draw_tile, medals::Medals, menu_backdrop, press_tile, theme},
};
use fairground_views::stalls;
use glam::Vec2;

use super::{
    LevelAction,
    page::{COLUMNS, Listing, Page},
};
use crate::{
    assets::editor::art,
    editor::{LevelToEdit, document::Unsaved, level_drawing},
};

const TILE: Vec2 = Vec2::new(292.0, 246.0);
const FIRST_CORNER: Vec2 = Vec2::new(32.0, 124.0);
const GAP: f32 = 16.0;
/// For fingers a tile has no buttons, and leaves room for the taller bottom row.
const TOUCH_HEIGHT: f32 = 218.0;

/// All of a page that does not move.
pub(super) fn draw(page: &Page, canvas: &mut Canvas) {
    menu_backdrop::draw_dimmed(canvas);
    if page.is_blank() {
        return;
    }
    let is_touch = canvas.touch_target.is_some();
    if page.listing.is_of_games() {
        for (slot, stall) in page.stalls() {
            draw_tile(canvas, face(slot, canvas));
            canvas.stretch(stall.poster, picture_area(slot), Color::WHITE);
            let title = Text::display(stall.title, 24.0).color(theme::CREAM).centered().within(TILE.x - 24.0);
            title.draw(
                canvas,
                area(slot).center().with_y(picture_area(slot).max.y.midpoint(face(slot, canvas).max.y - 5.0)),
            );
        }
        return;
    }
    let (icon, words) =
        if page.listing == Listing::Deleted { (art::LEAVE, "My levels") } else { (art::PLUS, "New level") };
    theme::TILE.draw(canvas, face(0, canvas), theme::TEAL.mixed(theme::INK, 0.55));
    icon.at(area(0).center() - Vec2::Y * 36.0).scaled(1.5).draw(canvas);
    Text::display(words, 30.0).centered().draw(canvas, area(0).center() + Vec2::Y * 20.0);
    if page.listing == Listing::Levels && !is_touch {
        Text::body("or drop a pack, a map, a quiz sheet or a word list on the window", 17.0)
            .color(theme::CREAM)
            .centered()
            .draw_wrapped(canvas, Rect::around(area(0).center() + Vec2::Y * 72.0, 276.0, 48.0));
    }
    (1..).zip(&page.packs).for_each(|(slot, pack)| pack.draw(slot, canvas));
    for ((slot, (_, level)), &medals) in (page.slot(0)..).zip(&page.levels).zip(&page.medals) {
        draw_tile(canvas, face(slot, canvas));
        match level {
            Ok(LevelToEdit { draft, unsaved, .. }) => {
                level_drawing::draw_thumbnail(
                    stalls::of_game(draft.game()),
                    draft,
                    picture_area(slot),
                    canvas,
                );
                TextField::draw_inactive(canvas, name_area(slot, canvas), &draft.level().name, theme::CREAM);
                if medals > 0 {
                    let corner = picture_area(slot).max.with_x(picture_area(slot).min.x);
                    let plate = Rect::around(corner + Vec2::new(52.0, -22.0), 100.0, 40.0);
                    theme::WELL.draw(canvas, plate, Color::WHITE);
                    Medals { middle: plate.center(), pitch: 28.0, height: 32.0 }.draw(canvas, medals.into());
                }
                unsaved.iter().for_each(|&unsaved| draw_unsaved_badge(canvas, unsaved, picture_area(slot)));
            }
            Err(error) => Text::body(&error.to_string(), 15.0)
                .color(theme::PINK)
                .draw_wrapped(canvas, picture_area(slot)),
        }
    }
}

/// Shows one level's buttons, and gives what was asked of it.
pub(super) fn show_buttons(page: &Page, index: usize, ui: &mut Ui) -> Option<LevelAction> {
    let (slot, is_readable) = (page.slot(index), page.levels[index].1.is_ok());
    let place = |x: f32, width: f32| Rect::new(area(slot).min.x + x, area(slot).max.y - 50.0, width, 42.0);
    if page.listing == Listing::Deleted {
        return Button::new("Put back", place(10.0, 272.0))
            .color(theme::TEAL)
            .show(ui)
            .then_some(LevelAction::Restore);
    }
    let mut pressed = (is_readable && press_tile(picture_area(slot), ui)).then_some(LevelAction::Edit);
    let buttons = [
        (LevelAction::Edit, art::DRAW, "Edit", theme::TEAL),
        (LevelAction::Play, art::PLAY, "Play", theme::GREEN),
        (LevelAction::Rename, art::RENAME, "Rename", theme::VIOLET),
        (LevelAction::Duplicate, art::DUPLICATE, "Duplicate", theme::VIOLET),
        (LevelAction::Share, art::SHARE, "Share", theme::VIOLET),
        (LevelAction::Delete, art::BIN, "Delete", theme::VIOLET),
    ];
    for (column, (action, icon, name, color)) in
        buttons.into_iter().enumerate().filter(|it| is_readable || it.1.0 == LevelAction::Delete)
    {
        let button = place(10.0 + column as f32 * 45.6, 44.0);
        let has_focus = ui.focus.is_on_next();
        if Button::new("", button).color(color).show(ui) {
            pressed = Some(action);
        }
        icon.at(button.center() - Vec2::Y * 3.0).scaled(0.8).draw(&mut ui.canvas);
        if has_focus {
            level_drawing::draw_caption(&mut ui.canvas, name, picture_area(slot));
        }
    }
    (is_readable && show_download_button(picture_area(slot), ui)).then_some(LevelAction::Send).or(pressed)
}

/// In the picture's corner, since the row of buttons is full.
fn show_download_button(picture: Rect, ui: &mut Ui) -> bool {
    if ui.focus.is_on_next() {
        level_drawing::draw_caption(&mut ui.canvas, "Download", picture);
    }
    let area = Rect::new(picture.max.x - 48.0, picture.min.y + 4.0, 44.0, 42.0);
    Button::icon(common::art::ICON_ARROW, FRAC_PI_2, area).show(ui)
}

fn draw_unsaved_badge(canvas: &mut Canvas, unsaved: Unsaved, picture: Rect) {
    let words = match unsaved {
        Unsaved::Included => "Unsaved changes",
        Unsaved::Older => "Older unsaved work",
    };
    let text = Text::body(words, 17.0).color(theme::INK).centered();
    let badge = Rect::new(picture.min.x + 6.0, picture.min.y + 6.0, text.width(canvas) + 28.0, 28.0);
    theme::PILL.draw(canvas, badge, theme::AMBER);
    text.draw(canvas, badge.center());
}

/// A tile as it is drawn and pressed.
pub(super) fn face(slot: usize, canvas: &Canvas) -> Rect {
    let area = area(slot);
    let height = if canvas.touch_target.is_some() { TOUCH_HEIGHT } else { TILE.y };
    Rect { max: area.max.with_y(area.min.y + height), ..area }
}

fn area(slot: usize) -> Rect {
    let min = FIRST_CORNER + Vec2::new((slot % COLUMNS) as f32, (slot / COLUMNS) as f32) * (TILE + GAP);
    Rect { min, max: min + TILE }
}

pub(super) fn picture_area(slot: usize) -> Rect {
    Rect::new(area(slot).min.x + 10.0, area(slot).min.y + 10.0, 272.0, 153.0)
}

pub(super) fn name_area(slot: usize, canvas: &Canvas) -> Rect {
    let height = if canvas.touch_target.is_some() { 46.0 } else { 32.0 };
    Rect::new(area(slot).min.x + 6.0, area(slot).min.y + 164.0, 280.0, height)
}
