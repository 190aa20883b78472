//! Copying, pasting and duplicating parts of a level.

use fairground_import::{share, source};
use fairground_rules::Level;
use fairground_ui::Ui;
use glam::Vec2;

use super::Workspace;
use crate::{
    editor::state::{InputField, Lists, Model, Tool},
    imports::Imports,
};

/// Pixels from a track or a piece to its duplicate.
const DUPLICATE_OFFSET: Vec2 = Vec2::new(60.0, 0.0);

/// A level that holds only the selection, or else the current word or question.
pub(super) fn fragment(model: &Model, lists: &Lists) -> Level {
    let (mut fragment, level) = (model.draft.copy(&model.selection), model.draft.level());
    if let Some(item) = lists.current_item(model).filter(|_| model.selection.is_empty()) {
        fragment.words.extend(level.words.get(item).cloned());
        let hint = level.words.get(item).and_then(|word| level.hints.get_key_value(word));
        fragment.hints.extend(hint.map(|(word, hint)| (word.clone(), hint.clone())));
        fragment.questions.extend(level.questions.get(item).cloned());
    }
    fragment
}

pub(super) fn duplicate(workspace: &mut Workspace) {
    let model @ Model { draft, selection, .. } = &workspace.model;
    let offset = selection.cells.map_or(DUPLICATE_OFFSET, |cells| draft.pixels(cells).size().with_y(0.0));
    insert(&fragment(model, &workspace.lists), draft.corner_of(selection) + offset, workspace);
}

/// Pastes at the mouse, or in the middle of the view. Plain text goes into a field, or is a list of words.
pub(super) fn paste(workspace: &mut Workspace, ui: &mut Ui) {
    let (Workspace { model, lists, status, text_entry, .. }, text) = (&mut *workspace, &ui.clipboard.text);
    if let Err(refusal) = source::check_size(text.len()) {
        return status.show(format!("What was copied cannot be pasted: {refusal}."));
    }
    let is_word_list = model.has_word_list()
        && text_entry.as_ref().is_none_or(|it| it.field == InputField::NewWord && text.trim().contains('\n'));
    let fragment = match (Level::parse(text), text_entry) {
        (Ok(fragment), _) if fragment.size_errors().has_errors() => {
            return status.show("What was copied is too large for a level.");
        }
        (Ok(fragment), _) => fragment,
        _ if share::is_in(text) => return Imports::paste(ui),
        _ if is_word_list => {
            let words = text.lines().map(str::trim).filter(|word| !word.is_empty());
            Level { words: words.map(str::to_owned).collect(), ..Level::default() }
        }
        (_, Some(entry)) => {
            entry.text.insert(text.trim());
            return entry.write(model, lists, status);
        }
        _ => return status.show("There is no part of a level to paste. Select something and copy it first."),
    };
    workspace.commit(&mut ui.audio);
    let camera = workspace.camera;
    let at = ui.input.pointer.and_then(|pointer| camera.point_under(pointer)).unwrap_or(camera.center);
    insert(&fragment, workspace.tools.snapped(at), workspace);
    workspace.end_step(&mut ui.audio);
}

fn insert(fragment: &Level, at: Vec2, Workspace { model, tools, lists, status, .. }: &mut Workspace) {
    let items_before = model.item_count();
    let pasted = model.draft.paste(fragment, at);
    (model.selection, tools.tool) = (pasted.selection, Tool::Select);
    if tools.is_snapping {
        model.draft.settle(&model.selection);
    }
    if model.item_count() > items_before {
        lists.go_to(model.item_count() - 1);
    }
    if !pasted.is_whole {
        status.show("Some of it was left out: it does not fit the grid, or this game has no such thing.");
    }
}
