//! How the tiles of My levels look, and where they lie.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, TextField, draw_tile, menu_backdrop, press_tile, theme},
};
use fairground_views::stalls;
use glam::Vec2;

use super::{COLUMNS, LevelAction, MyLevels, View};
use crate::{
    context::Context,
    data::editor::art,
    editor::{LevelToEdit, document::Unsaved, viewport::level_drawing},
};

const TILE: Vec2 = Vec2::new(292.0, 246.0);
const FIRST_CORNER: Vec2 = Vec2::new(32.0, 124.0);
const GAP: f32 = 16.0;

impl MyLevels {
    pub(super) fn draw_still(&self, canvas: &mut Canvas) {
        menu_backdrop::draw_dimmed(canvas);
        if self.page.is_blank() {
            return;
        }
        if self.page.view == View::Games {
            for (slot, stall) in self.stalls() {
                draw_tile(canvas, tile(slot));
                canvas.stretch(stall.poster, picture_of(slot), Color::WHITE);
                let sign =
                    Text::display(stall.title, 24.0).color(theme::CREAM).centered().within(TILE.x - 24.0);
                sign.draw(canvas, Vec2::new(tile(slot).center().x, tile(slot).max.y - 44.0));
            }
            return;
        }
        let (icon, words) =
            if self.page.view == View::Bin { (art::LEAVE, "My levels") } else { (art::PLUS, "New level") };
        theme::TILE.draw(canvas, tile(0), theme::TEAL.mixed(theme::INK, 0.55));
        icon.at(tile(0).center() - Vec2::Y * 36.0).scaled(1.5).draw(canvas);
        Text::display(words, 30.0).centered().draw(canvas, tile(0).center() + Vec2::Y * 20.0);
        if self.page.view == View::Levels {
            Text::body("or drop a Tiled map, a quiz sheet or a word list on the window", 17.0)
                .color(theme::CREAM)
                .centered()
                .draw_wrapped(canvas, Rect::around(tile(0).center() + Vec2::Y * 72.0, 276.0, 48.0));
        }
        for (slot, (_, work)) in (1..).zip(&self.page.levels) {
            draw_tile(canvas, tile(slot));
            match work {
                Ok(LevelToEdit { draft, unsaved, .. }) => {
                    level_drawing::draw_thumbnail(
                        stalls::of_game(draft.game()),
                        draft,
                        picture_of(slot),
                        canvas,
                    );
                    TextField::draw_inactive(canvas, name_of(slot), &draft.level().name, theme::CREAM);
                    unsaved.iter().for_each(|&unsaved| draw_unsaved_badge(canvas, unsaved, picture_of(slot)));
                }
                Err(error) => Text::body(&error.to_string(), 15.0)
                    .color(theme::PINK)
                    .draw_wrapped(canvas, picture_of(slot)),
            }
        }
    }

    /// Shows one level's buttons, and gives what was asked of it.
    pub(super) fn show_deeds(&self, index: usize, context: &mut Context) -> Option<LevelAction> {
        let (slot, is_readable) = (index + 1, self.page.levels[index].1.is_ok());
        let place =
            |x: f32, width: f32| Rect::new(tile(slot).min.x + x, tile(slot).max.y - 50.0, width, 42.0);
        if self.page.view == View::Bin {
            return Button::new("Put back", place(10.0, 272.0))
                .color(theme::TEAL)
                .show(&mut context.ui)
                .then_some(LevelAction::Restore);
        }
        let mut deed =
            (is_readable && press_tile(picture_of(slot), &mut context.ui)).then_some(LevelAction::Edit);
        let buttons = [
            (LevelAction::Edit, art::DRAW, "Edit", theme::TEAL),
            (LevelAction::Play, art::PLAY, "Play", theme::GREEN),
            (LevelAction::Rename, art::RENAME, "Rename", theme::VIOLET),
            (LevelAction::Duplicate, art::DUPLICATE, "Duplicate", theme::VIOLET),
            (LevelAction::Share, art::SHARE, "Copy code", theme::VIOLET),
            (LevelAction::Delete, art::BIN, "Delete", theme::VIOLET),
        ];
        for (column, (meaning, icon, name, color)) in
            buttons.into_iter().enumerate().filter(|it| is_readable || it.1.0 == LevelAction::Delete)
        {
            let area = place(10.0 + column as f32 * 45.6, 44.0);
            let has_focus = context.ui.focus.is_on_next();
            if Button::new("", area).color(color).show(&mut context.ui) {
                deed = Some(meaning);
            }
            icon.at(area.center() - Vec2::Y * 3.0).scaled(0.8).draw(&mut context.ui.canvas);
            if has_focus {
                level_drawing::draw_caption(&mut context.ui.canvas, name, picture_of(slot));
            }
        }
        deed
    }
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

pub(super) fn tile(slot: usize) -> Rect {
    let min = FIRST_CORNER + Vec2::new((slot % COLUMNS) as f32, (slot / COLUMNS) as f32) * (TILE + GAP);
    Rect { min, max: min + TILE }
}

fn picture_of(slot: usize) -> Rect {
    Rect::new(tile(slot).min.x + 10.0, tile(slot).min.y + 10.0, 272.0, 153.0)
}

pub(super) fn name_of(slot: usize) -> Rect {
    Rect::new(tile(slot).min.x + 6.0, tile(slot).min.y + 164.0, 280.0, 32.0)
}
