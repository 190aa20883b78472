//! The level that is open, as a file: saving, autosave, recovery, sharing and leaving, with their dialogs.
//!
//! Nothing here waits in a frame. Each command sends a request, and [`OpenDocument::update`] takes the answer.

mod dialogs;
mod level_to_edit;

use std::{collections::VecDeque, iter, mem, path::Path};

use fairground_platform::{Panicked, Platform, Worker};
use fairground_rules::{
    edit::{Draft, Edit},
    registry,
};
use fairground_storage::{
    RecoveredLevel,
    autosave::{AutosaveEvent, AutosaveWorker, SaveError, SaveTarget, Saved},
};
use fairground_ui::{Ui, common};
use fairground_views::stalls;

pub(super) use dialogs::Dialog;
pub use level_to_edit::LevelToEdit;
pub(super) use level_to_edit::Unsaved;

use crate::{
    assets::editor::sound,
    context::Context,
    jobs::{share, share::ShareJob},
};
use dialogs::Answer;

/// Where the player goes from the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    MyLevels,
    Quit,
}

/// What the rest of the editor must act on.
pub(super) enum DocumentEvent {
    /// A dialog has come up, so any drag, typing or playtest must end.
    DialogOpened,
    /// Unsaved work has been applied to the draft, as a gesture that is still to be ended.
    Recovered,
    /// With a sentence that says where.
    Saved(String),
    /// A sentence for the status line.
    Message(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    FindingUnsaved,
    Editing,
    /// The player has asked to leave, and whether to ask about saving is known once the saves have ended.
    AskedToLeave,
    /// The player has asked to quit, which goes ahead if the unsaved work can be written.
    AskedToQuit,
    /// It is only waiting for the files to be up to date, so that My levels sees them.
    Exiting(Exit),
    Exited(Exit),
}

/// A save that is under way.
struct PendingSave {
    /// The version of the draft that it writes.
    version: Option<u64>,
    exit: Option<Exit>,
}

pub(super) struct OpenDocument {
    autosave: AutosaveWorker,
    phase: Phase,
    /// The version of the draft that needs no saving.
    saved_version: Option<u64>,
    saves: VecDeque<PendingSave>,
    /// Whether the player has asked to save since the last update. The save is sent after that frame's edits.
    is_save_wanted: bool,
    /// Unsaved work that is still to be offered back, the latest last.
    offers: Vec<RecoveredLevel>,
    /// Work that has just been applied to the draft.
    recovered: Option<Box<RecoveredLevel>>,
    /// With the seconds since it came up.
    dialog: Option<(Dialog, f32)>,
    sharing: Option<Worker<ShareJob>>,
}

impl OpenDocument {
    /// Also gives the draft to edit.
    pub fn new(
        LevelToEdit { draft, document, unsaved, .. }: LevelToEdit,
        platform: &Platform,
    ) -> (Self, Draft) {
        let mut autosave = AutosaveWorker::spawn(platform, draft.level().clone(), document);
        if !autosave.document().has_path() {
            autosave.choose_library_path();
        }
        let is_unsaved = unsaved == Some(Unsaved::Included);
        if is_unsaved {
            autosave.update(Vec::new(), true);
            autosave.take_over_own_file();
        }
        let document = Self {
            autosave,
            phase: Phase::Editing,
            saved_version: draft.version().filter(|_| !is_unsaved),
            saves: VecDeque::new(),
            is_save_wanted: false,
            offers: Vec::new(),
            recovered: None,
            dialog: None,
            sharing: None,
        };
        (document, draft)
    }

    /// Looks for work on this level that was left unsaved, and offers it back.
    pub fn offer_unsaved_work(&mut self) {
        self.autosave.find_unsaved();
        self.phase = Phase::FindingUnsaved;
    }

    /// What to open again after a hot reload, unless the draft is past a limit.
    pub fn suspend(&self, draft: &Draft) -> Option<LevelToEdit> {
        Some(LevelToEdit {
            is_replaceable: false,
            draft: registry::draft(draft.level().clone()).ok()?,
            document: self.autosave.document().clone(),
            unsaved: self.is_unsaved(draft).then_some(Unsaved::Included),
        })
    }

    /// It may not have been written yet.
    pub fn file(&self) -> &Path {
        &self.autosave.document().file
    }

    pub fn is_unsaved(&self, draft: &Draft) -> bool {
        self.saved_version.is_none() || self.saved_version != draft.version()
    }

    /// The dialog that is up, with the seconds since it came up.
    pub fn dialog(&self) -> Option<(&Dialog, f32)> {
        self.dialog.as_ref().map(|(dialog, age)| (dialog, *age))
    }

    /// Whether it waits for files on the way in or out, so that input must wait too.
    pub fn is_loading(&self) -> bool {
        self.phase != Phase::Editing || self.saves.iter().any(|save| save.exit.is_some())
    }

    /// Whether the editor must leave the input alone.
    pub fn is_modal(&self) -> bool {
        self.dialog.is_some() || self.is_loading()
    }

