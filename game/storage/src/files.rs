//! Reads and writes whole files, with errors that name them.

use std::{borrow::Cow, io, path::Path};

use fairground_import::{archive, source};
use fairground_platform::FileSystem;
use fairground_rules::{Replay, registry};
use serde::{Deserialize, Serialize};

/// What went wrong with a file.
#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
#[error("{}: {cause}", fairground_rules::text::escape_name(.file))]
pub struct FileError {
    /// The file as the user named it.
    pub file: String,
    /// The place in it, if any, and the cause.
    pub cause: String,
}

impl FileError {
    /// For the file at `path`.
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self { file: path.display().to_string(), cause: cause.to_string() }
    }

    /// Without the excerpt that may follow, which in a save would mean nothing to a player.
    pub(crate) fn first_line(&self) -> String {
        self.to_string().lines().next().unwrap_or_default().to_owned()
    }
}

/// The platform's files, as the importer reads them.
pub struct ImportFiles<'a>(pub &'a dyn FileSystem);

impl source::Files for ImportFiles<'_> {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        self.0.read(path, most_bytes)
    }

    fn ordinary_size(&self, path: &Path) -> io::Result<Option<u64>> {
        self.0.metadata(path).map(|metadata| metadata.is_file.then_some(metadata.size))
    }
}

/// A file's text: UTF-8, or UTF-16 with a byte-order mark as Notepad writes it.
pub fn read_text(files: &dyn FileSystem, path: &Path) -> Result<String, FileError> {
    let bytes = read_bytes(files, path)?;
    source::decode(&bytes).map(Cow::into_owned).map_err(|refusal| FileError::new(path, refusal))
}

/// A file's bytes. It stops just past the limit, so even an endless file is refused at once.
pub fn read_bytes(files: &dyn FileSystem, path: &Path) -> Result<Vec<u8>, FileError> {
    source::read(&ImportFiles(files), path).map_err(|error| FileError::new(path, error))
}

/// The bytes of a pack or another zip archive, which has a limit of its own.
pub fn read_archive(files: &dyn FileSystem, path: &Path) -> Result<Vec<u8>, FileError> {
    let unreadable = |error: io::Error| FileError::new(path, format!("cannot be read: {error}"));
    let check = |size: u64| archive::check_limits(size, 0).map_err(|cause| FileError::new(path, cause));
    check(files.metadata(path).map_err(unreadable)?.size)?;
    let bytes = files.read(path, archive::MOST_BYTES + 1).map_err(unreadable)?;
    check(bytes.len() as u64).map(|()| bytes)
}

/// Reads a replay.
pub fn read_replay(files: &dyn FileSystem, path: &Path) -> Result<Replay, FileError> {
    registry::parse_replay(&read_text(files, path)?).map_err(|error| FileError::new(path, error))
}

/// A crash leaves the old file or the new one. It refuses what [`read_text`] would not take back.
pub fn write_text(files: &dyn FileSystem, path: &Path, text: &str) -> Result<(), FileError> {
    source::check_size(text.len()).map_err(|refusal| FileError::new(path, refusal))?;
    files.write(path, text.as_bytes()).map_err(|error| unwritable(path, &error))
}

/// Finds out, without changing anything, whether [`write_text`] could write there.
pub fn check_writable(files: &dyn FileSystem, path: &Path) -> Result<(), FileError> {
    files.check_writable(path).map_err(|error| unwritable(path, &error))
}

/// The error for a file that cannot be written.
pub fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::new(path, format!("cannot be written: {error}"))
}

/// A message with each path under `home` cut down to its last name. Nothing if it has none.
pub fn without_folders(message: &str, home: &Path) -> Option<String> {
    let prefix = format!("{}/", home.display());
    let (start, paths) = message.split_once(&prefix)?;
    let names = paths.split(&prefix).map(|rest| {
        let path = rest.split(char::is_whitespace).next().unwrap_or_default();
        &rest[path.rfind('/').map_or(0, |slash| slash + 1)..]
    });
    Some([start].into_iter().chain(names).collect())
}
