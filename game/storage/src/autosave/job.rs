//! The background side of an [`AutosaveWorker`](super::AutosaveWorker).

use std::mem;

use fairground_platform::{FileSystem, JobContext};
use fairground_rules::Level;
use serde::{Deserialize, Serialize};

use super::{AutosaveEvent, SaveError, SaveTarget, Saved};
use crate::{
    Document, RecoveredLevel,
    level_worker::{Debounce, LevelJob},
    library,
    recovery::{self, RecoveryFile},
};

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    Update { is_unsaved: bool },
    SetDocument(Document),
    TakeOver(RecoveryFile),
    TakeOverOwnFile,
    ChooseLibraryPath,
    FindUnsaved,
    Discard(RecoveredLevel),
    AddToLibrary(RecoveredLevel),
    Save(SaveTarget),
    Flush,
    FlushAnywhere,
}

#[derive(Default)]
pub(super) struct AutosaveJob {
    document: Document,
    is_unsaved: bool,
    /// The recovery file that holds the level as it now is.
    written: Option<RecoveryFile>,
    /// Those that hold earlier states of it.
    outdated: Vec<RecoveryFile>,
    /// Whether anything has changed since the last attempt to write.
    is_dirty: bool,
    is_failing: bool,
    debounce: Debounce,
}

impl LevelJob for AutosaveJob {
    const NAME: &'static str = "autosave";
    type Request = Request;
    type Reply = AutosaveEvent;

    fn receive(
        &mut self,
        request: Request,
        level: &Level,
        has_changed: bool,
        context: &JobContext<AutosaveEvent>,
    ) {
        let files = context.files();
        context.reply(match request {
            Request::Update { is_unsaved } => {
                if mem::replace(&mut self.is_unsaved, is_unsaved) != is_unsaved || has_changed {
                    self.mark_dirty();
                }
                return;
            }
            Request::SetDocument(document) => {
                self.document = document;
                return self.mark_dirty();
            }
            Request::TakeOver(file) => return self.outdated.push(file),
            Request::TakeOverOwnFile => {
                // Once the level is written anew, either of the two files may go.
                self.mark_dirty();
                return self.outdated.extend(RecoveryFile::holding(files, &self.document, level));
            }
            Request::ChooseLibraryPath => {
                self.document.file = library::new_file(files, &level.game);
                AutosaveEvent::PathChosen(self.document.file.clone())
            }
            Request::FindUnsaved => {
                AutosaveEvent::FoundUnsaved(recovery::find_unsaved(files, &self.document, level))
            }
            Request::Discard(recovered) => AutosaveEvent::Discarded(recovered.discard(files)),
            Request::AddToLibrary(recovered) => {
                AutosaveEvent::AddedToLibrary(recovered.add_to_library(files))
            }
            Request::Save(target) => AutosaveEvent::Saved(self.save(files, target, level)),
            Request::Flush => AutosaveEvent::Flushed(self.write(files, level)),
            Request::FlushAnywhere => AutosaveEvent::Flushed(self.write(files, level).map_err(|failure| {
                match self.document.save_anywhere(files, level) {
                    Ok(copy) => format!("{failure}. It has been written to {}.", copy.display()),
                    Err(_) => failure,
                }
            })),
        });
    }

    fn run(&mut self, level: &Level, context: &JobContext<AutosaveEvent>) {
        if self.is_dirty {
            let mut debounce = mem::take(&mut self.debounce);
            debounce.run(context, || self.write_or_report(level, context));
            self.debounce = debounce;
        } else {
            self.write_or_report(level, context);
        }
    }

    /// The document must not be forgotten.
    fn recover(&mut self) {
        self.mark_dirty();
    }
}

impl AutosaveJob {
    fn mark_dirty(&mut self) {
        self.outdated.extend(self.written.take());
        self.is_dirty = self.is_unsaved || !self.outdated.is_empty();
    }

    fn save(
        &mut self,
        files: &dyn FileSystem,
        target: SaveTarget,
        level: &Level,
    ) -> Result<Saved, SaveError> {
        let file = match target {
            SaveTarget::OwnFile if self.document.has_changed_elsewhere(files) => {
                return Err(SaveError::ChangedElsewhere);
            }
            SaveTarget::OwnFile | SaveTarget::Overwrite => self.document.file.clone(),
            SaveTarget::Library => library::new_file(files, &level.game),
            SaveTarget::File(file) => file,
        };
        self.document.save_as(files, &file, level).map_err(SaveError::File)?;
        self.is_unsaved = false;
        self.mark_dirty();
        self.remove_outdated(files);
        Ok(Saved { document: self.document.clone(), is_in_library: library::contains(files, &file) })
    }

    fn write(&mut self, files: &dyn FileSystem, level: &Level) -> Result<(), String> {
        self.is_dirty = false;
        if self.is_unsaved && !self.written.as_ref().is_some_and(|file| file.exists(files)) {
            let written = RecoveryFile::write(files, &self.document, level);
            self.written =
                Some(written.map_err(|error| format!("Unsaved work cannot be kept safe. {error}"))?);
        }
        self.remove_outdated(files);
        Ok(())
    }

    fn write_or_report(&mut self, level: &Level, context: &JobContext<AutosaveEvent>) {
        let failure = self.write(context.files(), level).err();
        let was_failing = mem::replace(&mut self.is_failing, failure.is_some());
        if let Some(failure) = failure.filter(|_| !was_failing) {
            context.reply(AutosaveEvent::Failed(failure));
        }
    }

    fn remove_outdated(&mut self, files: &dyn FileSystem) {
        self.outdated.drain(..).for_each(|file| file.remove(files));
        self.is_dirty = false;
    }
}
