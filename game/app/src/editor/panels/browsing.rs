//! How the lists in the panels stand: what is searched for, and how far each is scrolled.

use fairground_rules::{edit::Draft, geometry::Rect, level::List};

/// Rows kept above an item that is gone to.
const LEAD_ROWS: f32 = 4.0;
/// Words stand in this many columns.
pub(super) const WORD_COLUMNS: usize = 4;

/// A list that scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum Pane {
    LevelSettings,
    PieceSettings,
    Problems,
    Words,
    Questions,
    Answers,
}

/// A pane as it was last shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::editor) struct Scroller {
    pub pane: Pane,
    pub area: Rect,
    /// How many rows do not fit.
    pub hidden: usize,
}

#[derive(Default)]
pub(in crate::editor) struct Browsing {
    pub setting_search: String,
    pub list_search: String,
    /// The word or question that is open.
    pub chosen: usize,
    /// The first row of each pane. It may be past the end of a list that has since shrunk.
    scroll: [f32; 6],
    /// While the list is searched: for what, at which revision of the draft, and the items that match.
    found: Option<(String, u64, Vec<usize>)>,
}

impl Browsing {
    pub fn first_row(&self, scroller: Scroller) -> usize {
        (self.scroll[scroller.pane as usize].round() as usize).min(scroller.hidden)
    }

    pub fn roll(&mut self, scroller: Scroller, notches: f32) {
        let (row, last) = (&mut self.scroll[scroller.pane as usize], scroller.hidden as f32);
        *row = (row.min(last) - notches).clamp(0.0, last);
    }

    /// `y` is where its bar is held.
    pub fn drag(&mut self, Scroller { pane, area, hidden }: Scroller, y: f32) {
        let travel = area.grown(-14.0);
        self.scroll[pane as usize] = ((y - travel.min.y) / travel.size().y).clamp(0.0, 1.0) * hidden as f32;
    }

    /// Opens an item, and scrolls to it.
    pub fn go_to(&mut self, item: usize) {
        self.list_search.clear();
        self.chosen = item;
        self.scroll[Pane::Words as usize] = ((item / WORD_COLUMNS) as f32 - LEAD_ROWS).max(0.0);
        self.scroll[Pane::Questions as usize] = (item as f32 - LEAD_ROWS).max(0.0);
    }

    /// The items that match the search, or nothing if there is no search.
    pub fn found(&self) -> Option<&[usize]> {
        self.found.as_ref().map(|found| found.2.as_slice())
    }

    /// Searches again if the search or the level has changed.
    pub fn search_list(&mut self, draft: &Draft) {
        let (wanted, level) = (self.list_search.trim().to_lowercase(), draft.level());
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