    /// Whether anything that was asked for is still to be answered.
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.exit().is_none()
            && (self.is_loading()
                || self.autosave.is_busy()
                || !self.saves.is_empty()
                || self.sharing.is_some())
    }

    /// Where to go, once it is safe to.
    pub fn exit(&self) -> Option<Exit> {
        if let Phase::Exited(exit) = self.phase { Some(exit) } else { None }
    }

    /// Saves the draft as the next [`Self::update`] finds it, unless that would destroy someone else's changes.
    pub fn save(&mut self) {
        self.is_save_wanted = true;
    }

    /// Copies the level's share code to the clipboard.
    pub fn share(&mut self, draft: &Draft, platform: &Platform) {
        self.sharing = Some(Worker::start(platform, draft.level().clone()));
    }

    /// Leaves for My levels, after a question if there are unsaved changes.
    pub fn leave(&mut self) {
        self.phase = Phase::AskedToLeave;
    }

    /// Whether the game can quit at once. If not, it exits as soon as the unsaved work is on disk, or else asks the
    /// player. It is called straight after an [`Self::update`].
    pub fn can_quit(&mut self, draft: &Draft) -> bool {
        match self.phase {
            _ if !self.is_unsaved(draft) && self.saves.is_empty() => return true,
            Phase::Exiting(_) | Phase::Exited(_) => return true,
            Phase::AskedToQuit => {}
            _ => {
                self.autosave.flush();
                self.phase = Phase::AskedToQuit;
            }
        }
        false
    }

    /// Called last, straight after an [`Self::update`]. If the player has not been asked, the window is closing, which
    /// cannot be refused. Then it waits for every job, so the prover must have been stopped.
    pub fn close(&mut self, draft: &Draft, context: &mut Context) {
        if !self.is_unsaved(draft) || matches!(self.phase, Phase::Exiting(_) | Phase::Exited(_)) {
            return;
        }
        self.autosave.flush_anywhere();
        context.platform.wait_until_idle();
        let failures = iter::from_fn(|| self.autosave.poll()).filter_map(|event| match event {
            AutosaveEvent::Flushed(outcome) => Some(outcome.err()),
            AutosaveEvent::Stopped(failure) => Some(Some(failure)),
            _ => None,
        });
        failures.last().flatten().into_iter().for_each(|failure| context.fail(failure));
    }

    /// Once a frame: takes the draft's edits since the last call, and the answers that have come.
    pub fn update(&mut self, edits: Vec<Edit>, draft: &Draft, context: &mut Context) -> Vec<DocumentEvent> {
        self.send(edits, draft);
        let had_dialog = self.dialog.is_some();
        let mut events: Vec<DocumentEvent> = Vec::new();
        while let Some(event) = self.autosave.poll() {
            events.extend(self.receive(event, context));
        }
        if let Some(reply) = self.sharing.as_mut().and_then(Worker::poll) {
            let code = reply.unwrap_or_else(|Panicked| Err("an internal error stopped it".to_owned()));
            let site = context.link_site();
            events.push(DocumentEvent::Message(share::copy_to_clipboard(
                code,
                site.as_deref(),
                &mut context.ui,
            )));
            self.sharing = None;
        }
        if self.phase == Phase::AskedToLeave && self.saves.is_empty() {
            self.phase = Phase::Editing;
            match (&self.dialog, self.is_unsaved(draft)) {
                (Some(_), _) => {}
                (None, true) => self.open_dialog(Dialog::Leave, &mut context.ui),
                (None, false) => self.start_exit(Exit::MyLevels, draft),
            }
        }
        if let Phase::Exiting(exit) = self.phase
            && !self.autosave.is_busy()
        {
            self.phase = Phase::Exited(exit);
        }
        events.extend((self.dialog.is_some() && !had_dialog).then_some(DocumentEvent::DialogOpened));
        events
    }

    /// Draws the dialog, if one is up, and acts on its answer.
    pub fn show_dialog(&mut self, draft: &mut Draft, context: &mut Context) -> Option<DocumentEvent> {
        let (hidden_folder, ui) = (context.hidden_folder(), &mut context.ui);
        let (dialog, age) = self.dialog.take()?;
        let stall = stalls::of_game(draft.game());
        let Some(answer) =
            dialog.show(stall, self.file(), hidden_folder.as_deref(), self.is_unsaved(draft), age, ui)
        else {
            self.dialog = Some((dialog, age + ui.delta));
            return None;
        };
        let exit = dialog.exit();
        match (answer, dialog) {
            (Answer::Recover, Dialog::Recover(recovered)) => {
                draft.replace_level(&recovered.level);
                self.recovered = Some(recovered);
            }
            (Answer::KeepCopy, Dialog::Recover(recovered)) => self.autosave.add_to_library(*recovered),
            (Answer::Discard, Dialog::Recover(recovered)) => self.autosave.discard(*recovered),
            (Answer::Discard, _) => {
                self.saved_version = draft.version();
                self.start_exit(Exit::MyLevels, draft);
            }
            (Answer::Quit, _) => self.start_exit(Exit::Quit, draft),
            (Answer::Save, _) => self.start_save(SaveTarget::OwnFile, exit, draft),
            (Answer::Overwrite, _) => self.start_save(SaveTarget::Overwrite, exit, draft),
            (Answer::SaveCopy, _) => self.start_save(SaveTarget::Library, exit, draft),
            (Answer::Cancel | Answer::Recover | Answer::KeepCopy, _) => {}
        }
        self.offer_next(ui);
        self.recovered.is_some().then_some(DocumentEvent::Recovered)
    }

