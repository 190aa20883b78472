//! Reads, changes and writes the small save files, in a storage task. None is ever lost to damage, to a second window
//! or to a full disk.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use fairground_platform::{FileSystem, api::FileLock};
use fairground_rules::text;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{backup::set_aside, files, files::FileError};

const SPARE_FOLDER: &str = "spare";

/// Something kept in a RON file of its own. Give it a `format` field first.
pub trait Stored: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The file's name.
    const FILE: &'static str;

    /// Takes in what other windows have saved while this value could not be. By default it stands as it is.
    fn merge(&mut self, _on_disk: Self) {}
}

/// Something about their files that the player has yet to be told.
#[derive(Debug, Serialize, Deserialize)]
pub enum SaveMessage {
    /// Something was wrong, and the game goes on without it.
    Notice(String),
    /// Something was not saved.
    Failure(String),
}

impl SaveMessage {
    /// For a file that could not be written.
    pub fn failure(error: &FileError) -> Self {
        Self::Failure(error.first_line())
    }
}

/// What lasts from one storage task to the next.
#[derive(Default)]
pub(crate) struct SaveState {
    /// By its name, the text of each file that could not be written.
    unsaved: BTreeMap<&'static str, String>,
    pub messages: Vec<SaveMessage>,
}

/// A frame takes this lock too, so it is never held while a file is used.
pub(crate) fn lock(state: &Mutex<SaveState>) -> MutexGuard<'_, SaveState> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The save files, as [`Saves::run`](crate::Saves::run) lends them. Every method may block.
pub struct SaveFiles<'a> {
    /// All the other files.
    pub files: &'a dyn FileSystem,
    state: &'a Mutex<SaveState>,
}

impl<'a> SaveFiles<'a> {
    pub(crate) fn new(files: &'a dyn FileSystem, state: &'a Mutex<SaveState>) -> Self {
        Self { files, state }
    }

    /// What is stored, or the default if there is nothing.
    pub fn load<T: Stored>(&self) -> T {
        // Reading may set a file aside, which another window must not do at the same moment.
        let _lock = self.files.exists(&self.path::<T>()).then(|| self.lock_file::<T>());
        self.latest().unwrap_or_default()
    }

    /// Changes what is stored now, with other windows kept waiting. `fallback` stands in for a missing file.
    /// A result that cannot be saved is reported, and holds for as long as the game runs.
    pub fn change<T: Stored, R>(&self, fallback: T, change: impl FnOnce(&mut T) -> R) -> (T, R) {
        let file_lock = self.lock_file::<T>();
        let stored: Option<T> = self.latest();
        let before = stored.as_ref().filter(|_| self.has_saved::<T>()).map(as_text);
        let mut value = stored.unwrap_or(fallback);
        let result = change(&mut value);
        let after = as_text(&value);
        if before.as_ref() != Some(&after) {
            let saved = file_lock.and_then(|_lock| self.save::<T>(&after));
            let mut state = lock(self.state);
            state.unsaved.remove(T::FILE);
            if let Err(error) = saved {
                state.unsaved.insert(T::FILE, after);
                state.messages.push(SaveMessage::failure(&error));
            }
        }
        (value, result)
    }

    /// Whether the latest change has reached the disk.
    pub fn has_saved<T: Stored>(&self) -> bool {
        !lock(self.state).unsaved.contains_key(T::FILE)
    }

    /// Where a save is.
    pub fn path<T: Stored>(&self) -> PathBuf {
        self.files.home().join(T::FILE)
    }

    fn spare_path<T: Stored>(&self) -> PathBuf {
        self.files.home().join(SPARE_FOLDER).join(T::FILE)
    }

    fn latest<T: Stored>(&self) -> Option<T> {
        let on_disk: Option<T> = self.read_or_recover();
        let unsaved = lock(self.state).unsaved.get(T::FILE).cloned();
        let Some(mut unsaved) = unsaved.and_then(|text| text::parse::<T>(&text).ok()) else { return on_disk };
        on_disk.into_iter().for_each(|on_disk| unsaved.merge(on_disk));
        Some(unsaved)
    }

    /// A missing file is a fresh start, and only a damaged one brings its spare copy back.
    fn read_or_recover<T: Stored>(&self) -> Option<T> {
        let (files, path, spare) = (self.files, self.path::<T>(), self.spare_path::<T>());
        let damage = match files.exists(&path).then(|| self.parse(&path))? {
            Ok(value) => return Some(value),
            Err(error) => set_aside(files, &path, &error),
        };
        let recovered: Option<T> =
            self.parse(&spare).inspect_err(|error| drop(set_aside(files, &spare, error))).ok();
        if recovered.is_some() && !files.exists(&path) {
            // If this fails, the next save writes both.
            files.rename(&spare, &path).and_then(|()| files.copy(&path, &spare)).ok();
        }
        let remedy = if recovered.is_some() { "its last good copy" } else { "defaults" };
        lock(self.state)
            .messages
            .push(SaveMessage::Notice(format!("{damage} The game goes on from {remedy}.")));
        recovered
    }

    fn save<T: Stored>(&self, text: &str) -> Result<(), FileError> {
        let path = self.path::<T>();
        if self.files.exists(&path) {
            // Only a damaged file that could not be set aside fails here.
            self.parse::<T>(&path)?;
        }
        files::write_text(self.files, &path, text)?;
        files::write_text(self.files, &self.spare_path::<T>(), text)
    }

    /// Also makes the folders of the save and of its spare copy.
    fn lock_file<T: Stored>(&self) -> Result<FileLock, FileError> {
        let made = self.files.create_folder(&self.files.home().join(SPARE_FOLDER));
        made.and_then(|()| self.files.lock(&self.spare_path::<T>().with_extension("lock")))
            .map_err(|error| files::unwritable(&self.path::<T>(), &error))
    }

    fn parse<T: Stored>(&self, path: &Path) -> Result<T, FileError> {
        text::parse(&files::read_text(self.files, path)?).map_err(|error| FileError::new(path, error))
    }
}

fn as_text(value: &impl Serialize) -> String {
    ron::ser::to_string_pretty(value, PrettyConfig::new().depth_limit(2)).expect("saves are plain data")
        + "\n"
}
