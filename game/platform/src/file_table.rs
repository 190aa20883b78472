//! A file system made of a table from paths to contents, with no links and no locks.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use crate::api::{FileLock, FileSystem, Metadata};

pub(crate) const FOLDER: Metadata =
    Metadata { is_file: false, size: 0, is_read_only: false, modified: Duration::ZERO };

/// Holds whatever it is given. Being a [`FileSystem`] adds the checks.
pub trait FileTable {
    /// What is at a path, if anything.
    fn find(&self, path: &Path) -> Option<Metadata>;

    /// At most so many of the first bytes of a file that is there.
    fn contents(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    /// Puts a file there, or with no bytes a folder.
    fn insert(&self, path: &Path, bytes: Option<&[u8]>);

    /// Moves a file that is there, and keeps its time.
    fn move_file(&self, from: &Path, to: &Path);

    /// Takes away what is at a path.
    fn delete(&self, path: &Path);

    /// Every path within a folder, at any depth.
    fn paths_within(&self, folder: &Path) -> Vec<PathBuf>;

    /// A number that it gives only once.
    fn unique_number(&self) -> u64;

    /// Whether nothing can be written.
    fn is_full(&self) -> bool {
        false
    }
}

fn check_folder(files: &impl FileTable, folder: &Path) -> io::Result<()> {
    let is_folder = folder.parent().is_none() || !files.metadata(folder)?.is_file;
    if is_folder { Ok(()) } else { Err(ErrorKind::NotADirectory.into()) }
}

fn check_file(files: &impl FileTable, path: &Path) -> io::Result<()> {
    if files.metadata(path)?.is_file { Ok(()) } else { Err(ErrorKind::IsADirectory.into()) }
}

fn check_place(files: &impl FileTable, path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), |folder| check_folder(files, folder))?;
    if files.exists(path) { check_file(files, path) } else { Ok(()) }
}

impl<T: FileTable> FileSystem for T {
    fn home(&self) -> &Path {
        Path::new("/home")
    }

    fn temporary_folder(&self) -> PathBuf {
        "/".into()
    }

    fn unique_name(&self) -> String {
        format!("{:016x}", self.unique_number())
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        check_file(self, path)?;
        self.contents(path, most_bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check_writable(path).map(|()| self.insert(path, Some(bytes)))
    }

    fn check_writable(&self, path: &Path) -> io::Result<()> {
        if self.is_full() { Err(ErrorKind::StorageFull.into()) } else { check_place(self, path) }
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        Ok(self.find(path).ok_or(ErrorKind::NotFound)?)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        check_folder(self, folder)?;
        Ok(self.paths_within(folder).into_iter().filter(|path| path.parent() == Some(folder)).collect())
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        if let Some(parent) = folder.parent().filter(|_| !self.exists(folder)) {
            self.create_folder(parent)?;
            self.insert(folder, None);
        }
        check_folder(self, folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        check_file(self, from).and(check_place(self, to)).map(|()| self.move_file(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        check_file(self, path).map(|()| self.delete(path))
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        check_folder(self, folder)?;
        self.paths_within(folder).iter().for_each(|path| self.delete(path));
        self.delete(folder);
        Ok(())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn lock(&self, _: &Path) -> io::Result<FileLock> {
        Ok(Box::new(()))
    }
}
