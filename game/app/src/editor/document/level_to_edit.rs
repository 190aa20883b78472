//! What the editor opens on: a new level, a copy, or a file.

use std::path::Path;

use fairground_platform::FileSystem;
use fairground_rules::{
    Level,
    edit::Draft,
    level::{Declaration, Problems},
    limits, registry,
};
use fairground_storage::{BuiltIn, Document, files::FileError, levels, library, recovery};
use serde::{Deserialize, Serialize};

/// A level with its document. As a serde type it leaves its history behind.
#[derive(Serialize, Deserialize)]
pub struct LevelToEdit {
    #[serde(with = "crate::jobs::serde_draft")]
    pub(in crate::editor) draft: Draft,
    /// One that has no path will get one in My levels.
    pub(in crate::editor) document: Document,
    pub(in crate::editor) unsaved: Option<Unsaved>,
    /// Whether the player has not chosen it, so that Surprise me may put another in its place.
    pub(in crate::editor) is_replaceable: bool,
}

/// A level's unsaved changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::editor) enum Unsaved {
    /// They are in the draft.
    Included,
    /// They were made to an older version than the one that is saved, and are not in the draft.
    Older,
}

impl LevelToEdit {
    /// A new level of a game.
    pub fn fresh(game: &'static Declaration) -> Self {
        Self { is_replaceable: true, ..Self::without_file(Draft::starter(game, "My level".to_owned())) }
    }

    /// A new level that begins as another does.
    pub fn copy_of(level: &Level) -> Result<Self, Problems> {
        Self::unsaved(named_as_copy(level))
    }

    /// One that Surprise me has made.
    pub(crate) fn generated(level: Level) -> Result<Self, Problems> {
        Self::unsaved(level).map(|level| Self { is_replaceable: true, ..level })
    }

    /// A new level, just as it is given.
    pub(crate) fn unsaved(level: Level) -> Result<Self, Problems> {
        registry::draft(level).map(Self::without_file)
    }

    /// A new level for a game's id, a copy for a built-in level's, and otherwise the file of that name.
    pub fn named(files: &dyn FileSystem, name: &Path) -> Result<Self, FileError> {
        match name.to_str().map(|id| (registry::find(id), BuiltIn::find(id))) {
            Some((Some(game), _)) => Ok(Self::fresh(game)),
            Some((_, Some(level))) => {
                Self::copy_of(&level.load()).map_err(|error| FileError::new(name, error))
            }
            _ => Self::read(files, name),
        }
    }

    /// A file's level as it was saved.
    pub(in crate::editor) fn read(files: &dyn FileSystem, file: &Path) -> Result<Self, FileError> {
        let (level, document) =
            Document::read(files, file).map_err(|error| levels::with_suggestion(files, file, error))?;
        let draft = registry::draft(level).map_err(|problems| FileError::new(file, problems))?;
        Ok(Self { draft, document, unsaved: None, is_replaceable: false })
    }

    /// A file's level as it was last worked on, saved or not.
    pub(in crate::editor) fn read_latest(files: &dyn FileSystem, file: &Path) -> Result<Self, FileError> {
        let mut latest = Self::read(files, file)?;
        // One that cannot be read is reported when the level is edited.
        for recovered in
            recovery::find_unsaved(files, &latest.document, latest.draft.level()).into_iter().flatten()
        {
            latest.unsaved = Some(Unsaved::Older);
            if recovered.is_ahead_of(files, &latest.document)
                && let Ok(draft) = registry::draft(recovered.level.clone())
            {
                recovered.apply_to(&mut latest.document);
                (latest.draft, latest.unsaved) = (draft, Some(Unsaved::Included));
                break;
            }
        }
        Ok(latest)
    }

    /// Adds a copy to My levels.
    pub(in crate::editor) fn duplicate(mut self, files: &dyn FileSystem) -> Result<(), FileError> {
        let file = library::new_file(files, self.draft.game().id);
        self.document.save_as(files, &file, &named_as_copy(self.draft.level()))
    }

    fn without_file(draft: Draft) -> Self {
        Self { draft, document: Document::default(), unsaved: None, is_replaceable: false }
    }
}

fn named_as_copy(level: &Level) -> Level {
    const SUFFIX: &str = " copy";
    let name: String = level.name.chars().take(limits::NAME_CHARACTERS - SUFFIX.len()).collect();
    Level { name: name + SUFFIX, ..level.clone() }
}
