//! Files that are kept in a map.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use crate::api::{FileLock, FileSystem, Metadata};

/// A disk that starts empty. It has no links and no locks.
#[derive(Default)]
pub struct MemoryFiles {
    /// While this is set, nothing can be written.
    pub is_full: Cell<bool>,
    entries: RefCell<BTreeMap<PathBuf, Entry>>,
    /// Rises with each write and each name, and stands in for both the time and chance.
    counter: Cell<u64>,
}

enum Entry {
    Folder,
    File { bytes: Vec<u8>, modified: Duration },
}

impl MemoryFiles {
    fn count(&self) -> u64 {
        self.counter.update(|count| count + 1);
        self.counter.get()
    }

    fn check_folder(&self, folder: &Path) -> io::Result<()> {
        let is_folder = folder.parent().is_none() || !self.metadata(folder)?.is_file;
        if is_folder { Ok(()) } else { Err(ErrorKind::NotADirectory.into()) }
    }

    fn check_file(&self, path: &Path) -> io::Result<()> {
        if self.metadata(path)?.is_file { Ok(()) } else { Err(ErrorKind::IsADirectory.into()) }
    }

    fn check_place(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), |folder| self.check_folder(folder))?;
        if self.exists(path) { self.check_file(path) } else { Ok(()) }
    }
}

impl FileSystem for MemoryFiles {
    fn home(&self) -> &Path {
        Path::new("/home")
    }

    fn temporary_folder(&self) -> PathBuf {
        "/".into()
    }

    fn unique_name(&self) -> String {
        format!("{:016x}", self.count())
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        match self.entries.borrow().get(path) {
            Some(Entry::File { bytes, .. }) => {
                Ok(bytes[..most_bytes.min(bytes.len() as u64) as usize].to_vec())
            }
            Some(Entry::Folder) => Err(ErrorKind::IsADirectory.into()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check_writable(path)?;
        let file = Entry::File { bytes: bytes.to_vec(), modified: Duration::from_secs(self.count()) };
        self.entries.borrow_mut().insert(path.to_owned(), file);
        Ok(())
    }

    fn check_writable(&self, path: &Path) -> io::Result<()> {
        if self.is_full.get() { Err(ErrorKind::StorageFull.into()) } else { self.check_place(path) }
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let folder = Metadata { is_file: false, size: 0, is_read_only: false, modified: Duration::ZERO };
        match self.entries.borrow().get(path).ok_or(ErrorKind::NotFound)? {
            Entry::Folder => Ok(folder),
            Entry::File { bytes, modified } => {
                Ok(Metadata { is_file: true, size: bytes.len() as u64, modified: *modified, ..folder })
            }
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.check_folder(folder)?;
        Ok(self.entries.borrow().keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        if let Some(parent) = folder.parent() {
            self.create_folder(parent)?;
            self.entries.borrow_mut().entry(folder.to_owned()).or_insert(Entry::Folder);
        }
        self.check_folder(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check_file(from).and(self.check_place(to))?;
        let mut entries = self.entries.borrow_mut();
        let file = entries.remove(from);
        entries.extend(file.map(|file| (to.to_owned(), file)));
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.check_file(path)?;
        self.entries.borrow_mut().remove(path);
        Ok(())
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.check_folder(folder)?;
        self.entries.borrow_mut().retain(|path, _| !path.starts_with(folder));
        Ok(())
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn lock(&self, _: &Path) -> io::Result<FileLock> {
        Ok(Box::new(()))
    }
}
