//! Reads and writes whole files, with errors that name them.

use std::{
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use fairground_import::source;
use fairground_rules::Replay;

/// What went wrong with a file.
#[derive(Debug, thiserror::Error)]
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
}

/// A file's text: UTF-8, or UTF-16 with a byte-order mark as Notepad writes it.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let text = source::read(path).and_then(|bytes| Ok(source::decode(&bytes)?.into_owned()));
    text.map_err(|refusal| FileError::new(path, refusal))
}

/// Reads a replay.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    Replay::parse(&read_text(path)?).map_err(|error| FileError::new(path, error))
}

/// Writes aside, flushes and renames, so that a crash leaves the old file or the new one. It refuses
/// what [`read_text`] would not take back.
pub fn write_text(path: &Path, text: &str) -> Result<(), FileError> {
    source::check_size(text.len()).map_err(|refusal| FileError::new(path, refusal))?;
    let write = || -> io::Result<()> {
        let mut file = open_aside(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| unwritable(path, &error))
}

/// Finds out, without changing anything, whether [`write_text`] could write there.
pub fn check_writable(path: &Path) -> Result<(), FileError> {
    open_aside(path).and_then(AtomicWriteFile::discard).map_err(|error| unwritable(path, &error))
}

fn open_aside(path: &Path) -> io::Result<AtomicWriteFile> {
    // A rename would put a plain file in the place of a device, or of a link to the real file.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if target.exists() && !target.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    AtomicWriteFile::open(target)
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::new(path, format!("cannot be written: {error}"))
}
