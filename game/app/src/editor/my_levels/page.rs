//! One page of My levels, and how it is read.

use std::path::PathBuf;

use fairground_platform::FileSystem;
use fairground_storage::{
    files::FileError,
    library::{self, Folder},
};
use fairground_views::{api::Stall, stalls};
use serde::{Deserialize, Serialize};

use crate::editor::LevelToEdit;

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
    pub levels: Vec<(PathBuf, Result<LevelToEdit, FileError>)>,
    pub has_deleted: bool,
    /// Whether the player has no level of any game, so that there is nothing to show but the games.
    pub is_library_empty: bool,
}

impl Page {
    /// Reads only the levels on it, so the cost does not grow with the library.
    pub fn read(files: &dyn FileSystem, PageQuery { listing, number, game, is_first }: PageQuery) -> Self {
        let [kept, deleted] =
            [Folder::Levels, Folder::Deleted].map(|folder| library::list(files, folder, game.as_deref()));
        let (has_deleted, is_library_empty) = (!deleted.is_empty(), game.is_none() && kept.is_empty());
        let listing = if is_first && is_library_empty { Listing::Games } else { listing };
        let (count, paths) = match listing {
            Listing::Levels => (kept.len().div_ceil(LEVELS_A_PAGE).max(1), kept),
            Listing::Deleted => (deleted.len().div_ceil(LEVELS_A_PAGE).max(1), deleted),
            Listing::Games => (stalls::ALL.len().div_ceil(TILES_A_PAGE), Vec::new()),
        };
        let number = number.min(count - 1);
        let on_page = paths.into_iter().skip(number * LEVELS_A_PAGE).take(LEVELS_A_PAGE);
        let levels = on_page.map(|file| (file.clone(), LevelToEdit::read_latest(files, &file))).collect();
        Self { listing, number, count, levels, has_deleted, is_library_empty }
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
