//! Keeps a file that would otherwise be destroyed, under a numbered name beside it.

use std::path::{Path, PathBuf};

use fairground_platform::FileSystem;

use crate::{files, files::FileError};

/// Moves a damaged file to a name that nothing has, and gives the sentences that say so.
pub fn set_aside(files: &dyn FileSystem, path: &Path, damage: &FileError) -> String {
    let moved = Some(unused_name(files, path, "unreadable")).filter(|to| files.rename(path, to).is_ok());
    let kept = moved.as_deref().unwrap_or(path).file_name().unwrap_or_default();
    format!("{}. It is kept as {}.", damage.first_line(), kept.display())
}

/// Copies a file that is about to be replaced or removed, and that nothing could make again.
pub fn keep_copy(files: &dyn FileSystem, path: &Path) -> Result<(), FileError> {
    let copy = unused_name(files, path, "kept");
    files.copy(path, &copy).map_err(|error| files::unwritable(&copy, &error))
}

/// Keeps another version of a file beside it, unless the file or one of its copies is the same. Says whether it did.
pub fn keep_version(files: &dyn FileSystem, path: &Path, text: &str) -> Result<bool, FileError> {
    let siblings = path.parent().and_then(|folder| files.list(folder).ok()).unwrap_or_default();
    let mut versions = siblings.iter().filter(|sibling| sibling.file_prefix() == path.file_prefix());
    if versions.any(|version| files::read_text(files, version).is_ok_and(|kept| kept == text)) {
        return Ok(false);
    }
    files::write_text(files, &unused_name(files, path, "kept"), text).map(|()| true)
}

fn unused_name(files: &dyn FileSystem, path: &Path, label: &str) -> PathBuf {
    let mut names = (1..).map(|number: u32| path.with_added_extension(format!("{label}-{number}")));
    names.find(|name| !files.exists(name)).unwrap_or_default()
}
