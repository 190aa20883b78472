//! What can be drawn with: a strip below the level, and the whole of it by group over the viewport.

use std::ops::Range;

use fairground_rules::geometry::Rect;
use fairground_ui::{
    common,
    draw::Color,
    text::Text,
    widgets::{
        Button,
        compact_controls::{BUTTON_COLOR, PANEL_COLOR, left_middle},
        fingertip, theme,
    },
};
use glam::Vec2;

use crate::editor::{
    buttons::PALETTE_BUTTON,
    commands::Command,
    gui::{Gui, Panel, Tooltip},
    layout::{FINGERTIP, ROW_GAP, VIEWPORT},
    level_drawing,
    state::{ListId, Lists, Model, ScrollArea, Toolbox, display_name},
};

const STRIP: Rect = Rect::new(8.0, 653.0, 990.0, 60.0);
const TOUCH_STRIP: Rect = Rect::new(8.0, 662.0, 990.0, 56.0);
/// An entry of the strip that is this wide has room for its name.
const NAMED_WIDTH: f32 = 110.0;
const WIDEST_ENTRY: f32 = 138.0;
const NARROWEST_ENTRY: f32 = 44.0;
const ARROW_WIDTH: f32 = 30.0;
/// The whole palette, below the awning, and one of its entries for the mouse.
const WHOLE: Rect = Rect {
    min: Vec2::new(VIEWPORT.min.x + 8.0, VIEWPORT.min.y + 18.0),
    max: Vec2::new(VIEWPORT.max.x - 4.0, 652.0),
};
const ENTRY: Vec2 = Vec2::new(80.0, 72.0);
const HEADING_WIDTH: f32 = 110.0;

pub(in crate::editor) fn show_palette(gui: &mut Gui, model: &Model, tools: &Toolbox, lists: &Lists) {
    gui.begin_panel(Panel::Palette);
    let (mut strip, count) = (gui.by_device(STRIP, TOUCH_STRIP), tools.palette.len());
    // A palette that has room for every name needs no other view.
    let button = (count as f32 * NAMED_WIDTH > strip.size().x).then(|| {
        strip.max.x -= strip.size().y;
        Rect::new(strip.max.x, strip.min.y, strip.size().y, strip.size().y)
    });
    let (shown, room) = scroll_strip(gui, strip, count, lists);
    let pitch = (room.size().x / shown.len() as f32).min(WIDEST_ENTRY).floor();
    for (place, index) in shown.enumerate() {
        let lift = if index == tools.brush_index { gui.by_device(4.0, 3.0) } else { 0.0 };
        let width = pitch - gui.by_device(3.0, 0.0);
        let area = Rect::new(room.min.x + place as f32 * pitch, room.min.y - lift, width, room.size().y);
        let edge = if pitch >= NAMED_WIDTH { area.min.x + (pitch * 0.4).round() } else { area.max.x };
        let (name, ink) =
            show_entry(gui, model, tools, index, area, Rect { max: area.max.with_x(edge), ..area });
        let (text, label) = (
            Text::body(&name, 14.0).color(ink),
            Rect { min: area.min.with_x(edge), max: area.max - Vec2::new(5.0, 2.0) },
        );
        match name.contains(' ') {
            _ if pitch < NAMED_WIDTH => {}
            true => text.draw_wrapped(gui.canvas, label),
            false => text.within(label.size().x).draw(gui.canvas, left_middle(label, 0.0)),
        }
    }
    if let Some(area) = button {
        let color = if tools.is_palette_open { theme::GOLD } else { theme::TEAL };
        gui.command_button(Button::icon(PALETTE_BUTTON.icon, 0.0, area).color(color), &PALETTE_BUTTON);
    }
}

