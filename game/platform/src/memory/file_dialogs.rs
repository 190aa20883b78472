//! A file chooser that picks what a test has told it to, and downloads that stay in memory.

use std::{cell::RefCell, path::PathBuf};

use crate::api::{Bytes, FileDialogs, Pending};

/// It answers at once.
#[derive(Default)]
pub struct MemoryDialogs {
    /// What the next pick gives. With none, the player cancels.
    pub to_pick: RefCell<Vec<PathBuf>>,
    /// The name and the contents of each download, oldest first.
    pub downloads: RefCell<Vec<(String, Bytes)>>,
}

impl FileDialogs for MemoryDialogs {
    fn pick(&self) -> Pending<Vec<PathBuf>> {
        Pending::ready(Ok(self.to_pick.take()))
    }

    fn download(&self, name: &str, bytes: Bytes) -> Pending<Option<PathBuf>> {
        self.downloads.borrow_mut().push((name.to_owned(), bytes));
        Pending::ready(Ok(None))
    }
}
