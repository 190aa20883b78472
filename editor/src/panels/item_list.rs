//! A level's words or questions. The inspector edits the one that is chosen.

use fairground_rules::level::List;
use fairground_ui::widgets::theme;

use super::{
    Action, Held,
    gui::{DIM, Gui, ROW_HEIGHT, column, take_left},
};
use crate::editing::{EditCommand, Focus, LevelEditor};

pub(super) fn show(gui: &mut Gui, editor: &LevelEditor, held: Option<&Held>) {
    let (level, count) = (editor.draft.level(), editor.item_count());
    let current = if let Focus::Item(item) = editor.focus { Some(item) } else { None };
    let for_item = |command: EditCommand| current.filter(|&item| item < count).map(|_| Action::Edit(command));
    let add = Some(Action::Edit(EditCommand::Focus(Focus::Item(count))));
    let buttons = [
        ("Add", add, "Type a new one in the Inspector."),
        ("Up", for_item(EditCommand::MoveItem(-1)), ""),
        ("Down", for_item(EditCommand::MoveItem(1)), ""),
        ("Remove", for_item(EditCommand::Delete), ""),
    ];
    let (row, across) = (gui.take_top(ROW_HEIGHT + 2.0), buttons.len());
    for (index, (label, action, help)) in buttons.into_iter().enumerate() {
        gui.button(column(row, index, across), label, false, action, help);
    }
    gui.list(ROW_HEIGHT, count + usize::from(current == Some(count)), current, |gui, index, mut row| {
        let words = match editor.draft.game().list {
            Some(List::Words) => level.words.get(index),
            _ => level.questions.get(index).map(|question| &question.text),
        };
        gui.row(
            row,
            current == Some(index),
            Some(Action::GrabItem(index)),
            "Click to edit, or drag to reorder.",
        );
        if let Some(&Held::Item(held)) = held {
            gui.drop_mark(row, held, index);
        }
        gui.label(
            take_left(&mut row, 22.0 + 8.0 * (count + 1).ilog10() as f32),
            &(index + 1).to_string(),
            DIM,
        );
        gui.label(row, words.map_or("", String::as_str), theme::CREAM);
    });
}
