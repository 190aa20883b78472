//! One page of My levels, and how it is read.

use std::path::PathBuf;

use fairground_platform::FileSystem;
use fairground_rules::registry;
use fairground_storage::{
    files::FileError,
    library::{self, Folder},
    packs,
};
use fairground_views::{api::Stall, stalls};
use serde::{Deserialize, Serialize};

use super::pack_tile::PackTile;
use crate::{
    editor::LevelToEdit,
    progress::{LevelEntry, Progress},
};

pub(super) const COLUMNS: usize = 4;
const TILES_A_PAGE: usize = 2 * COLUMNS;
/// The first tile of each page is the way to a new level.
const LEVELS_A_PAGE: usize = TILES_A_PAGE - 1;

/// What a page lists.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Listing {
    #[default]
    Levels,
    Deleted,
    /// Which game a new level is for.
    Games,
    /// Which game's levels to show.
    Filter,
}

/// Which page to read.
#[derive(Serialize, Deserialize)]
pub(super) struct PageQuery {
    pub listing: Listing,
    pub number: usize,
    /// With none, the levels of every game.
    pub game: Option<String>,
    /// Whether the screen has just opened. A player who has no levels then sees the games.
    pub is_first: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Page {
    pub listing: Listing,
    /// From 0, and out of how many.
    pub number: usize,
    pub count: usize,
    /// These come before the levels.
    pub packs: Vec<PackTile>,
    pub levels: Vec<(PathBuf, Result<LevelToEdit, FileError>)>,
    /// For each level that can be played, its id.
    level_ids: Vec<Option<String>>,
    /// And its medals, which the screen fills in.
    pub medals: Vec<u8>,
    pub has_deleted: bool,
    /// Whether the player has no level of any game, so that there is nothing to show but the games.
    pub is_library_empty: bool,
}

impl Listing {
    pub fn is_of_games(self) -> bool {
        matches!(self, Self::Games | Self::Filter)
    }
}

/// That under which a level's medals are kept, if it can be played.
pub(super) fn level_id(level: &LevelToEdit) -> Option<String> {
    Some(LevelEntry::own(registry::playable(level.draft.level().clone()).ok()?, None).id)
}

impl Page {
    /// Reads only the levels and the packs on it, so the cost hardly grows with the library.
    pub fn read(files: &dyn FileSystem, PageQuery { listing, number, game, is_first }: PageQuery) -> Self {
        let is_wanted = |file: &PathBuf| game.as_ref().is_none_or(|game| library::game_of(file) == *game);
        let has_wanted = |pack: &PathBuf| {
            let levels = || packs::read_manifest(files, pack).map(|it| packs::level_files(files, &it));
            game.is_none() || levels().is_ok_and(|levels| levels.iter().any(is_wanted))
        };
        // Each is packs, and then levels.
        let mut kept = [packs::list(files), library::list(files, Folder::Levels, None)]
            .map(|paths| library::in_kept_order(files, paths));
        let deleted = [packs::list_deleted(files), library::list(files, Folder::Deleted, game.as_deref())];
        kept[0].retain(has_wanted);
        kept[1].retain(is_wanted);
        let has_deleted = deleted.iter().any(|paths| !paths.is_empty());
        let is_library_empty = game.is_none() && kept.iter().all(Vec::is_empty);
        let listing = if is_first && is_library_empty { Listing::Games } else { listing };
        let [packs, paths] = match listing {
            Listing::Levels => kept,
            Listing::Deleted => deleted,
            Listing::Games | Listing::Filter => Default::default(),
        };
        let count = match listing.is_of_games() {
            true => stalls::ALL.len().div_ceil(TILES_A_PAGE),
            false => (packs.len() + paths.len()).div_ceil(LEVELS_A_PAGE).max(1),
        };
        let number = number.min(count - 1);
        let paths = paths.into_iter().skip((number * LEVELS_A_PAGE).saturating_sub(packs.len()));
        let packs = packs.into_iter().skip(number * LEVELS_A_PAGE).take(LEVELS_A_PAGE);
        let packs = Vec::from_iter(packs.map(|file| PackTile::read(files, file)));
        let on_page = paths.take(LEVELS_A_PAGE - packs.len());
        let levels =
            Vec::from_iter(on_page.map(|file| (file.clone(), LevelToEdit::read_latest(files, &file))));
        let level_ids = levels.iter().map(|(_, level)| level_id(level.as_ref().ok()?)).collect();
        Self {
            listing,
            number,
            count,
            packs,
            levels,
            level_ids,
            medals: Vec::new(),
            has_deleted,
            is_library_empty,
        }
    }

    pub fn fill_in_medals(&mut self, progress: &Progress) {
        let medals = |id: &String| progress.profile.best_record(id).medals;
        self.medals = self.level_ids.iter().map(|id| id.as_ref().map_or(0, medals)).collect();
        for pack in &mut self.packs {
            pack.medals = pack.level_ids.iter().map(|id| usize::from(medals(id))).sum();
        }
    }

    /// The tile of the level with this index.
    pub fn slot(&self, index: usize) -> usize {
        1 + self.packs.len() + index
    }

    /// Has each error name its file with no folders.
    pub fn shorten_paths(&mut self) {
        for (file, level) in &mut self.levels {
            if let Err(error) = level {
                error.file = file.file_name().unwrap_or_default().display().to_string();
            }
        }
    }

    /// Whether it only stands in for the first page, which is still being read.
    pub fn is_blank(&self) -> bool {
        self.count == 0
    }

    /// The games on a page of [`Listing::Games`], each with its slot.
    pub fn stalls(&self) -> impl Iterator<Item = (usize, &'static Stall)> + use<> {
        stalls::ALL.iter().copied().skip(self.number * TILES_A_PAGE).take(TILES_A_PAGE).enumerate()
    }

    /// The name of one of its levels, if that could be read.
    pub fn level_name(&self, index: usize) -> Option<&str> {
        self.levels.get(index)?.1.as_ref().ok().map(|level| level.draft.level().name.as_str())
    }
}
