//! Buttons over the viewport for what is selected or chosen, and for fingers, those that stand in for keys.

use fairground_rules::geometry::Rect;
use fairground_ui::widgets::{Button, compact_controls::BUTTON_COLOR, theme};
use glam::Vec2;

use crate::editor::{
    buttons::SELECTION_BUTTONS,
    commands::{Command, ScreenCommand},
    gui::{Gui, Panel},
    input::is_enabled,
    layout::VIEWPORT,
    state::{Lists, Model, Tool, Toolbox},
};

/// Clear of the rulers.
const AREA: Rect = Rect { min: Vec2::new(VIEWPORT.min.x + 32.0, VIEWPORT.min.y + 36.0), ..VIEWPORT };
const MOUSE_SIDE: f32 = 42.0;
const WIDTH: f32 = 116.0;
const GAP: f32 = 6.0;
/// A fingertip that is larger than this is on a phone, where the palette's own buttons are too small for it.
const TABLET_TARGET: f32 = 72.0;

/// Only those that have a use just now, so that they hide little of the level.
pub(in crate::editor) fn show_context_bar(gui: &mut Gui, model: &Model, tools: &Toolbox, lists: &Lists) {
    gui.begin_panel(Panel::Viewport);
    let (is_touch, height) = (gui.is_touch(), gui.canvas.touch_target.unwrap_or(MOUSE_SIDE));
    let (is_selecting, has_selection) = (tools.tool == Tool::Select, !model.selection.is_empty());
    let is_drawing = tools.tool == Tool::Draw;
    let mut corner = AREA.min;
    let mut next_area = |width: f32| {
        if corner.x + width > AREA.max.x {
            corner = Vec2::new(AREA.min.x, corner.y + height + GAP);
        }
        let area = Rect::new(corner.x, corner.y, width, height);
        corner.x += width + GAP;
        area
    };
    let buttons = [
        (is_touch && tools.tool == Tool::Rectangle, "Hollow", Command::ToggleShift),
        (is_touch && is_selecting, "Add more", Command::ToggleShift),
        (is_touch && is_selecting && !has_selection, "Select all", Command::SelectAll),
        (is_touch && is_selecting && has_selection, "Select none", Command::Deselect),
        (is_touch && is_selecting && has_selection, "Rotate back", Command::RotateBack),
        (is_drawing && height > TABLET_TARGET, "Palette", Command::TogglePalette),
        (is_touch && !is_selecting && model.open_path().is_some(), "End line", Command::Deselect),
        (is_drawing && tools.stamp().is_some(), "Remove stamp", Command::Screen(ScreenCommand::RemoveStamp)),
    ];
    for (_, label, command) in buttons.into_iter().filter(|(is_shown, ..)| *is_shown) {
        let is_on = command == Command::ToggleShift && tools.is_shift_locked;
        let area = next_area(WIDTH.max(height).max(12.0 * label.len() as f32));
        gui.button(Button::new(label, area).color(if is_on { theme::GOLD } else { BUTTON_COLOR }), command);
    }
    for entry in SELECTION_BUTTONS.iter().filter(|it| is_selecting && is_enabled(&it.command, model, lists)) {
        let button = match entry.command {
            Command::Tune => {
                Button::new(entry.name, next_area(1.5 * WIDTH)).with_icon(entry.icon).color(theme::TEAL)
            }
            _ => Button::icon(entry.icon, 0.0, next_area(height)).color(BUTTON_COLOR),
        };
        gui.command_button(button, entry);
    }
}