    fn send(&mut self, edits: Vec<Edit>, draft: &Draft) {
        let is_unsaved = self.is_unsaved(draft);
        self.autosave.update(edits, is_unsaved);
        // A step that passes a limit is taken back, and then the work stays where it is.
        if let Some(recovered) = self.recovered.take().filter(|_| is_unsaved) {
            self.autosave.take_over(&recovered);
        }
        if mem::take(&mut self.is_save_wanted) {
            self.start_save(SaveTarget::OwnFile, None, draft);
        }
    }

    fn receive(&mut self, event: AutosaveEvent, context: &mut Context) -> Option<DocumentEvent> {
        let ui = &mut context.ui;
        match event {
            AutosaveEvent::Failed(failure) => context.fail(failure),
            AutosaveEvent::Stopped(failure) => {
                self.saves.clear();
                self.finish_phase(Phase::FindingUnsaved);
                self.on_flushed(Err(failure.clone()), ui);
                context.fail(failure);
            }
            AutosaveEvent::FoundUnsaved(found) => {
                for found in found.into_iter().rev() {
                    self.offers.extend(found.map_err(|error| ui.notices.add(error.to_string())));
                }
                self.finish_phase(Phase::FindingUnsaved);
                self.offer_next(ui);
            }
            AutosaveEvent::AddedToLibrary(Ok(())) => {
                return Some(DocumentEvent::Message("The other changes are now in My levels.".to_owned()));
            }
            AutosaveEvent::AddedToLibrary(Err(error)) | AutosaveEvent::Discarded(Err(error)) => {
                ui.notices.add(error.to_string());
            }
            AutosaveEvent::Saved(outcome) => return self.on_saved(outcome, ui),
            AutosaveEvent::Flushed(outcome) => self.on_flushed(outcome, ui),
            AutosaveEvent::PathChosen(_) | AutosaveEvent::Discarded(Ok(())) => {}
        }
        None
    }

    fn on_saved(&mut self, outcome: Result<Saved, SaveError>, ui: &mut Ui) -> Option<DocumentEvent> {
        let PendingSave { version, exit } = self.saves.pop_front()?;
        match outcome {
            Ok(Saved { document, is_in_library }) => {
                self.saved_version = version;
                self.phase = exit.map_or(self.phase, Phase::Exiting);
                ui.audio.play(&sound::SAVED);
                let place = if is_in_library {
                    "in My levels".to_owned()
                } else {
                    format!("as {}", document.file.display())
                };
                return Some(DocumentEvent::Saved(format!("Saved {place}.")));
            }
            Err(SaveError::ChangedElsewhere) => self.open_dialog(Dialog::ChangedElsewhere(exit), ui),
            Err(SaveError::File(error)) => {
                ui.audio.play(&common::sound::DENIED);
                self.open_dialog(Dialog::NotSaved(error, exit), ui);
            }
        }
        None
    }

    fn on_flushed(&mut self, outcome: Result<(), String>, ui: &mut Ui) {
        match outcome {
            _ if self.phase != Phase::AskedToQuit => {}
            Ok(()) => self.phase = Phase::Exiting(Exit::Quit),
            Err(failure) => {
                self.phase = Phase::Editing;
                // A key that is held down asks again and again.
                if self.dialog.as_ref().is_none_or(|(dialog, _)| dialog.exit() != Some(Exit::Quit)) {
                    self.open_dialog(Dialog::QuitUnsafe(failure), ui);
                }
            }
        }
    }

    fn start_save(&mut self, target: SaveTarget, exit: Option<Exit>, draft: &Draft) {
        self.autosave.save(target);
        self.saves.push_back(PendingSave { version: draft.version(), exit });
    }

    fn start_exit(&mut self, exit: Exit, draft: &Draft) {
        self.autosave.update(Vec::new(), self.is_unsaved(draft));
        self.autosave.flush();
        self.phase = Phase::Exiting(exit);
    }

    fn finish_phase(&mut self, phase: Phase) {
        if self.phase == phase {
            self.phase = Phase::Editing;
        }
    }

    fn offer_next(&mut self, ui: &mut Ui) {
        if !self.is_modal()
            && let Some(recovered) = self.offers.pop()
        {
            self.open_dialog(Dialog::Recover(Box::new(recovered)), ui);
        }
    }

    fn open_dialog(&mut self, dialog: Dialog, ui: &mut Ui) {
        ui.focus.reset();
        self.dialog = Some((dialog, 0.0));
    }
}
