//! The profile and the stored runs of whoever is playing, as the screens see them.

use std::{collections::BTreeSet, sync::Arc};

use fairground_platform::Platform;
use fairground_storage::{SaveFiles, SaveMessage, Saves, files::FileError};

use super::{
    LevelEntry, Profile, Record, Settings,
    level_ids::{level_key, player_of},
    migration::Migration,
    run_files::unfinished_folder,
    run_store::RunStore,
};

/// No screen opens until this [is ready](Self::is_ready). No method waits.
pub(crate) struct Progress {
    /// With every change so far, saved or not.
    pub profile: Arc<Profile>,
    pub runs: RunStore,
    /// Who has signed in to the game that is open, if it asks for that.
    pub player: Option<String>,
    /// Controls that have been learnt. Play adds to these and saves nothing: the profile's next change does.
    pub newly_learnt: BTreeSet<String>,
    saves: Saves,
    is_loaded: bool,
    migration: Option<Migration>,
}

impl Progress {
    /// Starts to load it.
    pub fn new(saves: &Saves, platform: &Platform) -> Self {
        saves.load::<Profile>();
        Self {
            profile: Arc::default(),
            runs: RunStore::new(platform),
            player: None,
            newly_learnt: BTreeSet::new(),
            saves: saves.clone(),
            is_loaded: false,
            migration: None,
        }
    }

    /// Follows [`Saves::poll`]. Gives what the player has yet to be told.
    pub fn poll(&mut self, platform: &Platform) -> Vec<SaveMessage> {
        let messages = self.runs.poll();
        if let Some(profile) = self.saves.get::<Profile>().filter(|_| self.runs.is_loaded()) {
            if !std::mem::replace(&mut self.is_loaded, true) && profile.has_old_ids {
                self.migration = Some(Migration::of_all(&profile, platform));
            }
            self.migration.take_if(|migration| migration.poll(&profile, &self.saves, &mut self.runs));
            self.follow_saves();
        }
        messages
    }

    /// Whether it has loaded, and every record is under its level's present id.
    pub fn is_ready(&self) -> bool {
        self.is_loaded && self.migration.is_none()
    }

    /// Whether nothing of it is being read or written.
    pub fn is_idle(&self) -> bool {
        self.is_ready() && self.runs.is_idle() && !self.saves.is_busy::<Profile>()
    }

    /// Starts to read it again, after [`erase_player`].
    pub fn reload(&mut self) {
        self.saves.load::<Profile>();
        self.runs.refresh();
    }

    /// Moves whatever an older release kept for a level. If there is anything, it is not ready for a while.
    pub fn migrate(&mut self, entry: &LevelEntry) {
        if !entry.is_built_in() && self.is_ready() {
            let player = self.player.as_deref();
            self.migration =
                Migration::of_level(&entry.level, player, &self.profile, &self.saves, &self.runs);
        }
    }

    /// The key of a level's record and of its unfinished run, for whoever is playing.
    pub fn level_key(&self, level_id: &str) -> String {
        level_key(level_id, self.player.as_deref())
    }

    pub fn record(&self, level_id: &str) -> Record {
        self.profile.record(&self.level_key(level_id))
    }

    /// Whether a run of the level has ended or has been left.
    pub fn has_played(&self, level_id: &str) -> bool {
        let key = self.level_key(level_id);
        self.profile.records.contains_key(&key)
            || self.profile.losses(&key) > 0
            || self.runs.has_unfinished(&key)
    }

    /// See [`Saves::change`].
    pub fn change_profile(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        let learnt = self.newly_learnt.clone();
        self.saves.change(move |profile: &mut Profile| {
            profile.learnt.extend(learnt.iter().cloned());
            change(profile);
        });
        self.follow_saves();
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.change_profile(move |profile| change(&mut profile.settings));
    }

    fn follow_saves(&mut self) {
        if let Some(profile) = self.saves.get() {
            self.profile = profile;
        }
    }
}

/// Removes every unfinished run and record of a player who signs in, or says why some remain.
pub(crate) fn erase_player(saves: &SaveFiles, player: &str) -> Result<(), FileError> {
    let runs = unfinished_folder(saves.files.home(), Some(player));
    if saves.files.exists(&runs) {
        let removed = saves.files.remove_folder(&runs);
        removed.map_err(|error| FileError::new(&runs, format!("cannot be removed: {error}")))?;
    }
    let (_, erased) = saves.change(Profile::default(), |profile| {
        profile.losses.retain(|key, _| player_of(key) != Some(player));
        profile.records.extract_if(.., |key, _| player_of(key) == Some(player)).count()
    });
    if erased > 0 && !saves.has_saved::<Profile>() {
        return Err(FileError::new(&saves.path::<Profile>(), "the scores in it cannot be erased"));
    }
    Ok(())
}
