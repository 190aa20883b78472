//! The tools, and all that a game declares.

use fairground_app::{assets::editor::art, editor::level_drawing};
use fairground_rules::{
    edit::{Symmetry, Transform},
    geometry::Rect,
};
use fairground_ui::{draw::Sprite, widgets::theme};
use fairground_views::stalls;

use super::{
    Action,
    gui::{DIM, Gui, ROW_HEIGHT, column, take_left},
};
use crate::editing::{EditCommand, LevelEditor, TileMode, Tool};

const TOOL_HEIGHT: f32 = 32.0;
const HEADING_HEIGHT: f32 = 20.0;
const TRANSFORMS: [(Transform, Sprite, &str); 3] = [
    (Transform::FlipX, art::FLIP_X, "Flip the selection from left to right."),
    (Transform::FlipY, art::FLIP_Y, "Flip the selection from top to bottom."),
    (Transform::Clockwise, art::ROTATE, "Give the selection a quarter turn."),
];
const TILE_MODES: [(TileMode, Sprite, &str); 5] = [
    (TileMode::Brush, art::DRAW, "Brush. Painting past an edge makes the map larger."),
    (TileMode::Line, art::LINE, "Line: drag from one end to the other."),
    (TileMode::Rectangle, art::RECTANGLE, "Rectangle: drag from corner to corner."),
    (TileMode::Fill, art::FILL, "Fill: click a cell, for it and all like it that touch."),
    (TileMode::Pick, art::PICK, "Pipette: click a cell to paint with its tile."),
];

pub(super) fn show(gui: &mut Gui, editor: &LevelEditor) {
    let (game, choose) = (editor.draft.game(), |tool: Tool| Some(Action::Edit(EditCommand::Choose(tool))));
    let (row, tools) = (gui.take_top(ROW_HEIGHT + 2.0), Tool::editing(game));
    for (index, &tool) in tools.iter().enumerate() {
        gui.button(
            column(row, index, tools.len()),
            tool.name(),
            tool == editor.tool,
            choose(tool),
            &tool.help(),
        );
    }
    if !game.tiles.is_empty() {
        let row = gui.take_top(TOOL_HEIGHT);
        for (index, (mode, icon, help)) in TILE_MODES.into_iter().enumerate() {
            let is_chosen = mode == editor.tile_mode && matches!(editor.tool, Tool::Tile(_));
            let action = Action::Edit(EditCommand::SetTileMode(mode));
            gui.icon_button(column(row, index, TILE_MODES.len()), icon, is_chosen, action, help);
        }
    }
    show_transforms(gui, editor);
    show_brushes(gui, editor);
}

fn show_transforms(gui: &mut Gui, editor: &LevelEditor) {
    let (row, count) = (gui.take_top(TOOL_HEIGHT), TILE_MODES.len());
    for (index, (transform, icon, help)) in TRANSFORMS.into_iter().enumerate() {
        let action = Action::Edit(EditCommand::Transform(transform));
        gui.icon_button(column(row, index, count), icon, false, action, help);
    }
    let (next, label) = match editor.symmetry {
        Symmetry::Off => (Symmetry::LeftRight, "no mirror"),
        Symmetry::LeftRight => (Symmetry::TopBottom, "left and right"),
        Symmetry::TopBottom => (Symmetry::Quarters, "top and bottom"),
        Symmetry::Quarters => (Symmetry::Off, "four quarters"),
    };
    let (area, action) =
        (Rect { min: column(row, TRANSFORMS.len(), count).min, ..row }, EditCommand::SetSymmetry(next));
    let help = "Mirror mode: what the mouse does on one side is done on the others too.";
    gui.button(area, label, editor.symmetry != Symmetry::Off, Some(Action::Edit(action)), help);
}

/// Under their headings, in the order in which those are first met.
fn show_brushes(gui: &mut Gui, editor: &LevelEditor) {
    let (mut tools, across) =
        (Tool::making(editor.draft.game()), ((gui.area.size().x / 130.0) as usize).max(1));
    let headings = Vec::from_iter(tools.iter().map(|tool| tool.group()));
    tools.sort_by_key(|tool| headings.iter().position(|&heading| heading == tool.group()));
    let groups = Vec::from_iter(tools.chunk_by(|a, b| a.group() == b.group()));
    let rows: usize = groups.iter().map(|group| group.len().div_ceil(across)).sum();
    gui.scrolled(groups.len() as f32 * HEADING_HEIGHT + rows as f32 * TOOL_HEIGHT, |gui| {
        for group in groups {
            let heading = gui.take_top(HEADING_HEIGHT);
            gui.sized_label(heading, group[0].group(), 12.0, DIM);
            for tools in group.chunks(across) {
                let row = gui.take_top(TOOL_HEIGHT);
                tools
                    .iter()
                    .enumerate()
                    .for_each(|(index, &tool)| show_brush(gui, column(row, index, across), tool, editor));
            }
        }
    });
}

fn show_brush(gui: &mut Gui, mut area: Rect, tool: Tool, editor: &LevelEditor) {
    gui.plate(area, tool == editor.tool, Some(Action::Edit(EditCommand::Choose(tool))), tool.help());
    let icon = match tool {
        Tool::Tile(tile) if tile.symbol == editor.draft.empty_symbol() => Some(art::ERASE),
        _ => tool.element().map(|element| level_drawing::icon(stalls::of_game(editor.draft.game()), element)),
    };
    let square = take_left(&mut area, TOOL_HEIGHT);
    icon.into_iter().for_each(|icon| icon.within(square.grown(-4.0)).draw(gui.canvas));
    area.min.x -= 4.0;
    gui.paragraph(area, &tool.name().replace('_', " "), theme::CREAM);
}
