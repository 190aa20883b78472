//! Saves one tab at a time, with the questions that this may need. The tab's autosave job does the writing.

use std::{
    mem,
    path::{Path, PathBuf},
};

use fairground_platform::{Pending, Storage};
use fairground_rules::Level;
use fairground_storage::autosave::{SaveError, SaveTarget, Saved};
use fyrox::core::uuid::Uuid;
use fyroxed_base::{Editor, Message};

use super::{tab::Tab, tabs::Tabs};
use crate::{
    built_in_files,
    panels::{Answer, DialogPurpose, Panels},
    widgets::ui,
};

pub struct Saver {
    storage: Storage,
    /// The tab that is being saved, and how far that has got.
    current: Option<(Uuid, Step)>,
    /// The tab that was saved last, until it is known whether its level has errors.
    unchecked: Option<Uuid>,
    has_failed: bool,
}

enum Step {
    /// A file name to suggest is on its way.
    Naming(Pending<String>),
    /// A dialog is open.
    Asking,
    /// This is being written.
    Writing(Box<Level>),
}

impl Saver {
    pub fn new(storage: Storage) -> Self {
        Self { storage, current: None, unchecked: None, has_failed: false }
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// Whether, since the last call, a save has ended and left its tab unsaved.
    pub fn take_failure(&mut self) -> bool {
        mem::take(&mut self.has_failed)
    }

    pub fn save(&mut self, editor: &mut Editor, tab: &mut Tab) {
        if tab.file.path.is_some() { self.write(editor, tab, SaveTarget::OwnFile) } else { self.save_as(tab) }
    }

    pub fn save_as(&mut self, tab: &Tab) {
        if !self.is_busy() {
            let (game, name) = (tab.file.game.id, tab.scene_level.level.name.clone());
            let name = self.storage.run(move |files| built_in_files::next_file_name(files, game, &name));
            self.current = Some((tab.id, Step::Naming(name)));
        }
    }

    pub fn poll(&mut self, editor: &mut Editor, tabs: &mut Tabs, panels: &mut Panels) {
        if let Some((id, Step::Naming(name))) = &mut self.current
            && let Some(name) = name.poll()
        {
            self.current = tabs.get(*id).map(|tab| {
                let own = tab.file.path.as_deref().and_then(Path::parent);
                let folder = own.map_or_else(|| built_in_files::folder(tab.file.game.id), Path::to_owned);
                let name = PathBuf::from(name.unwrap_or_default());
                panels.dialogs.choose_file(ui(editor), &folder, Some(name), DialogPurpose::Save);
                (tab.id, Step::Asking)
            });
        }
        match tabs
            .current(editor)
            .filter(|tab| self.unchecked == Some(tab.id))
            .map(|tab| (tab.analysis.has_errors(), tab))
        {
            Some((None, _)) => return,
            Some((Some(true), tab)) => {
                let status = format!("Saved {}, though it cannot be played yet.", tab.file.label().display());
                panels.main.set_status(ui(editor), status);
            }
            _ => {}
        }
        self.unchecked = None;
    }

    pub fn answer(&mut self, editor: &mut Editor, tabs: &mut Tabs, panels: &Panels, answer: Answer) {
        match (self.current.take().and_then(|(id, _)| tabs.get(id)), answer) {
            (Some(tab), Answer::File(path)) => self.write(editor, tab, SaveTarget::File(path)),
            (Some(tab), Answer::Yes) => self.write(editor, tab, SaveTarget::Overwrite),
            _ => {
                self.has_failed = true;
                panels.main.set_status(ui(editor), "Not saved.");
            }
        }
    }

    /// Takes the job's answer.
    pub fn finish(
        &mut self,
        editor: &mut Editor,
        tab: &mut Tab,
        panels: &mut Panels,
        result: Result<Saved, SaveError>,
    ) {
        let Some((_, Step::Writing(level))) = self.current.take() else { return };
        match result {
            Ok(saved) => {
                (tab.file.level, tab.file.path) = (*level, Some(saved.document.file));
                tab.read(editor);
                // It may have been edited meanwhile.
                self.has_failed = tab.file.differs_from(&tab.scene_level.level);
                self.unchecked = Some(tab.id);
                editor.message_sender.send(Message::ForceSync);
                report_saved(editor, tab, panels);
            }
            Err(SaveError::ChangedElsewhere) => {
                let question = format!(
                    "{} has changed on disk since it was opened.\n\n\
                     Save over it? That version is then in the game, under My levels, Deleted.",
                    tab.file.label().display()
                );
                panels.dialogs.ask(ui(editor), "Save over the file?", &question, DialogPurpose::Save);
                self.current = Some((tab.id, Step::Asking));
            }
            Err(SaveError::File(error)) => {
                self.has_failed = true;
                panels.dialogs.show_message(ui(editor), "The level was not saved", &error.to_string());
            }
        }
    }

    /// For when a tab's job will not answer.
    pub fn abandon(&mut self, tab: Uuid) {
        self.has_failed |=
            self.current.take_if(|(id, step)| *id == tab && matches!(step, Step::Writing(_))).is_some();
    }

    fn write(&mut self, editor: &mut Editor, tab: &mut Tab, target: SaveTarget) {
        tab.read(editor);
        tab.autosave.save(target);
        self.current = Some((tab.id, Step::Writing(Box::new(tab.scene_level.level.clone()))));
    }
}

fn report_saved(editor: &mut Editor, tab: &Tab, panels: &mut Panels) {
    panels.main.levels.show(ui(editor), tab.file.game, tab.file.path.clone());
    panels.main.set_status(ui(editor), format!("Saved {}.", tab.file.label().display()));
    if let [first, more @ ..] = tab.scene_level.unsavable.as_slice() {
        let more = if more.is_empty() { "" } else { "\n\nThe problems list the rest." };
        panels.dialogs.show_message(
            ui(editor),
            "Saved, but not all of it",
            &format!("{}.{more}", first.message),
        );
    }
}
