//! The bar along the top, and the tools on the left.

use fairground_rules::{
    edit::Symmetry,
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    text::Text,
    widgets::{Button, compact_controls::BUTTON_COLOR, theme},
};
use glam::Vec2;

use crate::{
    assets::editor::art,
    editor::{
        buttons::{CommandButton, EDIT_BUTTONS, MAIN_BUTTONS, TOOL_BUTTONS},
        commands::{Command, ScreenCommand},
        gui::{Gui, Panel, Tooltip},
        input::is_enabled,
        layout::{FINGERTIP, VIEWPORT},
        state::{InputField, Lists, Model, Toolbox},
    },
};

/// Where the parts of the top bar are. A button is given by its left edge.
struct TopBar {
    top: f32,
    side: f32,
    /// From one editing button to the next, and further between their groups.
    pitch: f32,
    group_gap: f32,
    /// My levels, Share, Save, the first editing button, Help and Play from here.
    lefts: [f32; 6],
    name: Rect,
    play: Rect,
}

const MOUSE_BAR: TopBar = TopBar {
    top: 7.0,
    side: 44.0,
    pitch: 46.0,
    group_gap: 10.0,
    lefts: [9.0, 286.0, 332.0, 390.0, 1026.0, 1078.0],
    name: Rect::new(60.0, 10.0, 220.0, 38.0),
    play: Rect::new(1128.0, 5.0, 144.0, 48.0),
};
/// The bar has just room for fingertips.
const TOUCH_BAR: TopBar = TopBar {
    top: 1.0,
    side: FINGERTIP,
    pitch: FINGERTIP,
    group_gap: 0.0,
    lefts: [2.0, 215.0, 270.0, 325.0, 1040.0, 1095.0],
    name: Rect::new(58.0, 1.0, 156.0, 55.0),
    play: Rect::new(1150.0, 1.0, 128.0, 55.0),
};
/// Of one stripe of the trim under the top bar.
const STRIPE_WIDTH: f32 = 32.0;

/// From left to right, which is the order of the focus.
pub(in crate::editor) fn show_top_bar(
    gui: &mut Gui,
    model: &Model,
    tools: &Toolbox,
    lists: &Lists,
    is_unsaved: bool,
) {
    for stripe in 0..(FIELD.max.x / STRIPE_WIDTH) as u8 {
        let color = if stripe % 2 == 0 { model.stall.accent } else { theme::CREAM };
        let at = Vec2::new((f32::from(stripe) + 0.5) * STRIPE_WIDTH, VIEWPORT.min.y);
        art::FLAP.at(at).tinted(color).draw(gui.canvas);
    }
    let game = model.draft.game();
    let bar = gui.by_device(MOUSE_BAR, TOUCH_BAR);
    let [leave_x, share_x, save_x, mut x, help_x, play_here_x] = bar.lefts;
    let show = |gui: &mut Gui, entry: &CommandButton, x: f32| {
        let color = match entry.command {
            _ if !entry.command.applies_to(game) => return,
            Command::SetTool(tool) if tool == tools.tool => theme::GOLD,
            Command::ToggleSnap if tools.is_snapping => theme::GOLD,
            Command::Screen(ScreenCommand::Save) if is_unsaved => theme::AMBER,
            _ => BUTTON_COLOR,
        };
        let button = Button::icon(entry.icon, 0.0, Rect::new(x, bar.top, bar.side, bar.side));
        gui.command_button(button.color(color).enabled(is_enabled(&entry.command, model, lists)), entry);
    };
    let [leave, save, share, help, play_here, play] = &MAIN_BUTTONS;
    gui.begin_panel(Panel::TopBar);
    show(gui, leave, leave_x);
    gui.text_field(bar.name, InputField::Name, &model.draft.level().name, "Name your level");
    show(gui, share, share_x);
    show(gui, save, save_x);
    for group in EDIT_BUTTONS {
        for entry in group.iter().filter(|entry| entry.command.applies_to(game)) {
            show(gui, entry, x);
            x += bar.pitch;
        }
        x += bar.group_gap;
    }
    show(gui, help, help_x);
    show(gui, play_here, play_here_x);
    let is_hovered = gui.command_button(Button::new("", bar.play).color(theme::GREEN), play);
    let middle = bar.play.center() - Vec2::Y;
    Text::display(play.name, 24.0).draw(gui.canvas, middle - Vec2::X * 22.0);
    play.icon.at(middle - Vec2::X * 44.0).scaled(if is_hovered { 1.05 } else { 0.92 }).draw(gui.canvas);
}

pub(in crate::editor) fn show_tools(gui: &mut Gui, model: &Model, tools: &Toolbox) {
    gui.begin_panel(Panel::Tools);
    for (row, entry) in TOOL_BUTTONS.iter().filter(|it| it.command.applies_to(model.draft.game())).enumerate()
    {
        let color = match entry.command {
            Command::SetTool(tool) if tool == tools.tool => theme::GOLD,
            Command::CycleMirror if model.symmetry != Symmetry::Off => theme::PINK,
            _ => BUTTON_COLOR,
        };
        let area = match gui.canvas.touch_target {
            Some(_) => Rect::new(3.0, 76.0 + row as f32 * 57.0, 56.0, 56.0),
            None => Rect::new(6.0, 80.0 + row as f32 * 54.0, 50.0, 50.0),
        };
        gui.command_button(Button::icon(entry.icon, 0.0, area).color(color), entry);
    }
}

/// In a corner of the viewport, until the first edit.
pub(in crate::editor) fn show_surprise_button(gui: &mut Gui) {
    let area =
        Rect::new(VIEWPORT.max.x - 164.0, VIEWPORT.min.y + 36.0, 152.0, gui.by_device(40.0, FINGERTIP));
    if gui.button(Button::new("", area).color(theme::PINK), Command::Screen(ScreenCommand::Surprise)) {
        gui.tooltip(area, Tooltip::new("Surprise me", "", "Makes a whole level to start from."));
    }
    Text::display("Surprise me", 18.0).centered().draw(gui.canvas, area.center() - Vec2::Y);
}
