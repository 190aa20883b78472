//! The best run of a level, kept as a replay.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use fairground_platform::desktop::Disk;
use fairground_rules::{Playable, Replay, Session};
use fairground_storage::{
    Store, files,
    files::FileError,
    store::{fingerprint, keep_copy, write},
};

use super::replays::{Summary, verifies};

/// A stored run as it was read.
enum Loaded {
    Playable(Replay),
    /// It would mislead if it were shown, and is still the run to beat.
    Unplayable {
        summary: Summary,
        cause: &'static str,
    },
}

impl Loaded {
    fn summary(&self) -> Summary {
        match self {
            Self::Playable(run) => Summary::of(run),
            Self::Unplayable { summary, .. } => *summary,
        }
    }
}

/// One level's best run, and its file. A long run takes many frames' time to read, check or write, so threads do that.
pub(crate) struct BestRun {
    path: PathBuf,
    /// Always of the level as it now is, and true to its checksums.
    replay: Option<Replay>,
    /// The best run's outcome, whether or not it can be replayed.
    to_beat: Option<Summary>,
    /// A run that waits to be compared with the one that is loading.
    challenger: Option<Replay>,
    loading: Option<JoinHandle<Result<Loaded, FileError>>>,
    is_called_off: Arc<AtomicBool>,
    saving: Option<JoinHandle<Result<(), FileError>>>,
}

impl BestRun {
    /// Begins to load what is stored for a level.
    pub fn load(level_id: &str, level: &Playable, store: &Store) -> Self {
        let path = store.best_run(level_id);
        let is_called_off: Arc<AtomicBool> = Arc::default();
        let (file, level, flag) = (path.clone(), level.clone(), Arc::clone(&is_called_off));
        let loading = path.exists().then(|| thread::spawn(move || load(&file, &level, &flag)));
        Self { path, replay: None, to_beat: None, challenger: None, loading, is_called_off, saving: None }
    }

    /// Nothing until it has loaded.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Keeps a run of the level if it is the best so far.
    pub fn offer(&mut self, session: &Session, store: &Store) {
        let runs = self.challenger.take().into_iter().chain([session.replay()]);
        self.challenger = runs.max_by_key(rank);
        self.look_in(store);
    }

    /// Takes what the threads have finished, and waits for nothing.
    pub fn look_in(&mut self, store: &Store) {
        if self.loading.as_ref().is_none_or(JoinHandle::is_finished) {
            self.finish_loading(store);
        }
        if self.saving.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_saving(store);
        }
    }

    /// Waits until a run that was offered is on disk.
    pub fn close(&mut self, store: &Store) {
        if self.challenger.is_some() {
            self.finish_loading(store);
        }
        self.finish_saving(store);
    }

    /// Waits for the stored run. One that would mislead is passed over, and the player is told.
    pub fn finish_loading(&mut self, store: &Store) {
        if let Some(Ok(loaded)) = self.loading.take().map(JoinHandle::join)
            && let Some(loaded) = store.read(&self.path, |_| loaded)
        {
            self.to_beat = Some(loaded.summary());
            match loaded {
                Loaded::Playable(run) => self.replay = Some(run),
                Loaded::Unplayable { cause, .. } => {
                    store.tell(format!("{cause}, so it cannot be shown. It is kept."));
                }
            }
        }
        let is_better = |run: &Replay| self.to_beat.is_none_or(|best| rank(run) > best.rank());
        if let Some(run) = self.challenger.take().filter(is_better) {
            self.finish_saving(store);
            self.to_beat = Some(Summary::of(&run));
            let (path, copy) = (self.path.clone(), run.clone());
            (self.replay, self.saving) = (Some(run), Some(thread::spawn(move || save(&path, &copy))));
        }
    }

    fn finish_saving(&mut self, store: &Store) {
        if let Some(Ok(Err(error))) = self.saving.take().map(JoinHandle::join) {
            store.fail(&error);
        }
    }
}

impl Drop for BestRun {
    /// A hot reload takes away the code that the threads run.
    fn drop(&mut self) {
        self.is_called_off.store(true, Ordering::Relaxed);
        self.loading.take().map(JoinHandle::join);
        self.saving.take().map(JoinHandle::join);
    }
}

pub(crate) trait BestRunFiles {
    fn best_run(&self, level_id: &str) -> PathBuf;
}

impl BestRunFiles for Store {
    fn best_run(&self, level_id: &str) -> PathBuf {
        self.folder("best-runs").join(format!("{}.replay", fingerprint(level_id)))
    }
}

fn rank(run: &Replay) -> (bool, u32, i64) {
    Summary::of(run).rank()
}

/// An error means that not even the run's outcome can be read.
fn load(path: &Path, level: &Playable, is_called_off: &AtomicBool) -> Result<Loaded, FileError> {
    let unplayable = |summary: Summary, cause: &'static str| Loaded::Unplayable { summary, cause };
    Ok(match files::read_replay(&Disk::default(), path) {
        Ok(run) if run.level().gameplay() != level.gameplay() => {
            unplayable(Summary::of(&run), "The level has changed since your best run")
        }
        Ok(run) if verifies(&run, is_called_off) => Loaded::Playable(run),
        Ok(run) => unplayable(Summary::of(&run), "The rules have changed since your best run"),
        Err(error) => unplayable(Summary::read(path).ok_or(error)?, "Another release stored your best run"),
    })
}

/// Looks at the file again, since a second window may have stored a better run meanwhile.
fn save(path: &Path, run: &Replay) -> Result<(), FileError> {
    if path.exists() {
        match load(path, run.level(), &AtomicBool::default()) {
            Ok(stored) if stored.summary().rank() > rank(run) => return Ok(()),
            Ok(Loaded::Playable(_)) => {}
            _ => keep_copy(path)?,
        }
    }
    write(path, &run.to_string())
}
