//! Offers back unsaved work as a level is opened. Each version that is wanted gets a tab of its own.

use fairground_storage::{RecoveredLevel, recovery};
use fyroxed_base::Editor;

use super::{LevelPlugin, Purpose, Tab, ui};
use crate::{level_file::LevelFile, panels::Answer};

/// A level that is being opened.
pub struct Offers {
    file: LevelFile,
    /// The one that is asked about is the last.
    recovered: Vec<RecoveredLevel>,
    has_tab: bool,
}

impl LevelPlugin {
    pub(super) fn open_with_recovery(&mut self, editor: &mut Editor, file: LevelFile) {
        let found = recovery::find_unsaved(&self.disk, &file.document, &file.level).into_iter().rev();
        let mut recovered: Vec<RecoveredLevel> = Vec::new();
        // The work of a new level's tab is not offered to the next new level.
        if !self.tabs.iter().any(|tab| tab.file.path == file.path && tab.file.game.id == file.game.id) {
            recovered.extend(
                found.flat_map(|it| it.map_err(|error| self.panel.set_status(ui(editor), error.to_string()))),
            );
        }
        self.offer_next(editor, Offers { file, recovered, has_tab: false });
    }

    pub(super) fn conclude_offer(&mut self, editor: &mut Editor, mut offers: Offers, answer: Answer) {
        match (answer, offers.recovered.pop()) {
            (Answer::Yes, Some(recovered)) => {
                self.tabs.extend(Tab::open(
                    editor,
                    &mut self.art,
                    &self.platform,
                    offers.file.clone(),
                    Some(&recovered),
                ));
                offers.has_tab = true;
            }
            (Answer::No, Some(recovered)) => recovered
                .discard(&self.disk)
                .unwrap_or_else(|error| self.panel.set_status(ui(editor), error.to_string())),
            _ => {}
        }
        self.offer_next(editor, offers);
    }

    fn offer_next(&mut self, editor: &mut Editor, offers: Offers) {
        if !offers.recovered.is_empty() {
            let question = format!(
                "{} changes to {} were not saved. Bring them back, in a tab of their own?\n\n\
                 After a No they are in the game, under My levels, Deleted.",
                if offers.has_tab { "Other" } else { "Some" },
                offers.file.label().display()
            );
            self.dialogs.ask(ui(editor), "Unsaved work", &question, Purpose::Recover(Box::new(offers)));
        } else if !offers.has_tab {
            self.tabs.extend(Tab::open(editor, &mut self.art, &self.platform, offers.file, None));
        }
    }
}
