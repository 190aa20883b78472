//! Where a level comes from and where it goes, so that no work is ever lost.

mod clerk;
mod rescue;
pub(super) mod shelf;

use std::{
    fs,
    path::{Path, PathBuf},
};

use fairground_rules::{
    Level,
    edit::{Draft, Edit},
    games,
    level::{Declaration, Problems},
    limits,
};
use serde::{Deserialize, Serialize};

pub(super) use clerk::{Clerk, Findings};
pub(super) use rescue::{Rescue, Rescued};

use super::{Camera, Editor};
use crate::{
    BuiltIn, Context,
    screens::Screen,
    storage::{
        Store,
        files::{self, FileError},
        fingerprint, levels,
    },
};

/// A level to edit.
pub struct Work {
    pub(super) draft: Draft,
    /// With none, it will get one among the player's own levels.
    file: Option<PathBuf>,
    /// The fingerprint of the file's text, if it has been written.
    on_disk: Option<String>,
}

impl Work {
    /// A new level of a game.
    pub fn fresh(game: &'static Declaration) -> Self {
        Self { draft: Draft::starter(game, "My level".to_owned()), file: None, on_disk: None }
    }

    /// A new level that begins as another does.
    pub fn copy_of(level: &Level) -> Result<Self, Problems> {
        Ok(Self { draft: Draft::new(copied(level))?, file: None, on_disk: None })
    }

    /// A new level for a game's id, a copy for a built-in level's, and otherwise the file of that name.
    pub fn named(name: &Path) -> Result<Self, FileError> {
        match name.to_str().map(|id| (games::find(id), BuiltIn::find(id))) {
            Some((Some(game), _)) => Ok(Self::fresh(game)),
            Some((_, Some(level))) => {
                Self::copy_of(&level.load()).map_err(|error| FileError::new(name, error))
            }
            _ => Self::read(name),
        }
    }

    pub(super) fn read(file: &Path) -> Result<Self, FileError> {
        let text = files::read_text(file).map_err(|error| levels::with_suggestion(file, error))?;
        let level = Level::parse(&text).map_err(|error| FileError::new(file, error))?;
        Ok(Self {
            draft: Draft::new(level).map_err(|problems| FileError::new(file, problems))?,
            // Unsaved work is found again by this path, however the file is named next time.
            file: Some(file.canonicalize().unwrap_or_else(|_| file.to_owned())),
            on_disk: Some(fingerprint(&text)),
        })
    }

    /// Gives a level that was read from a file another name, in that file.
    pub(super) fn rename(mut self, name: String) -> Result<(), FileError> {
        let Some(file) = self.file.filter(|_| name != self.draft.level().name) else { return Ok(()) };
        self.draft.apply(Edit::Name(name));
        write(&file, &self.draft.level().to_string())
    }

    pub(super) fn settle(self, store: &Store) -> (Draft, Document) {
        let file = self.file.unwrap_or_else(|| shelf::new_file(store, self.draft.game().id));
        let document = Document {
            file,
            on_disk: self.on_disk,
            saved: self.draft.version(),
            rescues: rescue::folder(store),
        };
        (self.draft, document)
    }
}

/// The same level, with a name that says that it is a copy.
pub(super) fn copied(level: &Level) -> Level {
    const SUFFIX: &str = " copy";
    let name: String = level.name.chars().take(limits::NAME_CHARACTERS - SUFFIX.len()).collect();
    Level { name: name + SUFFIX, ..level.clone() }
}

/// The file that a draft is saved to.
pub(super) struct Document {
    pub file: PathBuf,
    /// The fingerprint of the text that the file had when it was last read or written here.
    on_disk: Option<String>,
    /// The version of the draft that needs no saving.
    saved: Option<u64>,
    rescues: PathBuf,
}

impl Document {
    pub fn is_behind(&self, draft: &Draft) -> bool {
        self.saved.is_none() || self.saved != draft.version()
    }

    /// Whether saving would destroy something that was never seen here.
    pub fn has_changed_elsewhere(&self) -> bool {
        self.file.is_file()
            && files::read_text(&self.file).ok().is_none_or(|text| Some(fingerprint(&text)) != self.on_disk)
    }

    pub fn save(&mut self, draft: &Draft) -> Result<(), FileError> {
        self.save_as(self.file.clone(), draft)
    }

    /// From then on, this is its file.
    pub fn save_as(&mut self, file: PathBuf, draft: &Draft) -> Result<(), FileError> {
        let text = draft.level().to_string();
        write(&file, &text)?;
        (self.file, self.on_disk, self.saved) = (file, Some(fingerprint(&text)), draft.version());
        Ok(())
    }

    /// Lets the unsaved changes go.
    pub fn abandon(&mut self, draft: &Draft) {
        self.saved = draft.version();
    }

    /// Where unsaved changes are kept meanwhile.
    pub fn rescue(&self, game: &Declaration) -> Rescue {
        Rescue::new(&self.rescues, &self.file, game.id, self.on_disk.clone())
    }

    /// Unsaved work on this file. For a level that has no file yet, the latest of its game that never had one.
    pub fn find_rescued(&self, level: &Level, context: &mut Context) -> Option<Rescued> {
        let rescue = Rescue::all(&self.rescues).into_iter().find(|rescue| {
            rescue.game == level.game
                && if self.on_disk.is_some() { rescue.is_of(&self.file) } else { rescue.is_orphan() }
        })?;
        let rescued = rescue.read().map_err(|error| context.notices.add(error.to_string())).ok()?;
        if rescued.level == *level {
            rescued.rescue.discard();
            return None;
        }
        Some(rescued)
    }

    /// Takes up rescued work as one step, which can be undone.
    pub fn recover(&mut self, Rescued { rescue, level }: &Rescued, draft: &mut Draft) {
        draft.become_like(level);
        if rescue.is_orphan() {
            self.file = rescue.file();
        }
        // If the file has changed since that work began, saving must ask.
        self.on_disk = rescue.on_disk.clone();
    }
}

/// Writes atomically, and makes the folder if need be.
pub(super) fn write(file: &Path, text: &str) -> Result<(), FileError> {
    // A rename would go round the file's own protection.
    if fs::metadata(file).is_ok_and(|file| file.permissions().readonly()) {
        return Err(FileError::new(file, "cannot be written: it is read-only"));
    }
    // If the folder cannot be made, the write says so.
    file.parent().map(fs::create_dir_all);
    files::write_text(file, text)
}

/// The editor as data, to be carried across a hot reload. The history stays behind.
#[derive(Serialize, Deserialize)]
pub(crate) struct Carried {
    level: String,
    file: PathBuf,
    on_disk: Option<String>,
    is_unsaved: bool,
    camera: Camera,
}

impl From<&Editor> for Carried {
    fn from(editor: &Editor) -> Self {
        Self {
            level: editor.draft.level().to_string(),
            file: editor.document.file.clone(),
            on_disk: editor.document.on_disk.clone(),
            is_unsaved: editor.is_unsaved(),
            camera: editor.camera,
        }
    }
}

impl Carried {
    /// The screen and a line on it, unless the new code cannot read the level.
    pub fn open(self, context: &mut Context) -> Option<(Box<dyn Screen>, String)> {
        let draft = Draft::new(Level::parse(&self.level).ok()?).ok()?;
        let summary = format!("the editor on {}", self.file.display());
        let mut editor = Editor::new(Work { draft, file: Some(self.file), on_disk: self.on_disk }, context);
        editor.camera = self.camera;
        editor.document.saved = editor.document.saved.filter(|_| !self.is_unsaved);
        Some((Box::new(editor), summary))
    }
}
