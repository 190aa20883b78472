//! Checks the file that a command's result is to be written to.

use std::path::Path;

use fairground_app::progress::is_replay;
use fairground_platform::{FileSystem, desktop::Disk};
use fairground_storage::files::{self, FileError};

/// For a level or a pack, which replaces nothing unless it may.
pub(super) fn check_unused(file: &Path, may_replace: bool) -> Result<(), FileError> {
    if !may_replace && Disk::default().is_taken(file) {
        return Err(FileError::new(
            file,
            "it exists already; name another file, or add `--force` to replace it",
        ));
    }
    Ok(())
}

/// Finds out now, and not after the run that would be lost, whether a replay of `level` can be kept in `file`.
pub(super) fn check(
    disk: &dyn FileSystem,
    file: &Path,
    level: &Path,
    may_replace: bool,
) -> Result<(), FileError> {
    files::check_writable(disk, file)?;
    let Ok(existing) = disk.metadata(file) else { return Ok(()) };
    if disk.real_path(file) == disk.real_path(level) {
        return Err(FileError::new(file, "the replay would replace the level; name another file"));
    }
    if existing.size > 0 && !may_replace && !is_replay(disk, file) {
        return Err(FileError::new(
            file,
            "it is not a replay; name another file, or add `--force` to replace it",
        ));
    }
    Ok(())
}
