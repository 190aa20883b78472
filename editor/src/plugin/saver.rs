//! Saves one tab at a time, with the questions that this may need. The tab's autosave job does the writing.

use std::{mem, path::PathBuf};

use fairground_platform::{Pending, Storage};
use fairground_storage::autosave::{SaveError, SaveTarget, Saved};
use fyrox::core::uuid::Uuid;
use fyroxed_base::Editor;

use super::{
    messages::Messages,
    tabs::{LevelTab, Tabs},
};
use crate::widgets::{Answer, DialogPurpose, ui};

pub struct Saver {
    storage: Storage,
    /// Where a level that has no folder of its own is offered a file.
    start_folder: PathBuf,
    /// The tab that is being saved, and how far that has got.
    current: Option<(Uuid, Step)>,
    has_failed: bool,
}

enum Step {
    /// A file to suggest is on its way.
    Naming(Pending<PathBuf>),
    /// A dialog is open.
    Asking,
    /// This version of the draft is being written.
    Writing(Option<u64>),
}

impl Saver {
    pub fn new(storage: Storage, start_folder: PathBuf) -> Self {
        Self { storage, start_folder, current: None, has_failed: false }
    }

    pub fn is_busy(&self) -> bool {
        self.current.is_some()
    }

    /// Whether, since the last call, a save has ended and left its tab unsaved.
    pub fn take_failure(&mut self) -> bool {
        mem::take(&mut self.has_failed)
    }

    /// A new level goes to My levels, unless it is meant for a checkout.
    pub fn save(&mut self, tab: &mut LevelTab) {
        match (tab.level.file(), &tab.checkout) {
            (Some(_), _) => self.write(tab, SaveTarget::OwnFile),
            (None, None) => self.write(tab, SaveTarget::Library),
            (None, Some(_)) => self.save_as(tab),
        }
    }

    pub fn save_as(&mut self, tab: &LevelTab) {
        if self.is_busy() {
            return;
        }
        let (game, name) = (tab.level.game().id, tab.level.editor.draft.level().name.clone());
        let (own, checkout) = (tab.level.file().map(PathBuf::from), tab.checkout.clone());
        let other = self.start_folder.join(tab.label()).with_extension("ron");
        let suggestion = self.storage.run(move |files| match (own, checkout) {
            (Some(own), _) if !own.starts_with(files.real_path(files.home())) => own,
            (_, Some(checkout)) => checkout.next_file(files, game, &name),
            _ => other,
        });
        self.current = Some((tab.id, Step::Naming(suggestion)));
    }

    pub fn poll(&mut self, editor: &mut Editor, messages: &mut Messages) {
        if let Some((_, step)) = &mut self.current
            && let Step::Naming(suggestion) = step
            && let Some(file) = suggestion.poll().map(Result::unwrap_or_default)
        {
            let (folder, name) =
                (file.parent().unwrap_or(&self.start_folder), file.file_name().unwrap_or_default());
            messages.dialogs.choose_file(ui(editor), folder, Some(name.into()), DialogPurpose::Save);
            *step = Step::Asking;
        }
    }

    pub fn answer(&mut self, tabs: &mut Tabs, messages: &mut Messages, answer: Answer) {
        match (self.current.take().and_then(|(id, _)| tabs.level_tab(id)), answer) {
            (Some(tab), Answer::File(path)) => self.write(tab, SaveTarget::File(path)),
            (Some(tab), Answer::Yes) => self.write(tab, SaveTarget::Overwrite),
            _ => (self.has_failed, messages.status) = (true, "Not saved.".to_owned()),
        }
    }

    /// Takes the job's answer.
    pub fn finish(
        &mut self,
        editor: &mut Editor,
        tab: &mut LevelTab,
        messages: &mut Messages,
        result: Result<Saved, SaveError>,
    ) {
        let Some((_, Step::Writing(version))) = self.current.take() else { return };
        match result {
            Ok(saved) => {
                tab.level.saved_version = version;
                // It may have been edited meanwhile.
                self.has_failed = tab.level.is_unsaved();
                let place = if saved.is_in_library { " in My levels" } else { "" };
                let caveat = if tab.level.analysis.has_errors() == Some(true) {
                    ", though it cannot be played yet"
                } else {
                    ""
                };
                messages.status = format!("Saved {}{place}{caveat}.", tab.label());
            }
            Err(SaveError::ChangedElsewhere) => {
                let question = format!(
                    "{} has changed on disk since it was opened.\n\n\
                     Save over it? That version is then in the game, under My levels, Deleted.",
                    tab.label()
                );
                messages.dialogs.ask(ui(editor), "Save over the file?", &question, DialogPurpose::Save);
                self.current = Some((tab.id, Step::Asking));
            }
            Err(SaveError::File(error)) => {
                self.has_failed = true;
                messages.dialogs.show_message(ui(editor), "The level was not saved", &error.to_string());
            }
        }
    }

    /// For when a tab's job will not answer.
    pub fn abandon(&mut self, tab: Uuid) {
        self.has_failed |=
            self.current.take_if(|(id, step)| *id == tab && matches!(step, Step::Writing(_))).is_some();
    }

    fn write(&mut self, tab: &mut LevelTab, target: SaveTarget) {
        tab.level.editor.finish();
        tab.level.update();
        tab.level.autosave.save(target);
        self.current = Some((tab.id, Step::Writing(tab.level.editor.draft.version())));
    }
}
