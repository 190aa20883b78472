//! Keeps one open level on disk, for either editor: in a recovery file while it is unsaved, and in its own file when
//! it is saved. One job does both, so they happen in the order in which they were asked for.

mod job;
#[cfg(test)]
mod tests;

use std::{path::PathBuf, rc::Rc, time::Duration};

use fairground_platform::{Clock, Panicked, Platform};
use fairground_rules::{Level, edit::Edit};
use serde::{Deserialize, Serialize};

use crate::{Document, RecoveredLevel, files::FileError, level_worker::LevelWorker};
use job::{AutosaveJob, Request};

/// The other end of an [`AutosaveWorker`].
pub const SERVER: fairground_platform::JobServer = LevelWorker::<AutosaveJob>::SERVER;

/// How often it makes sure that the work is on disk: a write may have failed, or another window taken the file.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const STOPPED: &str = "The level is no longer being checked or kept safe. Save it, and open it again.";

/// Where to save.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SaveTarget {
    /// The document's file, unless that has changed elsewhere.
    OwnFile,
    /// The document's file, whatever it holds.
    Overwrite,
    /// A new file in My levels.
    Library,
    /// This file, whatever it holds.
    File(PathBuf),
}

/// Why a level was not saved.
#[derive(Debug, Serialize, Deserialize)]
pub enum SaveError {
    /// Its file holds something that was never seen here.
    ChangedElsewhere,
    /// It could not be written.
    File(FileError),
}

/// A save that went well.
#[derive(Debug, Serialize, Deserialize)]
pub struct Saved {
    /// The document from now on.
    pub document: Document,
    /// Whether its file is one of My levels.
    pub is_in_library: bool,
}

/// What the job has to say. Each `String` is a sentence for the user.
#[derive(Debug, Serialize, Deserialize)]
pub enum AutosaveEvent {
    /// The work has stopped being safe. It is said once, until the work has been safe again.
    Failed(String),
    /// The job panicked, and nothing that it had been asked will be answered.
    Stopped(String),
    /// Answers [`AutosaveWorker::choose_library_path`].
    PathChosen(PathBuf),
    /// Answers [`AutosaveWorker::find_unsaved`].
    FoundUnsaved(Vec<Result<RecoveredLevel, FileError>>),
    /// Answers [`AutosaveWorker::discard`].
    Discarded(Result<(), FileError>),
    /// Answers [`AutosaveWorker::add_to_library`].
    AddedToLibrary(Result<(), FileError>),
    /// Answers [`AutosaveWorker::save`].
    Saved(Result<Saved, SaveError>),
    /// Answers [`AutosaveWorker::flush`] and [`AutosaveWorker::flush_anywhere`].
    Flushed(Result<(), String>),
}

/// A frame's handle to the job. No method waits. All that was sent is still done once it has been dropped.
pub struct AutosaveWorker {
    worker: LevelWorker<AutosaveJob>,
    document: Document,
    is_unsaved: bool,
    /// Requests that are still to be answered.
    unanswered: usize,
    clock: Rc<dyn Clock>,
    last_update: Duration,
}

impl AutosaveWorker {
    /// For a level that needs no saving yet.
    pub fn spawn(platform: &Platform, level: Level, document: Document) -> Self {
        let mut worker = LevelWorker::spawn(platform, level);
        worker.send(Vec::new(), Request::SetDocument(document.clone()));
        let clock = Rc::clone(&platform.clock);
        Self { worker, document, is_unsaved: false, unanswered: 0, last_update: clock.now(), clock }
    }

    /// As of the last event that was polled.
    pub fn document(&self) -> &Document {
        &self.document
    }

    /// Takes the edits since the last call, and whether they leave the level unsaved.
    pub fn update(&mut self, edits: Vec<Edit>, is_unsaved: bool) {
        if !edits.is_empty() || is_unsaved != self.is_unsaved {
            self.send_update(edits, is_unsaved);
        }
    }

    /// Says that the level, as last updated, holds this work. The document goes on from there, and the work's
    /// recovery file is removed once the level is safe elsewhere.
    pub fn take_over(&mut self, recovered: &RecoveredLevel) {
        recovered.apply_to(&mut self.document);
        self.worker.send(Vec::new(), Request::SetDocument(self.document.clone()));
        self.worker.send(Vec::new(), Request::TakeOver(recovered.source.clone()));
    }

    /// The same for the recovery file that holds just the level as last updated, such as a hot reload leaves.
    pub fn take_over_own_file(&mut self) {
        self.worker.send(Vec::new(), Request::TakeOverOwnFile);
    }

    /// Says that the document's file has been given another name.
    pub fn move_to(&mut self, file: PathBuf) {
        self.document.file = file;
        self.worker.send(Vec::new(), Request::SetDocument(self.document.clone()));
    }

    /// Gives the document a path in My levels, and writes nothing there.
    pub fn choose_library_path(&mut self) {
        self.ask(Request::ChooseLibraryPath);
    }

    /// Starts [`recovery::find_unsaved`](crate::recovery::find_unsaved).
    pub fn find_unsaved(&mut self) {
        self.ask(Request::FindUnsaved);
    }

    /// Starts [`RecoveredLevel::discard`].
    pub fn discard(&mut self, recovered: RecoveredLevel) {
        self.ask(Request::Discard(recovered));
    }

    /// Makes recovered work a level of its own, in My levels.
    pub fn add_to_library(&mut self, recovered: RecoveredLevel) {
        self.ask(Request::AddToLibrary(recovered));
    }

    /// Saves the level as last updated.
    pub fn save(&mut self, target: SaveTarget) {
        self.ask(Request::Save(target));
    }

    /// Brings the recovery files up to date at once.
    pub fn flush(&mut self) {
        self.send_update(Vec::new(), self.is_unsaved);
        self.ask(Request::Flush);
    }

    /// The same for a window that must close. If it fails, a copy is written wherever one can be.
    pub fn flush_anywhere(&mut self) {
        self.send_update(Vec::new(), self.is_unsaved);
        self.ask(Request::FlushAnywhere);
    }

    /// Whether any request is still to be answered.
    pub fn is_busy(&self) -> bool {
        self.unanswered > 0
    }

    /// The oldest event. Call it about once a second at least, since it also has unsaved work checked.
    pub fn poll(&mut self) -> Option<AutosaveEvent> {
        if self.is_unsaved && self.clock.since(self.last_update) >= CHECK_INTERVAL {
            self.send_update(Vec::new(), true);
        }
        let event = self.worker.poll()?.unwrap_or_else(|Panicked| AutosaveEvent::Stopped(STOPPED.to_owned()));
        match &event {
            AutosaveEvent::Failed(_) => return Some(event),
            AutosaveEvent::Stopped(_) => self.unanswered = 0,
            AutosaveEvent::PathChosen(file) => self.document.file.clone_from(file),
            AutosaveEvent::Saved(Ok(saved)) => self.document.clone_from(&saved.document),
            _ => {}
        }
        self.unanswered = self.unanswered.saturating_sub(1);
        Some(event)
    }

    fn send_update(&mut self, edits: Vec<Edit>, is_unsaved: bool) {
        (self.is_unsaved, self.last_update) = (is_unsaved, self.clock.now());
        self.worker.send(edits, Request::Update { is_unsaved });
    }

    fn ask(&mut self, request: Request) {
        self.unanswered += 1;
        self.worker.send(Vec::new(), request);
    }
}
