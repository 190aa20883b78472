//! A level together with the name under which its scores are kept.

use std::path::{Path, PathBuf};

use fairground_rules::Playable;

use crate::{
    BuiltIn, Context,
    stalls::{self, Stall},
    storage::{levels, own_level_id},
};

/// A level that can be played for a score.
#[derive(Clone)]
pub struct Entry {
    /// A built-in level's id. Any other is known by how it plays, so a level that plays otherwise starts with no score.
    pub(super) id: String,
    /// The level itself.
    pub level: Playable,
    /// Where it was read from, if it is not built in.
    pub(super) file: Option<PathBuf>,
}

impl Entry {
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
    pub(super) fn plays_like(&self, level: &Playable) -> bool {
        if self.is_built_in() {
            level.gameplay() == self.level.gameplay()
        } else {
            own_level_id(level) == self.id
        }
    }

    pub(super) fn is_built_in(&self) -> bool {
        BuiltIn::find(&self.id).is_some()
    }

    pub(super) fn stall(&self) -> &'static Stall {
        stalls::of(&self.level)
    }

    pub(super) fn next(&self) -> Option<BuiltIn> {
        BuiltIn::find(&self.id)?.next()
    }
}

impl Context {
    /// A built-in level. One that a developer has just broken, under hot reload, is a notice instead.
    pub(super) fn entry(&mut self, level: BuiltIn) -> Option<Entry> {
        self.entry_named(Path::new(level.id))
    }

    /// The same for a built-in level's id or for a file.
    pub(super) fn entry_named(&mut self, name: &Path) -> Option<Entry> {
        levels::entry(name)
            .inspect_err(|errors| errors.iter().take(1).for_each(|error| self.notices.add(error.to_string())))
            .ok()
    }

    /// The key of a level's record and of its unfinished run. Behind a gate, each player has their own.
    pub(crate) fn level_key(&self, level_id: &str) -> String {
        self.player.as_ref().map_or_else(|| level_id.to_owned(), |player| format!("{level_id}@{player}"))
    }
}
