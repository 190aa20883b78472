//! Runs that were left in the middle of a level, as replays.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use fairground_platform::desktop::Disk;
use fairground_rules::{Replay, TICKS_PER_SECOND};
use fairground_storage::{
    Store, Stored, files,
    files::FileError,
    fingerprint,
    store::{keep_copy, write},
};

use super::{Profile, replays::verifies};
use crate::context::Context;

/// A longer run would hold up the frame while it is checked, so a copy of it is kept unchecked.
const MOST_TICKS_CHECKED: u32 = 5 * 60 * TICKS_PER_SECOND;

pub(crate) trait UnfinishedFiles {
    fn unfinished_run(&self, level_key: &str) -> PathBuf;
    fn unfinished_runs(&self, player: Option<&str>) -> PathBuf;
    fn mark_replayable(&self, path: &Path);
    fn keep_unless_replayable(&self, path: &Path) -> Result<(), FileError>;
    fn forget_player(&self, player: &str) -> Result<(), FileError>;
}

impl UnfinishedFiles for Store {
    fn unfinished_run(&self, level_key: &str) -> PathBuf {
        // A key may hold a player's name, which must never decide where a file goes.
        self.unfinished_runs(player_of(level_key)).join(format!("{}.replay", fingerprint(level_key)))
    }

    /// Each player behind a gate has a folder, so that all of their runs can be found again.
    fn unfinished_runs(&self, player: Option<&str>) -> PathBuf {
        let mut folder = self.folder("unfinished");
        folder.extend(player.map(fingerprint));
        folder
    }

    /// Notes that the unfinished run in this file goes as it was recorded.
    fn mark_replayable(&self, path: &Path) {
        self.replayable.borrow_mut().insert(path.to_owned());
    }

    /// Comes before a stored run is replaced or removed. One that only another release can replay is copied.
    fn keep_unless_replayable(&self, path: &Path) -> Result<(), FileError> {
        let is_replayable =
            |run: Replay| run.ticks() <= MOST_TICKS_CHECKED && verifies(&run, &AtomicBool::default());
        let may_go = !path.is_file()
            || self.replayable.borrow().contains(path)
            || files::read_replay(&Disk::default(), path).is_ok_and(is_replayable);
        if may_go { Ok(()) } else { keep_copy(path) }
    }

    /// Removes every unfinished run and record of a player behind a gate, or says why some remain.
    fn forget_player(&self, player: &str) -> Result<(), FileError> {
        let runs = self.unfinished_runs(Some(player));
        if runs.exists() {
            fs::remove_dir_all(&runs)
                .map_err(|error| FileError::new(&runs, format!("cannot be removed: {error}")))?;
        }
        let (_, erased) = self.change(Profile::default(), |profile| {
            profile.losses.retain(|key, _| player_of(key) != Some(player));
            profile.records.extract_if(.., |key, _| player_of(key) == Some(player)).count()
        });
        if erased > 0 && !self.has_saved::<Profile>() {
            return Err(FileError::new(&self.folder(Profile::FILE), "the scores in it cannot be erased"));
        }
        Ok(())
    }
}

/// The name in a key made by [`Context::level_key`].
pub(super) fn player_of(level_key: &str) -> Option<&str> {
    level_key.split_once('@').map(|(_, player)| player)
}

impl Context {
    pub(crate) fn has_unfinished(&self, level_key: &str) -> bool {
        self.store.unfinished_run(level_key).is_file()
    }

    pub(crate) fn save_unfinished(&mut self, level_key: &str, replay: &Replay) {
        let path = self.store.unfinished_run(level_key);
        match self.store.keep_unless_replayable(&path).and_then(|()| write(&path, &replay.to_string())) {
            Ok(()) => self.store.mark_replayable(&path),
            Err(error) => self.store.fail(&error),
        }
    }

    pub(crate) fn discard_unfinished(&mut self, level_key: &str) {
        let path = self.store.unfinished_run(level_key);
        match self.store.keep_unless_replayable(&path) {
            // Most runs never had one.
            Ok(()) => drop(fs::remove_file(&path)),
            Err(error) => self.store.fail(&error),
        }
        self.store.replayable.borrow_mut().remove(&path);
    }
}
