//! A level together with the name under which its scores are kept.

use std::path::{Path, PathBuf};

use fairground_platform::{FileSystem, Shared};
use fairground_rules::{Level, Playable, Replay, registry};
use fairground_storage::{BuiltIn, files::FileError, levels, library, pictures};
use fairground_ui::widgets::Notices;
use fairground_views::{api::Stall, stalls};
use serde::{Deserialize, Serialize};

use super::{ReplayMessage, level_ids::own_level_id};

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
    /// The id of the level of which this is another form.
    pub(crate) listed_id: Option<String>,
    /// Whether that file is one of My levels.
    pub(crate) is_in_my_levels: bool,
    /// Whether it came whole in a link.
    pub(crate) is_from_link: bool,
    /// A friend's run of it, which has been verified.
    pub(crate) challenge: Option<Shared<ReplayMessage>>,
}

impl LevelEntry {
    /// A level that ships.
    pub fn built_in(level: BuiltIn) -> Self {
        Self::with_id(level.id.to_owned(), level.load())
    }

    /// The same for the screens. A level that a developer has just broken, under hot reload, is a notice instead.
    pub(crate) fn built_in_or_notice(level: BuiltIn, notices: &mut Notices) -> Option<Self> {
        Self::or_notice(Self::try_built_in(level), notices)
    }

    pub(crate) fn try_built_in(level: BuiltIn) -> Result<Self, Vec<FileError>> {
        let name = Path::new(level.id);
        let parsed = Level::parse(level.source).map_err(|error| FileError::new(name, error));
        Ok(Self::with_id(level.id.to_owned(), playable(parsed, name)?))
    }

    /// An entry that was opened, or else a notice of its first error.
    pub(crate) fn or_notice(opened: Result<Self, Vec<FileError>>, notices: &mut Notices) -> Option<Self> {
        opened
            .inspect_err(|errors| errors.iter().take(1).for_each(|error| notices.add(error.to_string())))
            .ok()
    }

    pub(crate) fn with_id(id: String, level: Playable) -> Self {
        Self {
            id,
            level,
            file: None,
            listed_id: None,
            is_in_my_levels: false,
            is_from_link: false,
            challenge: None,
        }
    }

    /// Someone's own level.
    pub fn own(level: Playable, file: Option<PathBuf>) -> Self {
        Self { file, ..Self::with_id(own_level_id(&level), level) }
    }

    /// One of My levels.
    pub(crate) fn from_my_levels(level: Playable, file: PathBuf) -> Self {
        Self { is_in_my_levels: true, ..Self::own(level, Some(file)) }
    }

    /// Another form of it, such as that for survival, which has records of its own.
    pub(crate) fn in_other_form(&self, level: Playable) -> Self {
        Self {
            listed_id: Some(self.id.clone()),
            is_in_my_levels: self.is_in_my_levels,
            ..Self::own(level, None)
        }
    }

    /// The id under which it is found among the levels.
    pub(crate) fn listed_id(&self) -> &str {
        self.listed_id.as_ref().unwrap_or(&self.id)
    }

    /// Whether a run of `level` is a run of this one from its start, and not from a checkpoint.
    pub(crate) fn plays_like(&self, level: &Playable) -> bool {
        if self.is_built_in() {
            level.gameplay() == self.level.gameplay()
        } else {
            own_level_id(level) == self.id
        }
    }

    pub(crate) fn challenge(&self) -> Option<&Replay> {
        self.challenge.as_deref().map(|ReplayMessage(run)| run)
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

/// A built-in level by its id, a game's first level, or a file, fit to be played. Otherwise, every error in it.
pub fn open_entry(files: &dyn FileSystem, name: &Path) -> Result<LevelEntry, Vec<FileError>> {
    if let Some(level) = name.to_str().and_then(BuiltIn::find_or_first) {
        return LevelEntry::try_built_in(level);
    }
    let entry = LevelEntry::own(playable(levels::read(files, name), name)?, Some(name.to_owned()));
    pictures::gather(files, &entry.level, name);
    Ok(LevelEntry { is_in_my_levels: library::contains(files, name), ..entry })
}

fn playable(level: Result<Level, FileError>, name: &Path) -> Result<Playable, Vec<FileError>> {
    registry::playable(level.map_err(|error| vec![error])?)
        .map_err(|problems| problems.errors().map(|error| FileError::new(name, error)).collect())
}
