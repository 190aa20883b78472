//! The card that shows every key of the editor that a game has a use for.

use fairground_rules::{
    geometry::{FIELD, Rect},
    level::Declaration,
};
use fairground_ui::{
    draw::{Canvas, Color},
    input::{Action, Event, ShortcutModifier},
    text::Text,
    widgets::{Button, Signal, card, card::Card, theme},
};
use fairground_views::api::Stall;
use glam::Vec2;

use super::{Command, commands};
use crate::context::Context;

const WIDTH: f32 = 1160.0;
/// Pixels of the card above its first row, and below its last.
const HEAD: f32 = 74.0;
const FOOT: f32 = 100.0;
const COLUMNS: usize = 4;
const CELL: Vec2 = Vec2::new(276.0, 32.0);
/// From a cell's left edge to the end of its keys, which its picture and its name follow.
const KEYS_WIDTH: f32 = 92.0;
const NOTE: Vec2 = Vec2::new(520.0, 24.0);

/// What has no button of its own: the keys, what they do, and which games that holds for.
type Note = (&'static str, &'static str, fn(&Declaration) -> bool);
const NOTES: [Note; 14] = [
    ("Right button", "Erase", has_stage),
    ("Wheel", "Zoom to the pointer", has_stage),
    ("Middle button, or Space", "Drag the view", has_stage),
    ("Shift and wheel", "Scroll sideways", has_stage),
    ("Arrow keys", "Move the selection, or the view", has_stage),
    ("1 to 9", "Choose from the palette", has_stage),
    ("Ctrl+A", "Select everything", has_stage),
    ("Escape", "Select nothing; end a path", has_stage),
    ("Golden grips", "Drag to resize the grid", |game| !game.tiles.is_empty()),
    ("Green plus", "Drag to add a point", |game| Command::Reverse.suits(game)),
    ("Enter", "Keep what you typed", |game| game.list.is_some()),
    ("Escape", "Cancel it", |game| game.list.is_some()),
    ("Comma, full stop", "Step the ghost back, on", |_| true),
    ("< and >", "The same, tick by tick", |_| true),
];

fn has_stage(game: &Declaration) -> bool {
    Command::Fit.suits(game)
}

/// Shows the card, which is as tall as its rows need, and says whether it was closed.
pub(super) fn show(stall: &Stall, age: f32, context: &mut Context) -> bool {
    let is_help_key =
        |event: Event| matches!(event, Event::KeyDown { action: Some(Action::Help), is_repeat: false, .. });
    let is_dismissed =
        context.ui.input.skip_through(is_help_key) || context.ui.poll_input() == Some(Signal::Back);
    let controls = Vec::from_iter(commands::controls().filter(|control| control.command.suits(stall.game)));
    let notes = Vec::from_iter(NOTES.into_iter().filter(|(.., holds_for)| holds_for(stall.game)));
    let rows = controls.len().div_ceil(COLUMNS);
    let notes_top = HEAD + CELL.y * rows as f32 + 14.0;
    let height = notes_top + NOTE.y * notes.len().div_ceil(2) as f32 + FOOT;
    let area = Rect::around(FIELD.center() + Vec2::Y * 20.0, WIDTH, height);
    Card { area, heading: "Help", color: stall.accent, age }.show(context, |context| {
        let canvas = &mut context.ui.canvas;
        for (index, control) in controls.iter().enumerate() {
            let cell = Vec2::new((index / rows) as f32, (index % rows) as f32);
            let at = area.min + Vec2::new(28.0 + KEYS_WIDTH, HEAD) + CELL * cell;
            draw_keys(canvas, control.keys, at);
            control.icon.at(at + Vec2::X * 24.0).scaled(0.9).draw(canvas);
            Text::body(control.name, 17.0).color(theme::CREAM).draw(canvas, at + Vec2::X * 46.0);
        }
        for (index, (keys, deed, _)) in notes.into_iter().enumerate() {
            let at = area.min
                + Vec2::new(280.0, notes_top)
                + NOTE * Vec2::new((index % 2) as f32, (index / 2) as f32);
            Text::body(&ShortcutModifier::default().label(keys), 17.0)
                .color(theme::GOLD)
                .right()
                .draw(canvas, at);
            Text::body(deed, 17.0).color(theme::LILAC).draw(canvas, at + Vec2::X * 16.0);
        }
        Button::new("Close", card::button_row(area, 1)()).primary().show(&mut context.ui) || is_dismissed
    })
}

/// A key cap that ends at `right`.
pub(super) fn draw_keys(canvas: &mut Canvas, keys: &str, right: Vec2) {
    let keys = ShortcutModifier::default().label(keys);
    let text = Text::body(&keys, 15.0).color(theme::INK).centered();
    let width = (text.width(canvas) + 16.0).max(28.0).round();
    let cap = Rect::around(right - Vec2::X * width / 2.0, width, 28.0);
    theme::KEYCAP.draw(canvas, cap, Color::WHITE);
    text.draw(canvas, cap.center() - Vec2::Y * 2.0);
}
