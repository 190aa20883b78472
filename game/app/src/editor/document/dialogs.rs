//! The questions that the editor asks about saving and unsaved work.

use std::path::Path;

use fairground_rules::text::quote;
use fairground_storage::{
    RecoveredLevel,
    files::{FileError, without_folders},
};
use fairground_ui::{Ui, widgets::Signal};
use fairground_views::{
    MascotDialog,
    api::{Mood, Stall},
};

use super::Exit;

pub(in crate::editor) enum Dialog {
    /// Offers unsaved work back. Once some has been brought back, it offers a copy instead.
    Recover(Box<RecoveredLevel>),
    Leave,
    /// With the reason why unsaved work is not on disk.
    QuitUnsafe(String),
    /// These two have the exit that the save was to lead to.
    ChangedElsewhere(Option<Exit>),
    NotSaved(FileError, Option<Exit>),
}

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Cancel,
    Recover,
    KeepCopy,
    Discard,
    Quit,
    Save,
    Overwrite,
    SaveCopy,
}

impl Dialog {
    /// For the log.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Recover(_) => "unsaved-work",
            Self::Leave | Self::QuitUnsafe(_) => "save-first",
            Self::ChangedElsewhere(_) => "changed-elsewhere",
            Self::NotSaved(..) => "not-saved",
        }
    }

    /// Where the player was going when it came up.
    pub(super) fn exit(&self) -> Option<Exit> {
        match self {
            Self::Recover(_) => None,
            Self::Leave => Some(Exit::MyLevels),
            Self::QuitUnsafe(_) => Some(Exit::Quit),
            Self::ChangedElsewhere(exit) | Self::NotSaved(_, exit) => *exit,
        }
    }

    pub(super) fn show(
        &self,
        stall: &'static Stall,
        file: &Path,
        hidden_folder: Option<&Path>,
        is_unsaved: bool,
        age: f32,
        ui: &mut Ui,
    ) -> Option<Answer> {
        let (heading, words, buttons) = self.content(file, is_unsaved);
        let words = hidden_folder.and_then(|folder| without_folders(&words, folder)).unwrap_or(words);
        let by_key = (ui.poll_input() == Some(Signal::Back)).then_some(Answer::Cancel);
        let mood =
            if matches!(self, Self::NotSaved(..) | Self::QuitUnsafe(_)) { Mood::Sad } else { Mood::Idle };
        MascotDialog { stall, heading, words: &words, mood, progress: None, age }.show(buttons, ui).or(by_key)
    }

    /// Its heading, words and buttons. The first button is one that loses nothing.
    fn content(&self, file: &Path, is_unsaved: bool) -> (&'static str, String, Vec<(&'static str, Answer)>) {
        match self {
            Self::Recover(recovered) if is_unsaved => (
                "More unsaved work",
                format!(
                    "Another window also had unsaved changes to {}. They can become a level of their own, in My levels.",
                    quote(&recovered.level.name)
                ),
                vec![
                    ("Keep a copy", Answer::KeepCopy),
                    ("Throw away", Answer::Discard),
                    ("Not now", Answer::Cancel),
                ],
            ),
            Self::Recover(recovered) => (
                "Unsaved work",
                format!(
                    "Changes to {} were not saved. They have been kept for you.",
                    quote(&recovered.level.name)
                ),
                vec![
                    ("Bring back", Answer::Recover),
                    ("Throw away", Answer::Discard),
                    ("Not now", Answer::Cancel),
                ],
            ),
            Self::Leave => (
                "Save first?",
                "This level has changes that are not saved.".to_owned(),
                vec![
                    ("Save", Answer::Save),
                    ("Throw away", Answer::Discard),
                    ("Keep editing", Answer::Cancel),
                ],
            ),
            Self::QuitUnsafe(failure) => (
                "Save first?",
                format!("Leaving now would lose your changes.\n{failure}"),
                vec![
                    ("Keep editing", Answer::Cancel),
                    ("Save", Answer::Save),
                    ("Leave anyway", Answer::Quit),
                ],
            ),
            Self::ChangedElsewhere(_) => (
                "Changed elsewhere",
                format!(
                    "{} has changed since you opened it. If you overwrite it, that version goes to Deleted in My levels.",
                    file.display()
                ),
                vec![
                    ("Keep editing", Answer::Cancel),
                    ("Save a copy", Answer::SaveCopy),
                    ("Overwrite", Answer::Overwrite),
                ],
            ),
            Self::NotSaved(error, _) => (
                "Not saved",
                format!("{error}.\nYour work is still here, and a copy can go in My levels."),
                vec![("Keep editing", Answer::Cancel), ("Save a copy", Answer::SaveCopy)],
            ),
        }
    }
}
