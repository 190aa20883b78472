//! The bar along the top, the tools on the left, and the palette below.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    text::Text,
    widgets::{Button, compact_controls::BUTTON_COLOR, theme},
};
use glam::Vec2;

use crate::{
    assets::editor::art,
    editor::{
        commands::{Command, CommandButton, EDIT_BUTTONS, MAIN_BUTTONS, ScreenCommand, TOOL_BUTTONS},
        gui::{Gui, Panel, Tooltip},
        input::is_enabled,
        layout::VIEWPORT,
        level_drawing,
        state::{InputField, Lists, Model, Toolbox, display_name},
    },
};

const BUTTON_SIDE: f32 = 44.0;
const BAR_TOP: f32 = 7.0;
const NAME: Rect = Rect::new(60.0, 10.0, 220.0, 38.0);
const PLAY: Rect = Rect::new(1128.0, 5.0, 144.0, 48.0);
const PALETTE: Rect = Rect::new(8.0, 653.0, 990.0, 60.0);
/// An entry of the palette that is this wide has room for its name.
const NAMED_WIDTH: f32 = 138.0;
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
    let show = |gui: &mut Gui, entry: &CommandButton, x: f32| {
        let color = match entry.command {
            _ if !entry.command.applies_to(game) => return,
            Command::SetTool(tool) if tool == tools.tool => theme::GOLD,
            Command::ToggleSnap if tools.is_snapping => theme::GOLD,
            Command::Screen(ScreenCommand::Save) if is_unsaved => theme::AMBER,
            _ => BUTTON_COLOR,
        };
        let button = Button::icon(entry.icon, 0.0, Rect::new(x, BAR_TOP, BUTTON_SIDE, BUTTON_SIDE));
        gui.command_button(button.color(color).enabled(is_enabled(&entry.command, model, lists)), entry);
    };
    let [leave, save, share, help, play_here, play] = &MAIN_BUTTONS;
    gui.begin_panel(Panel::TopBar);
    show(gui, leave, 9.0);
    gui.text_field(NAME, InputField::Name, &model.draft.level().name, "Name your level");
    show(gui, share, 286.0);
    show(gui, save, 332.0);
    let mut x = 390.0;
    for group in EDIT_BUTTONS {
        for entry in group.iter().filter(|entry| entry.command.applies_to(game)) {
            show(gui, entry, x);
            x += BUTTON_SIDE + 2.0;
        }
        x += 10.0;
    }
    show(gui, help, 1026.0);
    show(gui, play_here, 1078.0);
    let is_hovered = gui.command_button(Button::new("", PLAY).color(theme::GREEN), play);
    let middle = PLAY.center() - Vec2::Y;
    Text::display(play.name, 24.0).draw(gui.canvas, middle - Vec2::X * 22.0);
    play.icon.at(middle - Vec2::X * 44.0).scaled(if is_hovered { 1.05 } else { 0.92 }).draw(gui.canvas);
}

pub(in crate::editor) fn show_tools(gui: &mut Gui, model: &Model, tools: &Toolbox) {
    gui.begin_panel(Panel::Tools);
    for (row, entry) in TOOL_BUTTONS.iter().filter(|it| it.command.applies_to(model.draft.game())).enumerate()
    {
        let color = if entry.command == Command::SetTool(tools.tool) { theme::GOLD } else { BUTTON_COLOR };
        let area = Rect::new(6.0, 80.0 + row as f32 * 54.0, 50.0, 50.0);
        gui.command_button(Button::icon(entry.icon, 0.0, area).color(color), entry);
    }
}

pub(in crate::editor) fn show_palette(gui: &mut Gui, model: &Model, tools: &Toolbox) {
    gui.begin_panel(Panel::Palette);
    let pitch = (PALETTE.size().x / tools.palette.len() as f32).min(NAMED_WIDTH).floor();
    let is_named = pitch == NAMED_WIDTH;
    for (index, brush) in tools.palette.iter().enumerate() {
        let (lift, color, ink) = if index == tools.brush_index {
            (4.0, theme::GOLD, theme::INK)
        } else {
            (0.0, BUTTON_COLOR, theme::CREAM)
        };
        let area = Rect::new(
            PALETTE.min.x + index as f32 * pitch,
            PALETTE.min.y - lift,
            pitch - 3.0,
            PALETTE.size().y,
        );
        let is_hovered = gui.button(Button::new("", area).color(color), Command::SetBrush(index));
        let frame = if is_named { Rect { max: area.max.with_x(area.min.x + 58.0), ..area } } else { area };
        level_drawing::icon(model.stall, brush.element())
            .within(frame.grown(if is_hovered { -4.0 } else { -7.0 }))
            .draw(gui.canvas);
        let name = display_name(brush.name());
        if is_named {
            let label = Rect { min: area.min.with_x(frame.max.x), max: area.max - Vec2::new(5.0, 2.0) };
            Text::body(&name, 15.0).color(ink).draw_wrapped(gui.canvas, label);
        }
        if is_hovered {
            let key = if index < 9 { (index + 1).to_string() } else { String::new() };
            gui.tooltip(area, Tooltip::new(&name, &key, brush.help()));
        }
    }
}
