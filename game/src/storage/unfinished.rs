//! Runs that were left in the middle of a level, as replays.

use std::{fs, path::PathBuf};

use fairground_rules::Replay;

use super::{Profile, Store, files::FileError, fingerprint, saves::Stored, store::write};
use crate::Context;

impl Store {
    pub(crate) fn unfinished_run(&self, level_key: &str) -> PathBuf {
        // A key may hold a player's name, which must never decide where a file goes.
        self.unfinished_runs(player_of(level_key)).join(format!("{}.replay", fingerprint(level_key)))
    }

    /// Each player behind a gate has a folder, so that all of their runs can be found again.
    fn unfinished_runs(&self, player: Option<&str>) -> PathBuf {
        let mut folder = self.folder("unfinished");
        folder.extend(player.map(fingerprint));
        folder
    }

    /// Removes every unfinished run and record of a player behind a gate, or says why some remain.
    pub(crate) fn forget_player(&self, player: &str) -> Result<(), FileError> {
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
fn player_of(level_key: &str) -> Option<&str> {
    level_key.split_once('@').map(|(_, player)| player)
}

impl Context {
    pub(crate) fn has_unfinished(&self, level_key: &str) -> bool {
        self.store.unfinished_run(level_key).is_file()
    }

    pub(crate) fn save_unfinished(&mut self, level_key: &str, replay: &Replay) {
        if let Err(error) = write(&self.store.unfinished_run(level_key), &replay.to_string()) {
            self.store.fail(&error);
        }
    }

    pub(crate) fn discard_unfinished(&mut self, level_key: &str) {
        // Most runs never had one.
        fs::remove_file(self.store.unfinished_run(level_key)).ok();
    }
}
