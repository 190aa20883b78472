//! The folder of the player's files.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    fs,
    fs::{File, TryLockError},
    hash::Hasher,
    path::{Path, PathBuf},
};

use fairground_platform::desktop::Disk;
use fnv::FnvHasher;

use crate::{files, files::FileError};

/// Where the player's files are.
pub struct Store {
    home: PathBuf,
    /// While this is set, [`Context::load`] finds nothing and [`Context::update`] saves nothing.
    pub is_sealed: bool,
    /// By its name, the text of each file that could not be written.
    pub unsaved: RefCell<BTreeMap<&'static str, String>>,
    /// The unfinished runs that this program has written or played again, and so can replay.
    pub replayable: RefCell<BTreeSet<PathBuf>>,
    /// Tests put a file system that has no locks here.
    pub try_lock: fn(&File) -> Result<(), TryLockError>,
    troubles: RefCell<Vec<Trouble>>,
}

/// Something that the player has yet to be told.
pub enum Trouble {
    Overcome(String),
    Failure(String),
}

impl Store {
    /// The files in `home`, which may not exist yet.
    pub fn new(home: PathBuf) -> Self {
        Self {
            home,
            is_sealed: false,
            unsaved: RefCell::default(),
            replayable: RefCell::default(),
            try_lock: File::try_lock,
            troubles: RefCell::default(),
        }
    }

    /// A place among the player's files. It may not exist yet.
    pub fn folder(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    /// A file that cannot be read is set aside, so that the next save does not destroy it.
    pub fn read<T>(&self, path: &Path, read: impl FnOnce(&Path) -> Result<T, FileError>) -> Option<T> {
        path.exists().then(|| read(path))?.inspect_err(|error| self.tell(set_aside(path, error))).ok()
    }

    pub fn take_troubles(&self) -> Vec<Trouble> {
        self.troubles.take()
    }

    pub fn tell(&self, message: String) {
        self.troubles.borrow_mut().push(Trouble::Overcome(message));
    }

    pub fn fail(&self, error: &FileError) {
        self.troubles.borrow_mut().push(Trouble::Failure(first_line(error)));
    }
}

/// Moves a damaged file to a name that nothing has, and gives the sentences that say so.
pub fn set_aside(path: &Path, damage: &FileError) -> String {
    let aside = Some(unused_name(path, "unreadable")).filter(|aside| fs::rename(path, aside).is_ok());
    let kept = aside.as_deref().unwrap_or(path).file_name().unwrap_or_default();
    format!("{}. It is kept as {}.", first_line(damage), kept.display())
}

/// Copies a file that is about to be replaced or removed, and that nothing could make again.
pub fn keep_copy(path: &Path) -> Result<(), FileError> {
    let copy = unused_name(path, "kept");
    fs::copy(path, &copy).map(drop).map_err(|error| files::unwritable(&copy, &error))
}

fn unused_name(path: &Path, label: &str) -> PathBuf {
    let mut names = (1..).map(|number: u32| path.with_added_extension(format!("{label}-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// An excerpt of a save would mean nothing to a player.
fn first_line(error: &FileError) -> String {
    error.to_string().lines().next().unwrap_or_default().to_owned()
}

pub fn write(path: &Path, text: &str) -> Result<(), FileError> {
    // If the folder cannot be made, the write says so.
    path.parent().map(fs::create_dir_all);
    files::write_text(&Disk::default(), path, text)
}

/// A short name for some text, the same in every release.
pub fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
