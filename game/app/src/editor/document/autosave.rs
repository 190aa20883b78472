//! The thread that keeps one window's unsaved work on disk, for either editor.
//!
//! It has a copy of the level, and is sent only the edits, so a frame pays for no more than it changed.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use fairground_rules::{Level, edit::Edit};
use fairground_storage::{Store, files::FileError};

use super::{Document, RecoveredLevel, RecoveryFile};

/// The thread waits for a pause this long before it sets to work,
const PAUSE: Duration = Duration::from_millis(120);
/// but no longer than this, which leaves time to write the largest level within two seconds of an edit.
const LONGEST_WAIT: Duration = Duration::from_millis(600);
/// How often it makes sure that the work is on disk: a write may have failed, or another window taken the file.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);
const STOPPED: &str = "The level is no longer being checked or kept safe. Save it, and open it again.";

enum Request {
    /// With the document, if the level is unsaved.
    Update {
        sent: Instant,
        changes: Vec<Edit>,
        unsaved: Option<Document>,
    },
    TakeOver(RecoveryFile),
    Flush(Sender<Result<(), FileError>>),
}

/// The editor's end. Dropping it waits until all that it was told is on disk.
pub struct Autosave {
    thread: Option<(Sender<Request>, JoinHandle<()>)>,
    failures: Receiver<FileError>,
    unsaved: Option<Document>,
}

impl Autosave {
    /// `inspect` is given the level on the same thread, at first and after each batch of edits.
    pub fn start(level: Level, store: &Store, inspect: impl FnMut(&Level) + Send + 'static) -> Self {
        let ((requests, inbox), (outbox, failures)) = (mpsc::channel(), mpsc::channel());
        let worker = Worker {
            level,
            store: super::reopened(store),
            unsaved: None,
            written: None,
            outdated: Vec::new(),
            is_failing: false,
            failures: outbox,
        };
        let thread = thread::spawn(move || worker.work(&inbox, inspect));
        Self { thread: Some((requests, thread)), failures, unsaved: None }
    }

    /// Takes the edits since the last call, and the level's document if that leaves it unsaved.
    pub fn update(&mut self, changes: Vec<Edit>, unsaved: Option<&Document>) {
        if !changes.is_empty() || unsaved != self.unsaved.as_ref() {
            self.unsaved = unsaved.cloned();
            self.send(Request::Update { sent: Instant::now(), changes, unsaved: unsaved.cloned() });
        }
    }

    /// Says that the level, as last updated, holds this work. Its file goes once the level is safe elsewhere.
    pub fn take_over(&self, recovered: &RecoveredLevel) {
        self.send(Request::TakeOver(recovered.rescue.clone()));
    }

    /// Waits until any unsaved work is on disk, or else says why it is not.
    pub(in crate::editor) fn flush(&self) -> Result<(), String> {
        let (reply, answer) = mpsc::channel();
        self.send(Request::Flush(reply));
        match answer.recv() {
            Ok(outcome) => outcome.map_err(|error| sentence(&error)),
            Err(_) if self.unsaved.is_some() => Err(STOPPED.to_owned()),
            Err(_) => Ok(()),
        }
    }

    /// A sentence for the user, once each time that the work stops being safe.
    pub fn failure(&mut self) -> Option<String> {
        let stopped = self.thread.take_if(|(_, thread)| thread.is_finished()).map(|_| STOPPED.to_owned());
        stopped.or_else(|| self.failures.try_recv().ok().map(|error| sentence(&error)))
    }

    fn send(&self, request: Request) {
        // `failure` speaks up if the thread has gone.
        self.thread.as_ref().and_then(|(requests, _)| requests.send(request).ok());
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.thread.take() {
            drop(requests);
            thread.join().ok();
        }
    }
}

fn sentence(error: &FileError) -> String {
    format!("Unsaved work cannot be kept safe. {error}")
}

/// The thread's own side.
struct Worker {
    level: Level,
    store: Store,
    unsaved: Option<Document>,
    /// The file that holds the level as it now is.
    written: Option<RecoveryFile>,
    /// Those that hold earlier states of it.
    outdated: Vec<RecoveryFile>,
    is_failing: bool,
    failures: Sender<FileError>,
}

impl Worker {
    fn work(mut self, inbox: &Receiver<Request>, mut inspect: impl FnMut(&Level)) {
        inspect(&self.level);
        // Counted from the first edit, which may have waited while the level was being inspected.
        let mut deadline: Option<Instant> = None;
        loop {
            let wait = match deadline {
                Some(deadline) => PAUSE.min(deadline.saturating_duration_since(Instant::now())),
                None if self.unsaved.is_some() => CHECK_INTERVAL,
                None => Duration::MAX,
            };
            match inbox.recv_timeout(wait) {
                Ok(Request::Update { sent, changes, unsaved }) => {
                    deadline.get_or_insert(sent + LONGEST_WAIT);
                    changes.into_iter().for_each(|edit| drop(edit.apply(&mut self.level)));
                    self.unsaved = unsaved;
                    self.outdated.extend(self.written.take());
                }
                Ok(Request::TakeOver(rescue)) => self.outdated.push(rescue),
                Ok(Request::Flush(reply)) => drop(reply.send(self.write())),
                Err(RecvTimeoutError::Timeout) => {
                    self.write_or_report();
                    if deadline.take().is_some() {
                        inspect(&self.level);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return self.write_or_report(),
            }
        }
    }

    fn write(&mut self) -> Result<(), FileError> {
        if let Some(document) = &self.unsaved
            && !self.written.as_ref().is_some_and(RecoveryFile::exists)
        {
            self.written = Some(RecoveryFile::write(&self.store, document, &self.level)?);
        }
        self.outdated.drain(..).for_each(|rescue| rescue.discard());
        Ok(())
    }

    fn write_or_report(&mut self) {
        let failure = self.write().err();
        // Once is enough, until it has worked again.
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        failure.filter(|_| !was_failing).and_then(|error| self.failures.send(error).ok());
    }
}
