//! The file that a level is saved to, as either editor knows it.

use std::{
    env,
    path::{Path, PathBuf},
};

use fairground_platform::desktop::Disk;
use fairground_rules::{Level, level::Comments};
use fairground_storage::{Store, files, files::FileError, fingerprint};
use serde::{Deserialize, Serialize};

use super::{RecoveredLevel, RecoveryFile, library};

/// A level's file, with what is needed to save to it without losing anyone's work. The default has no file yet.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    /// It may not have been written yet.
    pub file: PathBuf,
    /// The fingerprint of the text that the file had when it was last read or written here.
    pub(super) on_disk: Option<String>,
    #[serde(skip)]
    pub(super) comments: Comments,
}

impl Document {
    /// Reads a level, finished or not.
    pub fn read(file: &Path) -> Result<(Level, Self), FileError> {
        let text = files::read_text(&Disk::default(), file)?;
        let level = Level::parse(&text).map_err(|error| FileError::new(file, error))?;
        let comments = Comments::of(&text, &level);
        Ok((level, Self { file: real_path(file), on_disk: Some(fingerprint(&text)), comments }))
    }

    /// Whether the file holds something that was never seen here.
    pub fn has_changed_elsewhere(&self) -> bool {
        self.file.is_file()
            && files::read_text(&Disk::default(), &self.file)
                .ok()
                .is_none_or(|text| Some(fingerprint(&text)) != self.on_disk)
    }

    /// Writes a level, with the comments, to a file that is its own from then on. Whatever that replaces and was never
    /// seen here is first copied to the deleted levels.
    pub fn save_as(&mut self, file: &Path, level: &Level, store: &Store) -> Result<(), FileError> {
        if file.is_file() && (real_path(file) != self.file || self.has_changed_elsewhere()) {
            library::copy_to_deleted(store, &level.game, file)?;
        }
        let text = self.comments.write(level);
        super::write(file, &text)?;
        (self.file, self.on_disk) = (real_path(file), Some(fingerprint(&text)));
        Ok(())
    }

    /// The last resort when a window must close and the player's folder takes nothing: writes a copy beside the file,
    /// or else among the system's temporary files, and gives its path.
    pub(in crate::editor) fn save_anywhere(&self, level: &Level) -> Result<PathBuf, FileError> {
        let (text, stem) = (self.comments.write(level), self.file.file_stem().unwrap_or_default());
        let name = format!("{}-unsaved-{}", stem.display(), library::new_name());
        let write = |copy: PathBuf| files::write_text(&Disk::default(), &copy, &text).map(|()| copy);
        write(self.file.with_file_name(&name)).or_else(|_| write(env::temp_dir().join(&name)))
    }

    /// Every window's unsaved work on this file, the latest first. For a level that has no file yet, the latest of
    /// its game that has none either.
    pub fn find_unsaved(&self, level: &Level, store: &Store) -> Vec<Result<RecoveredLevel, FileError>> {
        let of_game = RecoveryFile::all(store).into_iter().filter(|rescue| rescue.game == level.game);
        let rescues: Vec<RecoveryFile> = match self.on_disk {
            Some(_) => of_game.filter(|rescue| rescue.is_of(&self.file)).collect(),
            None => of_game.filter(RecoveryFile::is_orphan).take(1).collect(),
        };
        let mut found: Vec<Result<RecoveredLevel, FileError>> =
            rescues.iter().filter_map(RecoveryFile::read).collect();
        let is_saved =
            |found: &mut Result<RecoveredLevel, FileError>| found.as_ref().is_ok_and(|it| it.level == *level);
        found.extract_if(.., is_saved).flatten().for_each(|recovered| recovered.rescue.discard());
        found
    }

    /// Goes on from where rescued work left off.
    pub fn recover(&mut self, recovered: &RecoveredLevel) {
        if let Some(file) = recovered.rescue.file().filter(|_| recovered.rescue.is_orphan()) {
            self.file = file;
        }
        // A rescue file of release 0.2.1 lacks the comments.
        if !recovered.comments.is_empty() {
            self.comments = recovered.comments.clone();
        }
        // If the file has changed since that work began, saving must ask.
        self.on_disk = recovered.rescue.on_disk.clone();
    }
}

/// Unsaved work is found again by this path, however the file is named next time.
fn real_path(file: &Path) -> PathBuf {
    file.canonicalize().unwrap_or_else(|_| file.to_owned())
}
