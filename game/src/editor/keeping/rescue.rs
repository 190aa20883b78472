//! Unsaved work on disk. A rescue file is an ordinary level, whose first line is a comment on where it belongs.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use fairground_rules::{Level, text};
use serde::{Deserialize, Serialize};

use super::shelf;
use crate::storage::{
    Store,
    files::{self, FileError},
    fingerprint,
};

const PREFIX: &str = "// Unsaved work: ";
/// No path is so long that the first line needs more.
const MOST_HEADER_BYTES: u64 = 64 << 10;

/// One rescue file, and what its first line says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::editor) struct Rescue {
    #[serde(default)]
    format: text::Format<1>,
    #[serde(skip)]
    path: PathBuf,
    pub game: String,
    /// The level's own file.
    file: String,
    /// The fingerprint that this had when the work began.
    pub on_disk: Option<String>,
}

/// A rescue file with its level.
pub(in crate::editor) struct Rescued {
    pub rescue: Rescue,
    pub level: Level,
}

pub(super) fn folder(store: &Store) -> PathBuf {
    store.folder("unsaved")
}

impl Rescue {
    pub fn new(folder: &Path, file: &Path, game: &str, on_disk: Option<String>) -> Self {
        let file = file.to_string_lossy().into_owned();
        Self {
            format: text::Format,
            path: folder.join(format!("{}.ron", fingerprint(&file))),
            game: game.to_owned(),
            file,
            on_disk,
        }
    }

    /// The latest first.
    pub fn all(folder: &Path) -> Vec<Self> {
        let read = |path: PathBuf| {
            let mut line = String::new();
            BufReader::new(File::open(&path).ok()?.take(MOST_HEADER_BYTES)).read_line(&mut line).ok()?;
            Some(Self { path, ..text::parse(line.strip_prefix(PREFIX)?).ok()? })
        };
        shelf::latest_first([folder.to_owned()]).into_iter().filter_map(read).collect()
    }

    pub fn file(&self) -> PathBuf {
        PathBuf::from(&self.file)
    }

    pub fn is_of(&self, file: &Path) -> bool {
        self.file == file.to_string_lossy()
    }

    /// Whether there is no file whose opening would bring this work back.
    pub fn is_orphan(&self) -> bool {
        !self.file().exists()
    }

    pub fn read(self) -> Result<Rescued, FileError> {
        let level = Level::parse(&files::read_text(&self.path)?)
            .map_err(|error| FileError::new(&self.path, error))?;
        Ok(Rescued { rescue: self, level })
    }

    pub fn write(&self, level: &Level) -> Result<(), FileError> {
        let header = text::one_line(self).map_err(|error| FileError::new(&self.path, error))?;
        super::write(&self.path, &format!("{PREFIX}{header}\n{level}"))
    }

    pub fn discard(&self) {
        // One that stays is offered again, which does no harm.
        fs::remove_file(&self.path).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_left_unsaved_under_a_release_is_found_and_read() {
        let home = crate::storage::tests::released_home();
        let Rescued { rescue, level } = Rescue::all(&home.path().join("unsaved")).remove(0).read().unwrap();
        assert_eq!((rescue.on_disk.as_deref(), level.grid.len()), (Some("4855b2df3aee9316"), 15));
    }
}
