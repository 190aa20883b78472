//! Files that are kept in a map.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    api::Metadata,
    file_table::{FOLDER, FileTable},
};

/// A disk that starts empty.
#[derive(Default)]
pub struct MemoryFiles {
    /// While this is set, nothing can be written.
    pub is_full: Cell<bool>,
    entries: RefCell<BTreeMap<PathBuf, (Metadata, Vec<u8>)>>,
    /// Rises with each write and each name, and stands in for both the time and chance.
    counter: Cell<u64>,
}

impl FileTable for MemoryFiles {
    fn find(&self, path: &Path) -> Option<Metadata> {
        self.entries.borrow().get(path).map(|&(metadata, _)| metadata)
    }

    fn contents(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let (metadata, bytes) = &self.entries.borrow()[path];
        Ok(bytes[..most_bytes.min(metadata.size) as usize].to_vec())
    }

    fn insert(&self, path: &Path, bytes: Option<&[u8]>) {
        let metadata = bytes.map_or(FOLDER, |bytes| {
            let modified = Duration::from_secs(self.unique_number());
            Metadata { is_file: true, size: bytes.len() as u64, modified, ..FOLDER }
        });
        self.entries.borrow_mut().insert(path.to_owned(), (metadata, bytes.unwrap_or_default().to_vec()));
    }

    fn move_file(&self, from: &Path, to: &Path) {
        let mut entries = self.entries.borrow_mut();
        let file = entries.remove(from);
        entries.extend(file.map(|file| (to.to_owned(), file)));
    }

    fn delete(&self, path: &Path) {
        self.entries.borrow_mut().remove(path);
    }

    fn paths_within(&self, folder: &Path) -> Vec<PathBuf> {
        self.entries
            .borrow()
            .keys()
            .filter(|path| path.starts_with(folder) && *path != folder)
            .cloned()
            .collect()
    }

    fn unique_number(&self) -> u64 {
        self.counter.update(|count| count + 1);
        self.counter.get()
    }

    fn is_full(&self) -> bool {
        self.is_full.get()
    }
}
