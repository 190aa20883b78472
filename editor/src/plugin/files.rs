//! Opening and saving, with the questions that they may need.

use std::path::{Path, PathBuf};

use fairground_rules::registry;
use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, Message};

use super::{LevelPlugin, Tab, recovery::Offers, ui};
use crate::{built_in_files, level_file::LevelFile, panels::Answer};

/// What a dialog's answer is for.
pub enum Purpose {
    Open,
    Recover(Box<Offers>),
    SaveAs(Uuid),
    Overwrite(Uuid, PathBuf),
}

impl LevelPlugin {
    pub(super) fn open(&mut self, editor: &mut Editor, file: LevelFile) {
        match self.tabs.iter().find(|tab| file.path.is_some() && tab.file.path == file.path) {
            Some(open) => editor.message_sender.send(Message::SetCurrentScene(open.id)),
            None => self.open_with_recovery(editor, file),
        }
    }

    pub(super) fn open_path(&mut self, editor: &mut Editor, path: &Path) {
        match LevelFile::open(path) {
            Ok(file) => self.open(editor, file),
            Err(error) => {
                self.dialogs.show_message(ui(editor), "The level cannot be opened", &error.to_string())
            }
        }
    }

    pub(super) fn save(&mut self, editor: &mut Editor, id: Uuid) {
        let Some(Tab { file, .. }) = self.tabs.iter().find(|tab| tab.id == id) else { return };
        match (file.path.clone(), file.document.has_changed_elsewhere(&self.disk)) {
            (None, _) => self.save_as(editor, id),
            (Some(path), false) => self.write(editor, id, &path),
            (Some(path), true) => {
                let question = format!(
                    "{} has changed on disk since it was opened.\n\n\
                     Save over it? That version is then in the game, under My levels, Deleted.",
                    file.label().display()
                );
                self.dialogs.ask(ui(editor), "Save over the file?", &question, Purpose::Overwrite(id, path));
            }
        }
    }

    pub(super) fn save_as(&mut self, editor: &mut Editor, id: Uuid) {
        let Some(Tab { file, scene_level, .. }) = self.tabs.iter().find(|tab| tab.id == id) else { return };
        let folder = file
            .path
            .as_deref()
            .and_then(Path::parent)
            .map_or_else(|| built_in_files::folder(file.game.id), Path::to_owned);
        let name = built_in_files::next_file_name(&scene_level.level).into();
        self.dialogs.choose_file(ui(editor), &folder, Some(name), Purpose::SaveAs(id));
    }

    pub(super) fn conclude(&mut self, editor: &mut Editor, purpose: Purpose, answer: Answer) {
        match (purpose, answer) {
            (Purpose::Open, Answer::File(path)) => self.open_path(editor, &path),
            (Purpose::Open, _) => {}
            (Purpose::Recover(offers), answer) => self.conclude_offer(editor, *offers, answer),
            (Purpose::SaveAs(id), Answer::File(path)) | (Purpose::Overwrite(id, path), Answer::Yes) => {
                self.write(editor, id, &path)
            }
            (Purpose::SaveAs(_) | Purpose::Overwrite(..), _) => {
                self.filter.cancel_closing();
                self.panel.set_status(ui(editor), "Not saved.");
            }
        }
    }

    fn write(&mut self, editor: &mut Editor, id: Uuid, path: &Path) {
        let Some(tab) = self.tabs.iter_mut().find(|tab| tab.id == id) else { return };
        tab.refresh(editor, &mut self.art);
        if let Err(error) = tab.file.save(&tab.scene_level.level, path, &self.disk) {
            self.filter.cancel_closing();
            return self.dialogs.show_message(ui(editor), "The level was not saved", &error.to_string());
        }
        tab.read(editor);
        editor.message_sender.send(Message::ForceSync);
        self.panel.list_levels(ui(editor), tab.file.game, tab.file.path.as_deref());
        let has_errors = registry::problems(&tab.scene_level.level).has_errors();
        let caveat = if has_errors { ", though it cannot be played yet" } else { "" };
        self.panel.set_status(ui(editor), format!("Saved {}{caveat}.", tab.file.label().display()));
        if let [first, more @ ..] = tab.scene_level.unsavable.as_slice() {
            let more = if more.is_empty() { "" } else { "\n\nThe problems list the rest." };
            self.dialogs.show_message(
                ui(editor),
                "Saved, but not all of it",
                &format!("{}.{more}", first.message),
            );
        }
    }
}
