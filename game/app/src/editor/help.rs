//! The card that shows every key of the editor that a game has a use for.

use fairground_rules::{
    geometry::{FIELD, Rect},
    level::Declaration,
};
use fairground_ui::{
    Ui,
    input::{Action, Event, ShortcutModifier},
    text::Text,
    widgets::{Button, Signal, card, card::Card, fingertip, theme},
};
use fairground_views::api::Stall;
use glam::Vec2;

use super::{buttons, commands::Command, gui::draw_shortcut};

const WIDTH: f32 = 1160.0;
/// Pixels of the card above its first row, and below its last.
const HEADER_HEIGHT: f32 = 74.0;
const FOOTER_HEIGHT: f32 = 100.0;
const COLUMNS: usize = 4;
const CELL: Vec2 = Vec2::new(276.0, 31.0);
/// From a cell's left edge to the end of its keys, which its picture and its name follow.
const KEYS_WIDTH: f32 = 92.0;
const NOTE: Vec2 = Vec2::new(520.0, 24.0);

/// What has no button of its own: the keys, what they do, and which games that holds for.
type Note = (&'static str, &'static str, fn(&Declaration) -> bool);
const NOTES: [Note; 19] = [
    ("Right button", "Erase", has_viewport),
    ("Wheel", "Zoom to the pointer", has_viewport),
    ("Middle button, or Space", "Drag the view", has_viewport),
    ("Shift and wheel", "Scroll sideways", has_viewport),
    ("Arrow keys", "Move the selection, or the view", has_viewport),
    ("1 to 9", "Choose from the palette", has_viewport),
    ("Ctrl+A", "Select everything", has_viewport),
    ("Escape", "Select nothing; end a path", has_viewport),
    ("Golden grips", "Drag to resize the grid", |game| !game.tiles.is_empty()),
    ("Green plus", "Drag to add a point", |game| Command::Reverse.applies_to(game)),
    ("Enter", "Keep what you typed", |game| game.list.is_some()),
    ("Escape", "Cancel it", |game| game.list.is_some()),
    ("Shift and arrows", "Move a question", |game| Command::AddQuestion.applies_to(game)),
    ("Shift+Tab", "Go back a field", |game| Command::AddQuestion.applies_to(game)),
    ("Grips beside a track", "Drag the ends of a tunnel or bridge", |game| game.tracks.is_some()),
    ("Comma, full stop", "Step the ghost back, on", |_| true),
    ("< and >", "The same, tick by tick", |_| true),
    ("F6, or Y on a pad", "Go to the next panel", |_| true),
    ("Arrows, Enter, Escape", "In a panel: move, press, leave", |_| true),
];

const TOUCH_NOTES: [Note; 10] = [
    ("One finger", "Use the tool", has_viewport),
    ("Two fingers", "Move the view, and zoom", has_viewport),
    ("Golden grips", "Drag to resize the grid", |game| !game.tiles.is_empty()),
    ("Green plus", "Drag to add a point", |game| Command::Reverse.applies_to(game)),
    ("Grips beside a track", "Drag a tunnel's ends", |game| game.tracks.is_some()),
    ("Three bars", "Drag a question", |game| Command::AddQuestion.applies_to(game)),
    ("Hold a button", "Read what it does", |_| true),
    ("Slide off it", "Leave it unpressed", |_| true),
    ("Drag a list", "Scroll it", |_| true),
    ("Tap a field", "Type in it", |_| true),
];

fn has_viewport(game: &Declaration) -> bool {
    Command::ZoomToFit.applies_to(game)
}

/// Shows the card, which is as tall as its rows need, and says whether it was closed.
pub(super) fn show(stall: &Stall, age: f32, ui: &mut Ui) -> bool {
    let is_help_key =
        |event: Event| matches!(event, Event::KeyDown { action: Some(Action::Help), is_repeat: false, .. });
    let is_dismissed = ui.input.skip_through(is_help_key) || ui.poll_input() == Some(Signal::Back);
    let buttons = Vec::from_iter(buttons::all().filter(|button| button.command.applies_to(stall.game)));
    let notes: &[Note] = if ui.is_touch() { &TOUCH_NOTES } else { &NOTES };
    let notes = Vec::from_iter(notes.iter().copied().filter(|(.., applies_to)| applies_to(stall.game)));
    let text_size = fingertip::text_size(&ui.canvas, 17.0).min(21.0);
    // Fingers are shown no keys.
    let indent = if ui.is_touch() { 20.0 } else { KEYS_WIDTH };
    let rows = buttons.len().div_ceil(COLUMNS);
    let notes_top = HEADER_HEIGHT + CELL.y * rows as f32 + 14.0;
    let height = notes_top + NOTE.y * notes.len().div_ceil(2) as f32 + FOOTER_HEIGHT;
    let area = Rect::around(FIELD.center() + Vec2::Y * 20.0, WIDTH, height);
    Card { area, heading: "Help", color: stall.accent, age }.show(ui, |ui| {
        let canvas = &mut ui.canvas;
        for (index, button) in buttons.iter().enumerate() {
            let cell = Vec2::new((index / rows) as f32, (index % rows) as f32);
            let at = area.min + Vec2::new(28.0 + indent, HEADER_HEIGHT) + CELL * cell;
            draw_shortcut(canvas, button.shown_keys(ui.is_in_browser), at);
            button.icon.at(at + Vec2::X * 24.0).scaled(0.9).draw(canvas);
            Text::body(button.name, text_size).color(theme::CREAM).draw(canvas, at + Vec2::X * 46.0);
        }
        for (index, (keys, description, _)) in notes.into_iter().enumerate() {
            let at = area.min
                + Vec2::new(280.0, notes_top)
                + NOTE * Vec2::new((index % 2) as f32, (index / 2) as f32);
            Text::body(&ShortcutModifier::default().label(keys), text_size)
                .color(theme::GOLD)
                .right()
                .draw(canvas, at);
            Text::body(description, text_size).color(theme::LILAC).draw(canvas, at + Vec2::X * 16.0);
        }
        Button::new("Close", card::button_row(area, 1, &ui.canvas)()).primary().show(ui) || is_dismissed
    })
}
