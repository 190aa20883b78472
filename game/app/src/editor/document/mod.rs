//! Where a level comes from and where it goes, so that no work is ever lost.

mod autosave;
mod clerk;
mod file;
pub(super) mod library;
mod recovery;

use std::{fs, path::Path};

use fairground_platform::desktop::Disk;
use fairground_rules::{
    Level,
    edit::Draft,
    level::{Comments, Declaration, Problems},
    limits, registry,
};
use fairground_storage::{BuiltIn, Store, files, files::FileError, levels};
use serde::{Deserialize, Serialize};

pub use autosave::Autosave;
pub(super) use clerk::{AutosaveWorker, ValidationResult};
pub use file::Document;
pub use recovery::RecoveredLevel;
pub(super) use recovery::RecoveryFile;

use super::{Camera, Editor};
use crate::context::{Context, Screen};

/// A level to edit.
pub struct LevelToEdit {
    pub(super) draft: Draft,
    /// With none, it will get one among the player's own levels.
    document: Option<Document>,
    pub(super) unsaved: Option<Unsaved>,
}

/// What My levels knows of a level's unsaved changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unsaved {
    /// They are in the draft.
    Included,
    /// They were made to an older version than the one that is saved, and are not in the draft.
    Older,
}

impl LevelToEdit {
    /// A new level of a game.
    pub fn fresh(game: &'static Declaration) -> Self {
        Self { draft: Draft::starter(game, "My level".to_owned()), document: None, unsaved: None }
    }

    /// A new level that begins as another does.
    pub fn copy_of(level: &Level) -> Result<Self, Problems> {
        Ok(Self { draft: registry::draft(copied(level))?, document: None, unsaved: None })
    }

    /// A new level for a game's id, a copy for a built-in level's, and otherwise the file of that name.
    pub fn named(name: &Path) -> Result<Self, FileError> {
        match name.to_str().map(|id| (registry::find(id), BuiltIn::find(id))) {
            Some((Some(game), _)) => Ok(Self::fresh(game)),
            Some((_, Some(level))) => {
                Self::copy_of(&level.load()).map_err(|error| FileError::new(name, error))
            }
            _ => Self::read(name),
        }
    }

    pub(super) fn read(file: &Path) -> Result<Self, FileError> {
        let (level, document) =
            Document::read(file).map_err(|error| levels::with_suggestion(&Disk::default(), file, error))?;
        let draft = registry::draft(level).map_err(|problems| FileError::new(file, problems))?;
        Ok(Self { draft, document: Some(document), unsaved: None })
    }

    /// A file's level as it was last worked on, saved or not.
    pub(super) fn read_latest(file: &Path, store: &Store) -> Result<Self, FileError> {
        let mut work = Self::read(file)?;
        let Some(document) = &mut work.document else { return Ok(work) };
        // One that cannot be read is reported when the level is edited.
        let found = document.find_unsaved(work.draft.level(), store).into_iter().flatten();
        for recovered in found {
            work.unsaved = Some(Unsaved::Older);
            if recovered.rescue.is_ahead_of(document)
                && let Ok(draft) = registry::draft(recovered.level.clone())
            {
                document.recover(&recovered);
                (work.draft, work.unsaved) = (draft, Some(Unsaved::Included));
                break;
            }
        }
        Ok(work)
    }

    /// Adds a copy to My levels.
    pub(super) fn duplicate(self, store: &Store) -> Result<(), FileError> {
        let (file, copy) = (library::new_file(store, self.draft.game().id), copied(self.draft.level()));
        self.document.unwrap_or_default().save_as(&file, &copy, store)
    }

    pub(super) fn settle(self, store: &Store) -> (Draft, Document) {
        let new = || Document { file: library::new_file(store, self.draft.game().id), ..Document::default() };
        let document = self.document.unwrap_or_else(new);
        (self.draft, document)
    }
}

/// Gives a level another name, in its file and in the unsaved changes to that.
pub(super) fn rename(file: &Path, name: &str, store: &Store) -> Result<(), FileError> {
    let (level, mut document) = Document::read(file)?;
    let found = document.find_unsaved(&level, store).into_iter().flatten();
    // The latest is written last, and so stays the latest.
    let ahead: Vec<RecoveredLevel> = found.filter(|it| it.rescue.is_ahead_of(&document)).rev().collect();
    let before = document.on_disk.clone();
    if level.name != name {
        document.save_as(file, &Level { name: name.to_owned(), ..level }, store)?;
    }
    for recovered in ahead {
        let mut unsaved = document.clone();
        unsaved.recover(&recovered);
        if unsaved.on_disk == before {
            unsaved.on_disk.clone_from(&document.on_disk);
        }
        RecoveryFile::write(store, &unsaved, &Level { name: name.to_owned(), ..recovered.level })?;
        recovered.rescue.discard();
    }
    Ok(())
}

/// The same folder, for another thread.
pub(super) fn reopened(store: &Store) -> Store {
    Store::new(store.folder(""))
}

/// The same level, with a name that says that it is a copy.
pub(super) fn copied(level: &Level) -> Level {
    const SUFFIX: &str = " copy";
    let name: String = level.name.chars().take(limits::NAME_CHARACTERS - SUFFIX.len()).collect();
    Level { name: name + SUFFIX, ..level.clone() }
}

/// Writes atomically, and makes the folder if need be.
pub(super) fn write(file: &Path, text: &str) -> Result<(), FileError> {
    // A rename would go round the file's own protection.
    if fs::metadata(file).is_ok_and(|file| file.permissions().readonly()) {
        return Err(FileError::new(file, "cannot be written: it is read-only"));
    }
    // If the folder cannot be made, the write says so.
    file.parent().map(fs::create_dir_all);
    files::write_text(&Disk::default(), file, text)
}

/// The editor as data, to be carried across a hot reload. The history stays behind.
#[derive(Serialize, Deserialize)]
pub(crate) struct Carried {
    level: String,
    document: Document,
    is_unsaved: bool,
    camera: Camera,
}

impl From<&Editor> for Carried {
    fn from(editor: &Editor) -> Self {
        Self {
            level: editor.document.comments.write(editor.draft.level()),
            document: editor.document.clone(),
            is_unsaved: editor.is_unsaved(),
            camera: editor.camera,
        }
    }
}

impl Carried {
    /// The screen and a line on it, unless the new code cannot read the level.
    pub fn open(self, context: &mut Context) -> Option<(Box<dyn Screen>, String)> {
        let draft = registry::draft(Level::parse(&self.level).ok()?).ok()?;
        let summary = format!("the editor on {}", self.document.file.display());
        let document = Document { comments: Comments::of(&self.level, draft.level()), ..self.document };
        let mut editor = Editor::new(LevelToEdit { draft, document: Some(document), unsaved: None }, context);
        editor.camera = self.camera;
        if self.is_unsaved {
            // The old code has left a rescue file of this very level.
            let left =
                RecoveryFile::all(&context.store).into_iter().filter(|it| it.is_of(&editor.document.file));
            let same = left.filter_map(|it| it.read()?.ok()).find(|it| it.level == *editor.draft.level());
            editor.saved_version = None;
            editor.clerk.autosave.update(Vec::new(), Some(&editor.document));
            same.iter().for_each(|recovered| editor.clerk.autosave.take_over(recovered));
        }
        Some((Box::new(editor), summary))
    }
}
