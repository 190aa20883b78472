//! The questions that the editor asks, and what comes of each answer.

use std::path::Path;

use fairground_rules::text::quote;
use fairground_storage::files::FileError;
use fairground_ui::{common::sound as shared, widgets::Signal};
use fairground_views::{MascotDialog, api::Mood};

use super::{
    Camera, Editor,
    document::{RecoveredLevel, library},
    help,
    hints::Hint,
};
use crate::{context::Context, data::editor::sound};

type Buttons = Vec<(&'static str, Answer)>;

pub(super) enum Dialog {
    Help,
    Recover(Box<RecoveredLevel>),
    /// Further work on the same file, once some has been brought back.
    RecoverMore(Box<RecoveredLevel>),
    Leave,
    /// With the reason why unsaved work is not on disk.
    QuitUnsafe(String),
    /// In these two, the flag says whether the save was the last thing before leaving.
    ChangedElsewhere(bool),
    NotSaved(FileError, bool),
}

#[derive(Clone, Copy)]
enum Answer {
    Cancel,
    Recover,
    Discard,
    Quit,
    Save,
    Overwrite,
    SaveCopy,
}

impl Dialog {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Help => "help",
            Self::Recover(_) | Self::RecoverMore(_) => "unsaved-work",
            Self::Leave | Self::QuitUnsafe(_) => "save-first",
            Self::ChangedElsewhere(_) => "changed-elsewhere",
            Self::NotSaved(..) => "not-saved",
        }
    }

    /// A question's heading, words and buttons. The first button is one that loses nothing.
    fn wording(&self, file: &str) -> Option<(&'static str, String, Buttons)> {
        Some(match self {
            Self::Help => return None,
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
            Self::RecoverMore(recovered) => (
                "More unsaved work",
                format!(
                    "Another window also had unsaved changes to {}. They can become a level of their own, in My levels.",
                    quote(&recovered.level.name)
                ),
                vec![
                    ("Keep a copy", Answer::Recover),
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
                format!("Quitting now would lose your changes.\n{failure}"),
                vec![("Keep editing", Answer::Cancel), ("Save", Answer::Save), ("Quit anyway", Answer::Quit)],
            ),
            Self::ChangedElsewhere(_) => (
                "Changed elsewhere",
                format!(
                    "{file} has changed since you opened it. If you overwrite it, that version goes to Deleted in My levels."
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
        })
    }
}

impl Editor {
    pub(super) fn ask(&mut self, dialog: Dialog, context: &mut Context) {
        context.ui.focus.reset();
        self.dialog = Some((dialog, 0.0));
    }

    pub(super) fn offer_next(&mut self, context: &mut Context) {
        if let Some(recovered) = self.offers.pop() {
            let dialog = if self.is_unsaved() { Dialog::RecoverMore } else { Dialog::Recover };
            self.ask(dialog(Box::new(recovered)), context);
        }
    }

    /// Saves, unless that would destroy someone else's changes.
    pub(super) fn save(&mut self, then_leave: bool, context: &mut Context) {
        if self.document.has_changed_elsewhere() {
            return self.ask(Dialog::ChangedElsewhere(then_leave), context);
        }
        self.save_as(&self.document.file.clone(), then_leave, context);
    }

    pub(super) fn show_dialog(&mut self, context: &mut Context) {
        let Some((dialog, age)) = self.dialog.take() else { return };
        let answer = match dialog.wording(&self.document.file.display().to_string()) {
            Some((heading, words, buttons)) => {
                let by_key = (context.ui.poll_input() == Some(Signal::Back)).then_some(Answer::Cancel);
                let mood = if matches!(dialog, Dialog::NotSaved(..) | Dialog::QuitUnsafe(_)) {
                    Mood::Sad
                } else {
                    Mood::Idle
                };
                let card =
                    MascotDialog { stall: self.stall, heading, words: &words, mood, progress: None, age };
                card.show(buttons, &mut context.ui).or(by_key)
            }
            None => help::show(self.stall, age, context).then_some(Answer::Cancel),
        };
        match answer {
            Some(answer) => self.act_on(answer, dialog, context),
            None => self.dialog = Some((dialog, age + context.ui.delta)),
        }
    }

    fn act_on(&mut self, answer: Answer, dialog: Dialog, context: &mut Context) {
        let then_leave = matches!(
            dialog,
            Dialog::Leave
                | Dialog::QuitUnsafe(_)
                | Dialog::ChangedElsewhere(true)
                | Dialog::NotSaved(_, true)
        );
        match (answer, dialog) {
            (Answer::Recover, Dialog::Recover(recovered)) => self.recover(&recovered, context),
            (Answer::Recover, Dialog::RecoverMore(recovered)) => match recovered.adopt(&context.store) {
                Ok(()) => self.say("The other changes are now in My levels."),
                Err(error) => context.ui.notices.add(error.to_string()),
            },
            (Answer::Discard, Dialog::Recover(recovered) | Dialog::RecoverMore(recovered)) => recovered
                .throw_away(&context.store)
                .unwrap_or_else(|error| context.ui.notices.add(error.to_string())),
            (Answer::Discard, _) => (self.saved_version, self.is_leaving) = (self.draft.version(), true),
            (Answer::Quit, _) => self.is_leaving = true,
            (Answer::Save, _) => self.save(then_leave, context),
            (Answer::Overwrite, _) => self.save_as(&self.document.file.clone(), then_leave, context),
            (Answer::SaveCopy, _) => {
                self.save_as(&library::new_file(&context.store, self.draft.game().id), then_leave, context)
            }
            (Answer::Cancel | Answer::Recover, _) => self.is_quitting = false,
        }
        if self.dialog.is_none() && !self.is_leaving {
            self.offer_next(context);
        }
    }

    /// Takes up rescued work as one step, which can be undone.
    fn recover(&mut self, recovered: &RecoveredLevel, context: &mut Context) {
        self.typing = None;
        self.draft.replace_level(&recovered.level);
        self.end_step(context);
        // A step that passes a limit is taken back, and then the work stays where it is.
        if self.is_unsaved() {
            self.document.recover(recovered);
            self.camera = Camera::opening_on(&self.draft);
            self.consult(context);
            self.clerk.autosave.take_over(recovered);
        }
    }

    fn save_as(&mut self, file: &Path, then_leave: bool, context: &mut Context) {
        if let Err(error) = self.document.save_as(file, self.draft.level(), &context.store) {
            context.ui.audio.play(&shared::DENIED);
            return self.ask(Dialog::NotSaved(error, then_leave), context);
        }
        self.saved_version = self.draft.version();
        context.ui.audio.play(&sound::SAVED);
        self.hints.learn(Hint::Save, context);
        let file = &self.document.file;
        let place = if library::holds(&context.store, file) {
            "in My levels".to_owned()
        } else {
            format!("as {}", file.display())
        };
        self.say(format!("Saved {place}."));
        self.is_leaving = then_leave;
    }
}
