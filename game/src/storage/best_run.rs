//! The best run of a level, kept as a replay.

use std::{
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
};

use fairground_rules::{Playable, Replay, Session, Status, replay::Audit};

use super::{
    Store,
    files::{self, FileError},
    store::{fingerprint, write},
};

/// A stored run as it was read, or the reason why it would mislead.
type Loaded = Result<Result<Replay, &'static str>, FileError>;

/// One level's best run, and its file. A long run takes many frames' time to read, check or write, so threads do that.
pub(crate) struct BestRun {
    path: PathBuf,
    /// Always of the level as it now is, and true to its checksums.
    replay: Option<Replay>,
    /// A run that waits to be compared with the one that is loading.
    challenger: Option<Replay>,
    loading: Option<JoinHandle<Loaded>>,
    is_called_off: Arc<AtomicBool>,
    saving: Option<JoinHandle<Result<(), FileError>>>,
}

impl BestRun {
    /// Begins to load what is stored for a level.
    pub fn load(level_id: &str, level: &Playable, store: &Store) -> Self {
        let path = store.folder("best-runs").join(format!("{}.replay", fingerprint(level_id)));
        let is_called_off: Arc<AtomicBool> = Arc::default();
        let (file, level, flag) = (path.clone(), level.clone(), Arc::clone(&is_called_off));
        let load = move || files::read_replay(&file).map(|run| check(&run, &level, &flag).map(|()| run));
        let loading = path.exists().then(|| thread::spawn(load));
        Self { path, replay: None, challenger: None, loading, is_called_off, saving: None }
    }

    /// Nothing until it has loaded.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Keeps a finished run of the level if it is the best so far.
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
        if let Some(Ok(loaded)) = self.loading.take().map(JoinHandle::join) {
            let tell =
                |cause| store.tell(format!("{cause} since your best run, so the next takes its place."));
            self.replay = store.read(&self.path, |_| loaded).and_then(|checked| checked.map_err(tell).ok());
        }
        let is_better = |run: &Replay| self.replay.as_ref().is_none_or(|best| rank(run) > rank(best));
        if let Some(run) = self.challenger.take().filter(is_better) {
            self.finish_saving(store);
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

/// A win beats a loss, and then the higher score. Of equal scores, the quicker win or the longer stand.
fn rank(run: &Replay) -> (bool, u32, i64) {
    let outcome = run.outcome();
    let (has_won, ticks) = (outcome.status == Status::Won, i64::from(outcome.ticks));
    (has_won, outcome.score, if has_won { -ticks } else { ticks })
}

fn check(stored: &Replay, level: &Playable, is_called_off: &AtomicBool) -> Result<(), &'static str> {
    if stored.level().with_every_setting() != level.with_every_setting() {
        return Err("The level has changed");
    }
    let mut audit = Audit::of(stored);
    while audit.verdict().is_none() && !is_called_off.load(Ordering::Relaxed) {
        audit.go_on(stored);
    }
    audit.verdict().and_then(Result::ok).ok_or("The rules have changed")
}

/// A second window may have stored a better run meanwhile.
fn save(path: &Path, run: &Replay) -> Result<(), FileError> {
    let is_outdone = files::read_replay(path).is_ok_and(|stored| {
        rank(&stored) > rank(run) && check(&stored, run.level(), &AtomicBool::default()).is_ok()
    });
    if is_outdone { Ok(()) } else { write(path, &run.to_string()) }
}
