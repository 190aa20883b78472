//! One page of My levels, and how it is read.

use std::path::PathBuf;

use fairground_storage::files::FileError;
use fairground_views::stalls;

use super::{COLUMNS, MyLevels, Sequel};
use crate::{
    context::Context,
    editor::{LevelToEdit, document, document::library},
};

pub(super) const TILES_A_PAGE: usize = 2 * COLUMNS;
/// The first tile of each page is the way to a new level.
const LEVELS_A_PAGE: usize = TILES_A_PAGE - 1;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum View {
    #[default]
    Levels,
    Bin,
    /// Which game a new level is for.
    Games,
}

#[derive(Default)]
pub(super) struct Page {
    pub view: View,
    /// From 0, and out of how many.
    pub number: usize,
    pub count: usize,
    pub levels: Vec<(PathBuf, Result<LevelToEdit, FileError>)>,
    pub has_bin: bool,
    /// Whether the player has no level of any game, so that there is nothing to show but the games.
    pub is_shelf_bare: bool,
}

impl Page {
    /// Whether it only stands in for the first page, which is still being read.
    pub fn is_blank(&self) -> bool {
        self.count == 0
    }
}

impl MyLevels {
    /// Has one page read afresh, so the cost does not grow with the shelf.
    pub(super) fn turn_to(&mut self, view: View, number: usize, context: &Context) {
        let [kept, deleted] =
            [false, true].map(|is_deleted| library::folders(&context.store, self.game, is_deleted));
        let (is_for_all, is_first) = (self.game.is_none(), self.page.is_blank());
        let store = document::reopened(&context.store);
        self.send(move || -> Sequel {
            let [kept, deleted] = [kept, deleted].map(library::latest_first);
            let (has_bin, is_shelf_bare) = (!deleted.is_empty(), is_for_all && kept.is_empty());
            let view = if is_first && is_shelf_bare { View::Games } else { view };
            let (count, files) = match view {
                View::Levels => (kept.len().div_ceil(LEVELS_A_PAGE).max(1), kept),
                View::Bin => (deleted.len().div_ceil(LEVELS_A_PAGE).max(1), deleted),
                View::Games => (stalls::ALL.len().div_ceil(TILES_A_PAGE), Vec::new()),
            };
            let number = number.min(count - 1);
            let on_page = files.into_iter().skip(number * LEVELS_A_PAGE).take(LEVELS_A_PAGE);
            let levels =
                on_page.map(|file| (file.clone(), LevelToEdit::read_latest(&file, &store))).collect();
            let page = Page { view, number, count, levels, has_bin, is_shelf_bare };
            Box::new(|gallery, context| {
                gallery.put_up(page, context);
                Ok(None)
            })
        });
    }
}
