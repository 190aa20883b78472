//! The questions that the editor asks, and what comes of each answer.

use fairground_rules::text::quote;

use super::{
    Camera, Editor, help,
    hints::Hint,
    keeping::{Rescued, shelf},
};
use crate::{
    Context,
    common::sound as shared,
    data::editor::sound,
    stalls::Mood,
    storage::files::FileError,
    ui::{Dialogue, Signal},
};

type Buttons = Vec<(&'static str, Answer)>;

pub(super) enum Dialog {
    Help,
    Recover(Box<Rescued>),
    Leave,
    /// In these two, the flag says whether the save was the last thing before leaving.
    ChangedElsewhere(bool),
    NotSaved(FileError, bool),
}

#[derive(Clone, Copy)]
enum Answer {
    Cancel,
    Recover,
    Discard,
    Save,
    Overwrite,
    SaveCopy,
}

impl Dialog {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Help => "help",
            Self::Recover(_) => "unsaved-work",
            Self::Leave => "save-first",
            Self::ChangedElsewhere(_) => "changed-elsewhere",
            Self::NotSaved(..) => "not-saved",
        }
    }

    /// A question's heading, words and buttons. The first button is one that loses nothing.
    fn wording(&self, file: &str) -> Option<(&'static str, String, Buttons)> {
        Some(match self {
            Self::Help => return None,
            Self::Recover(rescued) => (
                "Unsaved work",
                format!(
                    "Last time, changes to {} were not saved. They have been kept for you.",
                    quote(&rescued.level.name)
                ),
                [("Bring back", Answer::Recover), ("Throw away", Answer::Discard)]
                    .into_iter()
                    .chain(rescued.rescue.is_orphan().then_some(("Not now", Answer::Cancel)))
                    .collect(),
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
            Self::ChangedElsewhere(_) => (
                "Changed elsewhere",
                format!("{file} has changed since you opened it. A copy in My levels keeps both versions."),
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
        context.focus.reset();
        self.dialog = Some((dialog, 0.0));
    }

    /// Saves, unless that would destroy someone else's changes.
    pub(super) fn save(&mut self, then_leave: bool, context: &mut Context) {
        if self.document.has_changed_elsewhere() {
            return self.ask(Dialog::ChangedElsewhere(then_leave), context);
        }
        let saving = self.document.save(&self.draft);
        self.report_saving(saving, then_leave, context);
    }

    pub(super) fn show_dialog(&mut self, context: &mut Context) {
        let Some((dialog, age)) = self.dialog.take() else { return };
        let answer = match dialog.wording(&self.document.file.display().to_string()) {
            Some((heading, words, buttons)) => {
                let can_cancel = buttons.iter().any(|button| matches!(button.1, Answer::Cancel));
                let by_key = (context.listen() == Some(Signal::Back) && can_cancel).then_some(Answer::Cancel);
                let mood = if matches!(dialog, Dialog::NotSaved(..)) { Mood::Sad } else { Mood::Idle };
                let card = Dialogue { stall: self.stall, heading, words: &words, mood, progress: None, age };
                card.show(buttons, context).or(by_key)
            }
            None => help::show(self.stall, age, context).then_some(Answer::Cancel),
        };
        match answer {
            Some(answer) => self.act_on(answer, dialog, context),
            None => self.dialog = Some((dialog, age + context.delta)),
        }
    }

    fn act_on(&mut self, answer: Answer, dialog: Dialog, context: &mut Context) {
        let then_leave =
            matches!(dialog, Dialog::Leave | Dialog::ChangedElsewhere(true) | Dialog::NotSaved(_, true));
        match (answer, dialog) {
            (Answer::Recover, Dialog::Recover(rescued)) => {
                self.typing = None;
                self.document.recover(&rescued, &mut self.draft);
                self.end_step(context);
                self.camera = Camera::opening_on(&self.draft);
                // The clerk must hear of the rescue file before a save in this same frame makes it stale.
                self.consult(context);
            }
            (Answer::Discard, Dialog::Recover(rescued)) => rescued.rescue.discard(),
            (Answer::Discard, _) => {
                self.document.abandon(&self.draft);
                self.is_leaving = true;
            }
            (Answer::Save, _) => self.save(then_leave, context),
            (Answer::Overwrite, _) => {
                let saving = self.document.save(&self.draft);
                self.report_saving(saving, then_leave, context);
            }
            (Answer::SaveCopy, _) => {
                let saving =
                    self.document.save_as(shelf::new_file(&context.store, self.draft.game().id), &self.draft);
                self.report_saving(saving, then_leave, context);
            }
            (Answer::Cancel | Answer::Recover, _) => {}
        }
    }

    fn report_saving(&mut self, saving: Result<(), FileError>, then_leave: bool, context: &mut Context) {
        if let Err(error) = saving {
            context.audio.play(&shared::DENIED);
            return self.ask(Dialog::NotSaved(error, then_leave), context);
        }
        context.audio.play(&sound::SAVED);
        self.hints.learn(Hint::Save, context);
        let file = &self.document.file;
        let place = if shelf::holds(&context.store, file) {
            "in My levels".to_owned()
        } else {
            format!("as {}", file.display())
        };
        self.say(format!("Saved {place}."));
        self.is_leaving = then_leave;
    }
}
