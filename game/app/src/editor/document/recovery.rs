//! Unsaved work on disk. A rescue file is an ordinary level, whose first line is a comment on where it belongs.
//!
//! Each is written once, under a new name, and never changed. So no window can overwrite another's, and one that
//! removes a file that it has read and kept removes nothing newer. That takes no lock, and no knowledge of which
//! windows are open.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use fairground_platform::desktop::Disk;
use fairground_rules::{Level, level::Comments, text};
use fairground_storage::{Store, files, files::FileError, fingerprint};
use serde::{Deserialize, Serialize};

use super::{Document, library};

const PREFIX: &str = "// Unsaved work: ";
/// No path is so long that the first line needs more.
const MOST_HEADER_BYTES: u64 = 64 << 10;

/// One rescue file, and what its first line says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::editor) struct RecoveryFile {
    #[serde(default)]
    format: text::Format<1>,
    #[serde(skip)]
    path: PathBuf,
    pub game: String,
    /// The level's own file, or nothing if none has been chosen.
    file: String,
    /// The fingerprint that this had when the work began.
    pub on_disk: Option<String>,
}

/// Work that some window has not saved.
pub struct RecoveredLevel {
    pub(in crate::editor) rescue: RecoveryFile,
    /// The level as that window left it.
    pub level: Level,
    pub(super) comments: Comments,
}

fn folder(store: &Store) -> PathBuf {
    store.folder("unsaved")
}

impl RecoveryFile {
    /// Writes a new one.
    pub fn write(store: &Store, document: &Document, level: &Level) -> Result<Self, FileError> {
        let rescue = Self {
            format: text::Format,
            path: folder(store).join(library::new_name()),
            game: level.game.clone(),
            file: document.file.to_string_lossy().into_owned(),
            on_disk: document.on_disk.clone(),
        };
        let header = text::one_line(&rescue).map_err(|error| FileError::new(&rescue.path, error))?;
        // The file's own name would mean nothing to a player, and would make each failure look like a new one.
        super::write(&rescue.path, &format!("{PREFIX}{header}\n{}", document.comments.write(level)))
            .map_err(|error| FileError::new(&folder(store), error.cause))?;
        Ok(rescue)
    }

    /// The latest first.
    pub fn all(store: &Store) -> Vec<Self> {
        let read = |path: PathBuf| {
            let mut line = String::new();
            BufReader::new(File::open(&path).ok()?.take(MOST_HEADER_BYTES)).read_line(&mut line).ok()?;
            Some(Self { path, ..text::parse(line.strip_prefix(PREFIX)?).ok()? })
        };
        library::latest_first([folder(store)]).into_iter().filter_map(read).collect()
    }

    pub fn file(&self) -> Option<PathBuf> {
        (!self.file.is_empty()).then(|| PathBuf::from(&self.file))
    }

    pub fn is_of(&self, file: &Path) -> bool {
        self.file == file.to_string_lossy()
    }

    /// Whether there is no file whose opening would bring this work back.
    pub fn is_orphan(&self) -> bool {
        !Path::new(&self.file).is_file()
    }

    /// Whether it is a later state of the level than the one in its file, where another window may have saved since.
    pub fn is_ahead_of(&self, document: &Document) -> bool {
        self.on_disk == document.on_disk || library::modified(&self.path) > library::modified(&document.file)
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// There is nothing if its window has just replaced it.
    pub fn read(&self) -> Option<Result<RecoveredLevel, FileError>> {
        let recovered = files::read_text(&Disk::default(), &self.path).and_then(|text| {
            let level = Level::parse(&text).map_err(|error| FileError::new(&self.path, error))?;
            let comments = Comments::of(text.split_once('\n').unwrap_or_default().1, &level);
            Ok(RecoveredLevel { rescue: self.clone(), level, comments })
        });
        (recovered.is_ok() || self.exists()).then_some(recovered)
    }

    pub fn discard(&self) {
        // One that stays is offered again, which does no harm.
        fs::remove_file(&self.path).ok();
    }
}

impl RecoveredLevel {
    /// Moves it to the deleted levels, since it may be the work of a window that is still open.
    pub fn throw_away(&self, store: &Store) -> Result<(), FileError> {
        self.move_to(&library::new_deleted_file(store, &self.level.game))
    }

    /// Makes it one of My levels.
    pub(in crate::editor) fn adopt(&self, store: &Store) -> Result<(), FileError> {
        // A window that is still open writes its work again, which must not become yet another level each time.
        let folder = library::real_folder(store).join(&self.level.game);
        let own = self.rescue.file().filter(|file| file.parent() == Some(&folder) && !file.exists());
        let by_text = || folder.join(format!("{}.ron", fingerprint(&self.text())));
        let file = own.unwrap_or_else(by_text);
        if !file.exists() {
            self.move_to(&file)
        } else if files::read_text(&Disk::default(), &file).is_ok_and(|text| text == self.text()) {
            self.rescue.discard();
            Ok(())
        } else {
            self.move_to(&folder.join(library::new_name()))
        }
    }

    fn text(&self) -> String {
        self.comments.write(&self.level)
    }

    fn move_to(&self, file: &Path) -> Result<(), FileError> {
        super::write(file, &self.text()).map(|()| self.rescue.discard())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_left_unsaved_under_a_release_is_found_and_read() {
        let home = crate::progress::tests::released_home();
        let rescues = RecoveryFile::all(&Store::new(home.path().to_owned()));
        let RecoveredLevel { rescue, level, comments } = rescues[0].read().unwrap().unwrap();
        assert_eq!((rescue.on_disk.as_deref(), level.grid.len()), (Some("4855b2df3aee9316"), 15));
        assert!(comments.is_empty());
    }
}
