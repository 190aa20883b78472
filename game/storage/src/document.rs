//! The file that a level is saved to, as either editor knows it.

use std::path::{Path, PathBuf};

use fairground_platform::FileSystem;
use fairground_rules::{Level, level::Comments};
use serde::{Deserialize, Serialize};

use crate::{
    files::{FileError, read_text, write_text},
    fingerprint, library, pictures,
};

/// A level's file, with what is needed to save to it without losing anyone's work. The default has no file yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// It may not have been written yet. It has no links, so that unsaved work is found however the file is named.
    pub file: PathBuf,
    /// The fingerprint of the text that the file had when it was last read or written here.
    pub(crate) on_disk: Option<String>,
    pub(crate) comments: Comments,
}

impl Document {
    /// Reads a level, finished or not.
    pub fn read(files: &dyn FileSystem, file: &Path) -> Result<(Level, Self), FileError> {
        let text = read_text(files, file)?;
        let level = Level::parse(&text).map_err(|error| FileError::new(file, error))?;
        pictures::gather(files, &level, file);
        let comments = Comments::of(&text, &level);
        Ok((level, Self { file: files.real_path(file), on_disk: Some(fingerprint(&text)), comments }))
    }

    /// Whether a path has been chosen for it.
    pub fn has_path(&self) -> bool {
        !self.file.as_os_str().is_empty()
    }

    /// A level as it would be saved, with the comments.
    pub fn text(&self, level: &Level) -> String {
        self.comments.write(level)
    }

    /// Whether the file holds something that was never seen here.
    pub fn has_changed_elsewhere(&self, files: &dyn FileSystem) -> bool {
        files.is_file(&self.file)
            && read_text(files, &self.file).ok().is_none_or(|text| Some(fingerprint(&text)) != self.on_disk)
    }

    /// Writes a level, with the comments, to a file that is its own from then on. Whatever that replaces and was never
    /// seen here is first copied to the deleted levels.
    pub fn save_as(&mut self, files: &dyn FileSystem, file: &Path, level: &Level) -> Result<(), FileError> {
        if files.is_file(file) && (files.real_path(file) != self.file || self.has_changed_elsewhere(files)) {
            library::copy_to_deleted(files, &level.game, file)?;
        }
        let text = self.comments.write(level);
        library::write(files, file, &text)?;
        (self.file, self.on_disk) = (files.real_path(file), Some(fingerprint(&text)));
        pictures::write_beside(files, level, file)
    }

    /// The last resort when a window must close and the player's folder takes nothing: writes a copy beside the file,
    /// or else among the system's temporary files, and gives its path.
    pub(crate) fn save_anywhere(&self, files: &dyn FileSystem, level: &Level) -> Result<PathBuf, FileError> {
        let (text, stem) = (self.comments.write(level), self.file.file_stem().unwrap_or_default());
        let name = format!("{}-unsaved-{}", stem.display(), library::new_name(files));
        let write = |copy: PathBuf| write_text(files, &copy, &text).map(|()| copy);
        write(self.file.with_file_name(&name)).or_else(|_| write(files.temporary_folder().join(&name)))
    }
}
