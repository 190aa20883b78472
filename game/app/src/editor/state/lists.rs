//! The state of the panels' lists: what is searched for, and how far each is scrolled.

use std::collections::BTreeSet;

use fairground_rules::{
    edit::Draft,
    geometry::Rect,
    level::{List, decorations::Prop},
};
use glam::Vec2;

use super::Model;

/// Rows kept above an item that is gone to.
const LEAD_ROWS: f32 = 4.0;
/// Words stand in this many columns.
pub(in crate::editor) const WORD_COLUMNS: usize = 4;

/// A list that scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum ListId {
    LevelSettings,
    PieceSettings,
    Problems,
    Review,
    Words,
    Questions,
    Answers,
    Props,
    /// Its entries stand side by side, and count as rows.
    Palette,
    WholePalette,
}

impl ListId {
    const COUNT: usize = Self::WholePalette as usize + 1;
}

/// A list as it was last shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::editor) struct ScrollArea {
    pub id: ListId,
    pub area: Rect,
    pub row_height: f32,
    /// How many rows do not fit.
    pub hidden_rows: usize,
}

impl ScrollArea {
    /// From one row to the next.
    pub fn direction(self) -> Vec2 {
        if self.id == ListId::Palette { Vec2::X } else { Vec2::Y }
    }

    fn visible_rows(self) -> usize {
        (self.area.size().dot(self.direction()) / self.row_height) as usize
    }
}

#[derive(Default)]
pub(in crate::editor) struct Lists {
    /// Those that the list of props shows and does not offer, since they are prizes.
    pub locked_props: Vec<Prop>,
    pub setting_search: String,
    pub item_search: String,
    /// The word or question that is open.
    pub current: usize,
    /// The groups of settings whose rows are shown.
    pub open_groups: BTreeSet<&'static str>,
    /// A row to scroll to, once its list has been shown as it now is.
    pub wanted_row: Option<(ListId, usize)>,
    /// The first row of each list. It may be past the end of a list that has since shrunk.
    scroll: [f32; ListId::COUNT],
    /// While the list is searched: for what, at which revision of the draft, and the items that match.
    found: Option<(String, u64, Vec<usize>)>,
}

impl Lists {
    pub fn first_row(&self, list: ScrollArea) -> usize {
        (self.scroll[list.id as usize].round() as usize).min(list.hidden_rows)
    }

    /// Says whether another row is now the first.
    pub fn scroll_by(&mut self, list: ScrollArea, rows: f32) -> bool {
        let (before, last) = (self.first_row(list), list.hidden_rows as f32);
        let row = &mut self.scroll[list.id as usize];
        *row = (row.min(last) + rows).clamp(0.0, last);
        self.first_row(list) != before
    }

    /// Scrolls no further than it takes to show a row, and says whether that is any way at all.
    pub fn reveal(&mut self, list: ScrollArea, row: usize) -> bool {
        let before = self.first_row(list);
        let first = before.clamp((row + 1).saturating_sub(list.visible_rows().max(1)), row);
        self.scroll[list.id as usize] = first as f32;
        self.first_row(list) != before
    }

    /// The row in view that is nearest to a point.
    pub fn row_at(&self, list: ScrollArea, point: Vec2) -> usize {
        let rows = (point - list.area.min).dot(list.direction()) / list.row_height;
        self.first_row(list) + (rows as usize).min(list.visible_rows().saturating_sub(1))
    }

    /// The word or question that is open, if there is one.
    pub fn current_item(&self, model: &Model) -> Option<usize> {
        Some(self.current).filter(|&item| item < model.item_count())
    }

    /// Opens the last item, if the one that was open is gone.
    pub fn keep_current_in(&mut self, model: &Model) {
        self.current = self.current.min(model.item_count().saturating_sub(1));
    }

    /// `y` is where its bar is held.
    pub fn drag_scroll_bar(&mut self, ScrollArea { id, area, hidden_rows, .. }: ScrollArea, y: f32) {
        let travel = area.grown(-14.0);
        self.scroll[id as usize] =
            ((y - travel.min.y) / travel.size().y).clamp(0.0, 1.0) * hidden_rows as f32;
    }

    /// Opens an item, and scrolls to it.
    pub fn go_to(&mut self, item: usize) {
        self.item_search.clear();
        self.current = item;
        self.scroll[ListId::Words as usize] = ((item / WORD_COLUMNS) as f32 - LEAD_ROWS).max(0.0);
        self.scroll[ListId::Questions as usize] = (item as f32 - LEAD_ROWS).max(0.0);
    }

    /// The items that match the search, or nothing if there is no search.
    pub fn found(&self) -> Option<&[usize]> {
        self.found.as_ref().map(|found| found.2.as_slice())
    }

    /// Searches again if the search or the level has changed.
    pub fn update_search(&mut self, draft: &Draft) {
        let (wanted, level) = (self.item_search.trim().to_lowercase(), draft.level());
        if wanted.is_empty() {
            self.found = None;
        } else if self.found.as_ref().is_none_or(|found| (&found.0, found.1) != (&wanted, draft.revision())) {
            let matches = |text: &String| text.to_lowercase().contains(&wanted);
            let questions =
                level.questions.iter().map(|it| matches(&it.text) || it.answers.iter().any(matches));
            let all: Vec<bool> = if draft.game().list == Some(List::Words) {
                level.words.iter().map(matches).collect()
            } else {
                questions.collect()
            };
            self.found = Some((wanted, draft.revision(), (0..all.len()).filter(|&item| all[item]).collect()));
        }
    }
}
