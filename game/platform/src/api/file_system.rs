//! Files, as a job or a storage task sees them.

use std::{
    any::Any,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

/// Other programs wait for the same lock until this is dropped.
pub type FileLock = Box<dyn Any>;

/// What is known of a file or a folder, with links followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    /// Whether it is an ordinary file, and not a folder, a pipe or a device.
    pub is_file: bool,
    /// Bytes.
    pub size: u64,
    /// Whether its owner has protected it.
    pub is_read_only: bool,
    /// When it was last written, since 1970.
    pub modified: Duration,
}

/// Every method may block.
pub trait FileSystem {
    /// The folder of the player's files. It may not exist yet.
    fn home(&self) -> &Path;

    /// A folder that can be written to when no other can, and that the system may empty.
    fn temporary_folder(&self) -> PathBuf;

    /// Sixteen hexadecimal digits that no other file's name has, in this program or another.
    fn unique_name(&self) -> String;

    /// At most so many of a file's first bytes.
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    /// Makes or replaces a file, so that a crash leaves the old one or the new one. Its folder must exist.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Finds out, without changing anything, whether [`Self::write`] could write there.
    fn check_writable(&self, path: &Path) -> io::Result<()>;

    /// An error if there is nothing there.
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// What a folder holds, in no order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Makes a folder and those above it, unless they exist.
    fn create_folder(&self, folder: &Path) -> io::Result<()>;

    /// Moves a file, in place of any that is there.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes a folder and all that it holds.
    fn remove_folder(&self, folder: &Path) -> io::Result<()>;

    /// The one path of an existing file or folder, with no links in it. Any other path is given back as it is.
    fn real_path(&self, path: &Path) -> PathBuf;

    /// Waits a few seconds at most for the lock of this name. Where there are no locks, it succeeds at once.
    fn lock(&self, path: &Path) -> io::Result<FileLock>;

    /// Whether anything is there.
    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    /// Whether an ordinary file is there.
    fn is_file(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|metadata| metadata.is_file)
    }

    /// Copies an ordinary file, in place of any that is there.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from, self.metadata(from)?.size)?)
    }
}
