//! A level's layers, to hide and to lock, with the contents of one.

use fairground_app::editor::display_name;
use fairground_rules::{
    Level,
    edit::Owner,
    level::{
        Named,
        decorations::{PROP, SHAPE},
    },
};
use fairground_ui::widgets::theme;

use super::{
    Action,
    gui::{DIM, Gui, ROW_HEIGHT, take_left, take_right},
};
use crate::editing::{EditCommand, Layer, LevelEditor};

#[derive(Clone, Copy)]
enum Row {
    Layer(Layer),
    Part(Owner),
}

pub(super) fn show(gui: &mut Gui, editor: &LevelEditor) {
    let (level, layers) = (editor.draft.level(), &editor.layers);
    let contents = |layer: Layer| if layers.open == Some(layer) { layer.owners(level) } else { Vec::new() };
    let rows_of =
        |layer: Layer| [Row::Layer(layer)].into_iter().chain(contents(layer).into_iter().map(Row::Part));
    let rows = Vec::from_iter(Layer::all(editor.draft.game()).into_iter().flat_map(rows_of));
    let edit = |command: EditCommand| Some(Action::Edit(command));
    gui.list(ROW_HEIGHT, rows.len(), None, |gui, index, mut area| match rows[index] {
        Row::Layer(layer) => {
            let (is_locked, is_hidden) = (layers.locked.contains(&layer), !layers.is_shown(layer));
            let lock = (take_right(&mut area, 58.0), if is_locked { "Locked" } else { "Lock" });
            gui.button(
                lock.0,
                lock.1,
                is_locked,
                edit(EditCommand::ToggleLocked(layer)),
                "A locked layer cannot be changed.",
            );
            let hide = (take_right(&mut area, 58.0), if is_hidden { "Hidden" } else { "Hide" });
            gui.button(
                hide.0,
                hide.1,
                is_hidden,
                edit(EditCommand::ToggleHidden(layer)),
                "Hide it here. The game still shows it.",
            );
            gui.plate(area, layers.open == Some(layer), edit(EditCommand::OpenLayer(layer)), help(layer));
            gui.label(area, layer.name(), if is_hidden { DIM } else { theme::CREAM });
        }
        Row::Part(owner) => {
            gui.row(area, editor.selection.touches(owner), edit(EditCommand::Select(owner)), "");
            take_left(&mut area, 16.0);
            gui.label(area, &name(owner, level), theme::CREAM);
        }
    });
}

fn help(layer: Layer) -> &'static str {
    match layer {
        Layer::Front | Layer::Behind => "Click to list its art, and to have new art go there.",
        Layer::Pieces | Layer::Tracks => "Click to list them.",
        Layer::Map => "",
        Layer::Backdrop => "Drop a picture here. Click for its settings.",
    }
}

fn name(owner: Owner, level: &Level) -> String {
    let piece = match owner {
        Owner::Track(track) => return format!("Track {}", track + 1),
        Owner::Piece(piece) => &level.pieces[piece],
    };
    match display_name(&piece.kind) {
        _ if piece.kind == PROP.name => display_name(piece.settings.get(&SHAPE).name()),
        kind if piece.text.is_empty() => kind,
        kind => format!("{kind}: {}", piece.text),
    }
}