/// Every entry with its name, in rows that each begin a group or go on with one.
pub(in crate::editor) fn show_whole_palette(gui: &mut Gui, model: &Model, tools: &Toolbox, lists: &Lists) {
    gui.begin_panel(Panel::Viewport);
    gui.canvas
        .fill(Rect { max: VIEWPORT.max.with_y(WHOLE.max.y), ..VIEWPORT }, PANEL_COLOR.mixed(theme::INK, 0.4));
    let entry = ENTRY.map(|usual| fingertip::side(gui.canvas, usual - ROW_GAP) + ROW_GAP);
    let columns = ((WHOLE.size().x - HEADING_WIDTH - 12.0) / entry.x) as usize;
    let groups = grouped(tools);
    let rows: Vec<(&str, &[usize])> = groups
        .iter()
        .flat_map(|(heading, entries)| {
            std::iter::once(*heading).chain(std::iter::repeat("")).zip(entries.chunks(columns))
        })
        .collect();
    let text_size = fingertip::text_size(gui.canvas, 12.0).min(16.0);
    for (row, line) in gui.list(lists, ListId::WholePalette, WHOLE, entry.y, rows.len()) {
        let (heading, entries) = rows[row];
        let margin = Rect { max: line.max.with_x(line.min.x + HEADING_WIDTH - 8.0), ..line };
        Text::body(heading, 15.0).color(theme::GOLD).draw_wrapped(gui.canvas, margin);
        for (column, &index) in entries.iter().enumerate() {
            let left = line.min.x + HEADING_WIDTH + column as f32 * entry.x;
            let area = Rect::new(left, line.min.y, entry.x - ROW_GAP, line.size().y);
            let label = Rect { min: area.min.with_y(area.max.y - 2.6 * text_size - 2.0), ..area }.grown(-2.0);
            let picture = Rect { min: area.min - Vec2::Y * 3.0, max: area.max.with_y(label.min.y + 7.0) };
            let (name, ink) = show_entry(gui, model, tools, index, area, picture);
            Text::body(&name, text_size).color(ink).centered().draw_wrapped(gui.canvas, label);
        }
    }
}

/// The indices of the palette's entries under each heading, in the order in which the headings first come.
fn grouped(tools: &Toolbox) -> Vec<(&'static str, Vec<usize>)> {
    let mut groups: Vec<(&'static str, Vec<usize>)> = Vec::new();
    for (index, brush) in tools.palette.iter().enumerate() {
        match groups.iter_mut().find(|group| group.0 == brush.group()) {
            Some(group) => group.1.push(index),
            None => groups.push((brush.group(), vec![index])),
        }
    }
    groups
}

/// Shows a button with its picture and its tooltip. Gives its name, and the colour to write that in.
fn show_entry(
    gui: &mut Gui,
    model: &Model,
    tools: &Toolbox,
    index: usize,
    area: Rect,
    picture: Rect,
) -> (String, Color) {
    let (brush, is_chosen) = (tools.palette[index], index == tools.brush_index);
    let (color, ink) = if is_chosen { (theme::GOLD, theme::INK) } else { (BUTTON_COLOR, theme::CREAM) };
    let is_hovered = gui.button(Button::new("", area).color(color), Command::SetBrush(index));
    level_drawing::draw_brush(
        model.stall,
        tools,
        brush,
        picture.grown(if is_hovered { -4.0 } else { -7.0 }),
        gui.canvas,
    );
    let name = display_name(brush.name());
    if is_hovered {
        let key = if index < 9 { (index + 1).to_string() } else { String::new() };
        gui.tooltip(area, Tooltip::new(&name, &key, brush.help()));
    }
    (name, ink)
}

/// Where the entries do not fit side by side, shows an arrow at each end. Gives the entries in view, and their room.
fn scroll_strip(gui: &mut Gui, strip: Rect, count: usize, lists: &Lists) -> (Range<usize>, Rect) {
    let (pitch, arrow_width) = gui.by_device((NARROWEST_ENTRY, ARROW_WIDTH), (FINGERTIP, FINGERTIP));
    if count as f32 * pitch <= strip.size().x {
        return (0..count, strip);
    }
    let area = Rect { min: strip.min + Vec2::X * arrow_width, max: strip.max - Vec2::X * arrow_width };
    let visible = (area.size().x / pitch) as usize;
    let list = ScrollArea { id: ListId::Palette, area, row_height: pitch, hidden_rows: count - visible };
    let first = lists.first_row(list);
    gui.scroll_area(list);
    for (x, sign, has_more) in [(strip.min.x, -1.0, first > 0), (area.max.x, 1.0, first < list.hidden_rows)] {
        let arrow = Rect::new(x, strip.min.y, arrow_width, strip.size().y);
        gui.row(arrow, Command::Scroll(list, sign * visible as f32));
        let color = theme::GOLD.faded(if has_more { 1.0 } else { 0.25 });
        let sprite = common::art::ICON_ARROW.at(arrow.center()).scaled(gui.by_device(0.7, 1.0));
        sprite.facing(Vec2::X * sign).tinted(color).draw(gui.canvas);
    }
    (first..first + visible, area)
}
