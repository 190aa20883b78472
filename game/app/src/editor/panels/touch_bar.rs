//! Buttons over the viewport for what otherwise takes a key, shown while touch is in use.

use fairground_rules::geometry::Rect;
use fairground_ui::widgets::{Button, compact_controls::BUTTON_COLOR, theme};
use glam::Vec2;

use crate::editor::{
    commands::Command,
    gui::Gui,
    layout::VIEWPORT,
    state::{Model, Tool, Toolbox},
};

const CORNER: Vec2 = Vec2::new(VIEWPORT.min.x + 8.0, VIEWPORT.min.y + 22.0);
const WIDTH: f32 = 116.0;
const GAP: f32 = 6.0;

/// Only those that have a use just now, so that they hide little of the level.
pub(in crate::editor) fn show_touch_bar(gui: &mut Gui, model: &Model, tools: &Toolbox) {
    let Some(height) = gui.canvas.touch_target.filter(|_| model.has_viewport) else { return };
    let is_selecting = tools.tool == Tool::Select;
    let can_turn = !model.selection.parts.is_empty() && Command::RotateBack.applies_to(model.draft.game());
    let is_drawing_line = !is_selecting && model.open_path().is_some();
    let buttons = [
        (tools.tool == Tool::Rectangle, "Hollow", Command::ToggleShift),
        (is_selecting, "Add more", Command::ToggleShift),
        (is_selecting, "Select all", Command::SelectAll),
        (is_selecting && !model.selection.is_empty(), "Select none", Command::Deselect),
        (is_selecting && can_turn, "Rotate back", Command::RotateBack),
        (is_drawing_line, "End line", Command::Deselect),
    ];
    for (index, (_, label, command)) in buttons.into_iter().filter(|(is_shown, ..)| *is_shown).enumerate() {
        let is_on = command == Command::ToggleShift && tools.is_shift_locked;
        let area = Rect::new(CORNER.x + index as f32 * (WIDTH + GAP), CORNER.y, WIDTH, height);
        gui.button(Button::new(label, area).color(if is_on { theme::GOLD } else { BUTTON_COLOR }), command);
    }
}
