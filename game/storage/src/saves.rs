//! The small files that are read, changed and written whole. None is ever lost to damage, to a second window
//! or to a full disk.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use fairground_platform::desktop::Disk;
use fairground_rules::text;
use ron::ser::PrettyConfig;
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    Store, files,
    files::FileError,
    store::{set_aside, write},
};

/// Another window holds a file for a moment. One that has hung must not hang this one too.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const RETRY_PAUSE: Duration = Duration::from_millis(1);

/// Something kept in a RON file of its own. Give it a `format` field first.
pub trait Stored: Default + Serialize + DeserializeOwned {
    /// The file's name.
    const FILE: &'static str;

    /// Takes in what other windows have saved while this value could not be. By default it stands as it is.
    fn absorb(&mut self, _on_disk: Self) {}
}

impl Store {
    /// Changes what is stored now, with other windows kept waiting. `fallback` stands in for a missing file.
    /// A result that cannot be saved is reported, and holds for as long as the game runs.
    pub fn change<T: Stored, R>(&self, fallback: T, change: impl FnOnce(&mut T) -> R) -> (T, R) {
        let turn = self.wait_for_turn(T::FILE);
        let stored: Option<T> = self.latest();
        let before = stored.as_ref().filter(|_| self.has_saved::<T>()).map(as_text);
        let mut value = stored.unwrap_or(fallback);
        let result = change(&mut value);
        let after = as_text(&value);
        if before.as_ref() != Some(&after) {
            self.unsaved.borrow_mut().remove(T::FILE);
            if let Err(error) = turn.and_then(|_turn| self.save::<T>(&after)) {
                self.unsaved.borrow_mut().insert(T::FILE, after);
                self.fail(&error);
            }
        }
        (value, result)
    }

    /// Whether the latest change has reached the disk.
    pub fn has_saved<T: Stored>(&self) -> bool {
        !self.unsaved.borrow().contains_key(T::FILE)
    }

    fn latest<T: Stored>(&self) -> Option<T> {
        let on_disk: Option<T> = self.read_or_recover();
        let Some(mut unsaved) =
            self.unsaved.borrow().get(T::FILE).and_then(|text| text::parse::<T>(text).ok())
        else {
            return on_disk;
        };
        on_disk.into_iter().for_each(|on_disk| unsaved.absorb(on_disk));
        Some(unsaved)
    }

    /// A missing file is a fresh start, and only a damaged one brings its spare copy back.
    fn read_or_recover<T: Stored>(&self) -> Option<T> {
        let (path, spare) = (self.folder(T::FILE), self.spare(T::FILE));
        let damage = match path.exists().then(|| parse(&path))? {
            Ok(value) => return Some(value),
            Err(error) => set_aside(&path, &error),
        };
        let recovered: Option<T> = parse(&spare).inspect_err(|error| drop(set_aside(&spare, error))).ok();
        if recovered.is_some() && !path.exists() {
            // If this fails, the next save writes both.
            fs::rename(&spare, &path).and_then(|()| fs::copy(&path, &spare)).ok();
        }
        let remedy = if recovered.is_some() { "its last good copy" } else { "defaults" };
        self.tell(format!("{damage} The game goes on from {remedy}."));
        recovered
    }

    fn save<T: Stored>(&self, text: &str) -> Result<(), FileError> {
        let path = self.folder(T::FILE);
        if path.exists() {
            // Only a damaged file that could not be set aside fails here.
            parse::<T>(&path)?;
        }
        write(&path, text)?;
        write(&self.spare(T::FILE), text)
    }

    fn spare(&self, file: &str) -> PathBuf {
        self.folder("spare").join(file)
    }

    /// The turn lasts until the lock is dropped, or the process ends in any way.
    fn wait_for_turn(&self, file: &str) -> Result<File, FileError> {
        let lock = || -> io::Result<File> {
            fs::create_dir_all(self.folder("spare"))?;
            let (lock, start) = (File::create(self.spare(file).with_extension("lock"))?, Instant::now());
            loop {
                match (self.try_lock)(&lock) {
                    // Some file systems have no locks, and each says so by another error. Saving matters more.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
                    Err(TryLockError::WouldBlock) if start.elapsed() < LONGEST_WAIT => {
                        thread::sleep(RETRY_PAUSE)
                    }
                    Err(TryLockError::WouldBlock) => {
                        return Err(io::Error::other("another window is using it"));
                    }
                }
            }
        };
        lock().map_err(|error| files::unwritable(&self.folder(file), &error))
    }
}

fn parse<T: Stored>(path: &Path) -> Result<T, FileError> {
    text::parse(&files::read_text(&Disk::default(), path)?).map_err(|error| FileError::new(path, error))
}

pub fn as_text(value: &impl Serialize) -> String {
    ron::ser::to_string_pretty(value, PrettyConfig::new().depth_limit(2)).expect("saves are plain data")
        + "\n"
}

impl Store {
    /// What is stored, or the default if there is nothing.
    pub fn load<T: Stored>(&self) -> T {
        if self.is_sealed {
            return T::default();
        }
        // Reading may set a file aside, which another window must not do at the same moment.
        let _turn = self.folder(T::FILE).exists().then(|| self.wait_for_turn(T::FILE));
        self.latest().unwrap_or_default()
    }

    /// [`Store::change`], unless the store is sealed.
    pub fn update<T: Stored>(&self, mut fallback: T, change: impl FnOnce(&mut T)) -> T {
        if self.is_sealed {
            change(&mut fallback);
            return fallback;
        }
        self.change(fallback, change).0
    }
}
