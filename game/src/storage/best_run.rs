//! The best run of a level, kept as a replay.

use std::{
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use fairground_rules::{Playable, Replay, Session, Status};

use super::{
    Store,
    files::{self, FileError},
    store::{fingerprint, write},
};

/// One level's best run, and its file.
pub(crate) struct BestRun {
    path: PathBuf,
    /// Always of the level as it now is, and true to its checksums.
    replay: Option<Replay>,
    /// A long run takes many frames' time to write.
    saving: Option<JoinHandle<Result<(), FileError>>>,
}

impl BestRun {
    /// What is stored for a level. A run that would mislead is passed over, and the player is told.
    pub fn load(level_id: &str, level: &Playable, store: &Store) -> Self {
        let path = store.folder("best-runs").join(format!("{}.replay", fingerprint(level_id)));
        let replay = store.read(&path, files::read_replay).filter(|stored| {
            let tell =
                |cause| store.tell(format!("{cause} since your best run, so the next takes its place."));
            check(stored, level).map_err(tell).is_ok()
        });
        Self { path, replay, saving: None }
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Keeps a finished run of the level if it is the best so far.
    pub fn offer(&mut self, session: &Session, store: &Store) {
        let run = session.replay();
        if self.replay.as_ref().is_none_or(|best| rank(&run) > rank(best)) {
            self.finish_saving(store);
            let (path, copy) = (self.path.clone(), run.clone());
            (self.replay, self.saving) = (Some(run), Some(thread::spawn(move || save(&path, &copy))));
        }
    }

    /// Passes on how the saving went if it has ended, and waits for nothing.
    pub fn look_in(&mut self, store: &Store) {
        if self.saving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_saving(store);
        }
    }

    /// Waits for the saving, and passes on how it went.
    pub fn finish_saving(&mut self, store: &Store) {
        if let Some(Ok(Err(error))) = self.saving.take().map(JoinHandle::join) {
            store.fail(&error);
        }
    }
}

impl Drop for BestRun {
    /// A hot reload takes away the code that the thread runs.
    fn drop(&mut self) {
        self.saving.take().map(JoinHandle::join);
    }
}

/// A win beats a loss, and then the higher score. Of equal scores, the quicker win or the longer stand.
fn rank(run: &Replay) -> (bool, u32, i64) {
    let outcome = run.outcome();
    let (has_won, ticks) = (outcome.status == Status::Won, i64::from(outcome.ticks));
    (has_won, outcome.score, if has_won { -ticks } else { ticks })
}

fn check(stored: &Replay, level: &Playable) -> Result<(), &'static str> {
    if stored.level().with_every_setting() != level.with_every_setting() {
        return Err("The level has changed");
    }
    stored.verify(&stored.run()).map_err(|_| "The rules have changed")
}

/// A second window may have stored a better run meanwhile.
fn save(path: &Path, run: &Replay) -> Result<(), FileError> {
    let is_outdone = files::read_replay(path)
        .is_ok_and(|stored| rank(&stored) > rank(run) && check(&stored, run.level()).is_ok());
    if is_outdone { Ok(()) } else { write(path, &run.to_string()) }
}
