//! A level together with the name under which its scores are kept.

use std::path::{Path, PathBuf};

use fairground_platform::{FileSystem, desktop::Disk};
use fairground_rules::{Playable, registry};
use fairground_storage::{BuiltIn, files::FileError, levels};
use fairground_views::{api::Stall, stalls};
use serde::{Deserialize, Serialize};

use crate::{context::Context, progress::own_level_id};

/// A level that can be played for a score.
#[derive(Clone, Serialize, Deserialize)]
pub struct LevelEntry {
    /// A built-in level's id. Any other is known by how it plays, so a level that plays otherwise starts with no score.
    pub(crate) id: String,
    /// The level itself.
    #[serde(with = "registry::serde_playable")]
    pub level: Playable,
    /// Where it was read from, if it is not built in.
    pub(crate) file: Option<PathBuf>,
}

impl LevelEntry {
    /// A level that ships.
    pub fn built_in(level: BuiltIn) -> Self {
        Self::shipped(level.id.to_owned(), level.load())
    }

    pub(crate) fn shipped(id: String, level: Playable) -> Self {
        Self { id, level, file: None }
    }

    /// Someone's own level.
    pub fn own(level: Playable, file: Option<PathBuf>) -> Self {
        Self { id: own_level_id(&level), level, file }
    }

    /// Whether a run of `level` is a run of this one from its start, and not from a checkpoint.
    pub(crate) fn plays_like(&self, level: &Playable) -> bool {
        if self.is_built_in() {
            level.gameplay() == self.level.gameplay()
        } else {
            own_level_id(level) == self.id
        }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        BuiltIn::find(&self.id).is_some()
    }

    pub(crate) fn stall(&self) -> &'static Stall {
        stalls::of(&self.level)
    }

    pub(crate) fn next(&self) -> Option<BuiltIn> {
        BuiltIn::find(&self.id)?.next()
    }
}

impl Context {
    /// A built-in level. One that a developer has just broken, under hot reload, is a notice instead.
    pub(crate) fn entry(&mut self, level: BuiltIn) -> Option<LevelEntry> {
        self.entry_named(Path::new(level.id))
    }

    /// The same for a built-in level's id or for a file.
    pub(crate) fn entry_named(&mut self, name: &Path) -> Option<LevelEntry> {
        open_entry(&Disk::default(), name)
            .inspect_err(|errors| {
                errors.iter().take(1).for_each(|error| self.ui.notices.add(error.to_string()))
            })
            .ok()
    }

    /// The key of a level's record and of its unfinished run. Behind a gate, each player has their own.
    pub(crate) fn level_key(&self, level_id: &str) -> String {
        self.player.as_ref().map_or_else(|| level_id.to_owned(), |player| format!("{level_id}@{player}"))
    }
}

/// A built-in level by its id, a game's first level, or a file, fit to be played. Otherwise, every error in it.
pub fn open_entry(files: &dyn FileSystem, name: &Path) -> Result<LevelEntry, Vec<FileError>> {
    let built_in =
        name.to_str().and_then(|name| BuiltIn::find(name).or_else(|| BuiltIn::of_game(name).next()));
    let name = built_in.map_or(name, |level| Path::new(level.id));
    match registry::playable(levels::read(files, name).map_err(|error| vec![error])?) {
        Ok(level) if built_in.is_some() => Ok(LevelEntry::shipped(name.display().to_string(), level)),
        Ok(level) => Ok(LevelEntry::own(level, Some(name.to_owned()))),
        Err(problems) => Err(problems.errors().map(|error| FileError::new(name, error)).collect()),
    }
}
