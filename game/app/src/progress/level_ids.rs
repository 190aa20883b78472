//! The id under which the records of a player's own level are kept, and the move from the ids of older releases.

use std::{collections::BTreeSet, fs, iter, path::Path};

use fairground_platform::desktop::Disk;
use fairground_rules::{Level, Playable, registry};
use fairground_storage::{Store, files, fingerprint, levels, store::keep_copy};

use super::{BestRunFiles, Profile, UnfinishedFiles, replays::Summary, unfinished::player_of};
use crate::context::Context;

/// What follows the game's id in an old id.
const OLD_PREFIX: &str = "/own-";

/// Only a change to how the level plays gives it another.
pub(crate) fn own_level_id(level: &Playable) -> String {
    format!("{}/level-{}", level.game, fingerprint(&level.gameplay().to_string()))
}

/// The id that releases up to 0.2.1 gave it, from every field that a level then had.
fn old_id(level: &Playable) -> String {
    let Level { game, name, settings, grid, tracks, pieces, words, questions, .. } = Level::clone(level);
    let level = Level { game, name, settings, grid, tracks, pieces, words, questions, ..Level::default() };
    format!("{}{OLD_PREFIX}{}", level.game, fingerprint(&level.to_string()))
}

impl Context {
    /// Moves an older release's records to their levels' present ids, once, before any level can be renamed.
    pub(crate) fn migrate_level_ids(&mut self) {
        if !self.profile.has_old_ids {
            return;
        }
        // A best run holds its level, so it tells the present id even if the file has been renamed or moved.
        let ids = keys(&self.profile).filter_map(|key| key.split('@').next());
        for old in BTreeSet::from_iter(ids.filter(|id| id.contains(OLD_PREFIX)).map(str::to_owned)) {
            if let Ok(run) = files::read_replay(&Disk::default(), &self.store.best_run(&old)) {
                self.move_records(&old, &own_level_id(run.level()));
            }
        }
        for level in self.store.own_levels() {
            self.migrate_level_id(&level);
        }
        self.change_profile(|profile| profile.has_old_ids = false);
    }

    /// The same for one level, which may be in a file anywhere.
    pub(crate) fn migrate_level_id(&mut self, level: &Playable) {
        self.move_records(&old_id(level), &own_level_id(level));
    }

    fn move_records(&mut self, old: &str, new: &str) {
        let players = keys(&self.profile).filter_map(player_of).chain(self.player.as_deref());
        let suffixes: BTreeSet<String> =
            players.map(|player| format!("@{player}")).chain(iter::once(String::new())).collect();
        let moves: Vec<(String, String)> =
            suffixes.iter().map(|suffix| (format!("{old}{suffix}"), format!("{new}{suffix}"))).collect();
        if keys(&self.profile).any(|key| key.starts_with(old)) {
            self.change_profile(|profile| {
                for (old, new) in &moves {
                    profile.records.remove(old).into_iter().for_each(|record| profile.improve(new, record));
                    if let Some(losses) = profile.losses.remove(old) {
                        profile.losses.entry(new.clone()).or_insert(losses);
                    }
                }
                if profile.races.remove(old) {
                    profile.races.insert(new.to_owned());
                }
                if profile.last_left.as_deref() == Some(old) {
                    profile.last_left = Some(new.to_owned());
                }
            });
        }
        // The best runs are what would lead here again, so they stay until the records have moved on disk.
        if !self.store.has_saved::<Profile>() {
            return;
        }
        let (best, other) = (self.store.best_run(old), self.store.best_run(new));
        let rank = |path: &Path| Summary::read(path).map(Summary::rank);
        self.store.move_run(&best, &other, || rank(&best) > rank(&other));
        for (old, new) in &moves {
            self.store.move_run(&self.store.unfinished_run(old), &self.store.unfinished_run(new), || false);
        }
    }
}

pub(crate) trait OwnLevelFiles {
    fn own_levels(&self) -> impl Iterator<Item = Playable> + use<Self>;
    fn move_run(&self, from: &Path, to: &Path, is_preferred: impl FnOnce() -> bool);
}

impl OwnLevelFiles for Store {
    /// The levels in My levels, and those that have been deleted from it.
    fn own_levels(&self) -> impl Iterator<Item = Playable> + use<> {
        let shelves = ["levels", "deleted-levels"].map(|name| self.folder(name));
        let folders =
            shelves.into_iter().flat_map(|shelf| registry::all().map(move |game| shelf.join(game.id)));
        let files = folders.filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        files.filter_map(|file| registry::playable(levels::read(&Disk::default(), &file.path()).ok()?).ok())
    }

    /// Several old ids may lead to one new id. The run that does not get the place stays on disk too.
    fn move_run(&self, from: &Path, to: &Path, is_preferred: impl FnOnce() -> bool) {
        if from.exists() && (!to.exists() || is_preferred() && keep_copy(to).is_ok()) {
            fs::rename(from, to).unwrap_or_else(|error| self.fail(&files::unwritable(to, &error)));
        }
    }
}

/// Every level id and level key in a profile.
fn keys(profile: &Profile) -> impl Iterator<Item = &str> {
    let keys =
        profile.records.keys().chain(profile.losses.keys()).chain(&profile.races).chain(&profile.last_left);
    keys.map(String::as_str)
}
