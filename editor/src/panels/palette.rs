//! The tools, and all that a game declares.

use fairground_app::{
    assets::editor::art,
    editor::{guides, level_drawing},
};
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
use crate::{
    editing::{EditCommand, LevelEditor, TileMode, Tool},
    open_level::RunCommand,
};

const TOOL_HEIGHT: f32 = 32.0;
const HEADING_HEIGHT: f32 = 20.0;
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
            column(row, index, tools.len() + 1),
            tool.name(),
            tool == editor.tool,
            choose(tool),
            &tool.help(),
        );
    }
    show_mirror_button(gui, column(row, tools.len(), tools.len() + 1), editor);
    if !game.tiles.is_empty() {
        let row = gui.take_top(TOOL_HEIGHT);
        for (index, (mode, icon, help)) in TILE_MODES.into_iter().enumerate() {
            let is_chosen = mode == editor.tile_mode && matches!(editor.tool, Tool::Tile(_));
            let action = Some(Action::Edit(EditCommand::SetTileMode(mode)));
            gui.icon_button(column(row, index, TILE_MODES.len()), icon, is_chosen, action, help);
        }
    }
    show_selection_buttons(gui, editor);
    show_brushes(gui, editor);
}

/// What can be done to the selection. A button that has nothing to work on is disabled.
fn show_selection_buttons(gui: &mut Gui, editor: &LevelEditor) {
    let (draft, selection) = (&editor.draft, &editor.selection);
    let edit = |is_enabled: bool, command: EditCommand| is_enabled.then_some(Action::Edit(command));
    let transform = |transform: Transform| edit(!selection.is_empty(), EditCommand::Transform(transform));
    let has_path = selection.parts.first().is_some_and(|part| draft.is_only_a_path(part.0));
    let last = if draft.game().tiles.is_empty() {
        (
            art::REVERSE,
            edit(has_path, EditCommand::Reverse),
            "Make the selected track or wall run the other way.",
        )
    } else {
        let has_enemy = guides::tunable_tiles(draft, selection).next().is_some();
        let help = "Give the selected enemy tile a speed, a range and a facing of its own.";
        (art::TUNE, edit(has_enemy, EditCommand::TilesToPieces), help)
    };
    let stamp = match editor.stamp() {
        Some(_) => (art::BIN, Some(RunCommand::RemoveStamp), "Remove this stamp from the palette."),
        None => {
            let help = "Keep the selection in the palette as a stamp, for every level of this game.";
            (art::STAMP, (!selection.is_empty()).then_some(RunCommand::KeepStamp), help)
        }
    };
    let buttons = [
        (art::FLIP_X, transform(Transform::FlipX), "Flip the selection from left to right."),
        (art::FLIP_Y, transform(Transform::FlipY), "Flip the selection from top to bottom."),
        (art::ROTATE, transform(Transform::Clockwise), "Give the selection a quarter turn."),
        last,
        (stamp.0, stamp.1.map(Action::Run), stamp.2),
    ];
    let (row, count) = (gui.take_top(TOOL_HEIGHT), buttons.len());
    for (index, (icon, action, help)) in buttons.into_iter().enumerate() {
        gui.icon_button(column(row, index, count), icon, false, action, help);
    }
}

fn show_mirror_button(gui: &mut Gui, area: Rect, editor: &LevelEditor) {
    let (next, label) = match editor.symmetry {
        Symmetry::Off => (Symmetry::LeftRight, "mirror"),
        Symmetry::LeftRight => (Symmetry::TopBottom, "sideways"),
        Symmetry::TopBottom => (Symmetry::Quarters, "upright"),
        Symmetry::Quarters => (Symmetry::Off, "quarters"),
    };
    let help =
        "Mirror mode: what the mouse does on one side is done on the others too. Press again for the next.";
    let action = Some(Action::Edit(EditCommand::SetSymmetry(next)));
    gui.button(area, label, editor.symmetry != Symmetry::Off, action, help);
}

/// Under their headings, in the order in which those are first met.
fn show_brushes(gui: &mut Gui, editor: &LevelEditor) {
    let (mut tools, across) =
        (Tool::making(editor.draft.game()), ((gui.area.size().x / 130.0) as usize).max(1));
    tools.extend((0..editor.stamps.len()).map(Tool::Stamp));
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
    if let Tool::Stamp(index) = tool {
        let stall = stalls::of_game(editor.draft.game());
        level_drawing::draw_stamp_within(stall, &editor.stamps[index], square.grown(-3.0), gui.canvas);
    }
    icon.into_iter().for_each(|icon| icon.within(square.grown(-4.0)).draw(gui.canvas));
    area.min.x -= 4.0;
    gui.paragraph(area, &tool.name().replace('_', " "), theme::CREAM);
}
