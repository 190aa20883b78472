//! The places that one screen can lead to without knowing what is there.

use fairground_rules::{Playable, level::Declaration};
use fairground_storage::packs::PackSource;
use fairground_views::api::Stall;
use serde::{Deserialize, Serialize};

use super::Campaign;
use crate::progress::{Day, LevelEntry};

/// The screens and the level editor meet only through these.
pub enum Route {
    /// The menu.
    Menu,
    /// One game's built-in levels.
    Levels(&'static Stall),
    /// A level's start card.
    Play(LevelEntry),
    /// The editor, on a new level of a game.
    NewLevel(&'static Declaration),
    /// The same, on a generated level.
    GeneratedLevel(&'static Declaration),
    /// The editor, on a level that Surprise me has made.
    EditGenerated(Playable),
    /// The editor, on a copy of a level.
    EditCopy(Playable),
    /// The player's own levels, of one game or of all.
    MyLevels(Option<&'static Declaration>),
    /// A pack's page.
    Pack(PackSource),
    /// A page that belongs to no one game.
    #[expect(private_interfaces, reason = "only this crate leads there")]
    Hub(HubTab),
}

/// One of those pages.
#[derive(Clone, Copy)]
pub(crate) enum HubTab {
    /// With no day, today's.
    Daily(Option<Day>),
    Tour,
    Prizes,
    Feats,
    Records,
}

impl HubTab {
    /// For the log.
    pub fn name(self) -> &'static str {
        match self {
            Self::Daily(_) => "daily",
            Self::Tour => "tour",
            Self::Prizes => "prizes",
            Self::Feats => "feats",
            Self::Records => "records",
        }
    }
}

impl Route {
    /// Where a pack's page leads back to.
    pub(crate) fn out_of(pack: &PackSource) -> Self {
        if matches!(pack, PackSource::File(_)) { Self::Menu } else { Self::MyLevels(None) }
    }
}

/// Where the player has been.
#[derive(Default)]
pub(crate) struct Navigation {
    /// Until this is set, one game was started from the command line, and there is no menu to go back to.
    pub has_seen_menu: bool,
    /// The game that was open last, whose button takes the focus in the menu.
    pub last_game: Option<&'static str>,
    /// The filter and the page with which My levels was left, until the menu or a list of levels is seen.
    pub my_levels: Option<(Option<&'static Declaration>, usize)>,
    /// The levels that the menu offers next, after a loss that had no card.
    pub offers: Vec<(String, LevelEntry)>,
    pub campaign: Option<Campaign>,
    /// A [`Bookmark::Play`] that waits for its pack to be read.
    pub interrupted_run: Option<String>,
}

/// A screen to come back to after a hot reload, in a form that outlives the code that wrote it.
#[derive(Default, Serialize, Deserialize)]
pub enum Bookmark {
    /// The menu.
    #[default]
    Menu,
    /// The levels of the game with this id.
    Levels(String),
    /// A run, as RON that only its screen reads.
    Play(String),
    /// The same for the level editor.
    Editor(String),
    /// A pack's page, or a run of one of its levels.
    Pack(PackSource, Option<String>),
}
