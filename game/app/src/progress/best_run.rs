//! The best run of a level, kept as a replay.

use std::path::PathBuf;

use fairground_platform::{Job, JobContext, JobServer, Platform, Worker};
use fairground_rules::{Playable, Replay, registry};
use fairground_storage::files;
use serde::{Deserialize, Serialize};

use super::{
    LevelEntry,
    replay_summary::{Rank, Summary, verifies},
    run_files::{ReplayMessage, Request},
    run_store::RunStore,
};

/// One level's best run. A long one takes many frames' time to read and check, so a job does that.
pub(crate) struct BestRun {
    path: PathBuf,
    loading: Loading,
    /// Always of the level as it now is, and true to its checksums.
    replay: Option<Replay>,
    /// That of the best run, whether or not it can be replayed.
    to_beat: Option<Rank>,
    /// The stored run, if the level has changed since. It can be watched, until the level as it now is has been cleared.
    outdated: Option<Replay>,
}

enum Loading {
    /// Until the runs that were saved earlier are on disk.
    Waiting(Playable),
    Reading(Worker<LoadBestJob>),
    Done,
}

impl BestRun {
    /// [`Self::poll`] loads it.
    pub fn of(entry: &LevelEntry, runs: &RunStore) -> Self {
        let loading = Loading::Waiting(entry.level.clone());
        Self { path: runs.best_path(&entry.id), loading, replay: None, to_beat: None, outdated: None }
    }

    /// Nothing until it has loaded.
    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|_| matches!(self.loading, Loading::Done))
    }

    /// The same, or else one of the level as it was, which cannot be raced.
    pub fn replay_to_watch(&self) -> Option<&Replay> {
        self.replay().or(self.outdated.as_ref())
    }

    /// Keeps a run of the level if it is the best so far.
    pub fn offer(&mut self, run: Replay, is_cleared: bool, runs: &mut RunStore) {
        if self.outdated.take_if(|_| is_cleared).is_some() {
            (self.to_beat, self.replay) = (Some(Summary::of(&run).rank()), Some(run.clone()));
            runs.send(Request::Supersede(self.path.clone(), ReplayMessage(run)));
        } else if self.outdated.is_none() && self.keep_if_better(Summary::of(&run), Some(run.clone())) {
            runs.send(Request::SaveIfBest(self.path.clone(), ReplayMessage(run)));
        }
    }

    /// Goes on loading. Gives a notice if the stored run would mislead, and is passed over.
    pub fn poll(&mut self, runs: &mut RunStore, platform: &Platform) -> Option<String> {
        let stored = match &mut self.loading {
            Loading::Waiting(level) if runs.is_idle() => {
                let start =
                    || Worker::start(platform, LoadRequest { path: self.path.clone(), level: level.clone() });
                self.loading = if runs.has(&self.path) { Loading::Reading(start()) } else { Loading::Done };
                return None;
            }
            Loading::Reading(worker) => worker.poll()?,
            Loading::Waiting(_) | Loading::Done => return None,
        };
        self.loading = Loading::Done;
        match stored.ok()? {
            StoredRun::Playable(ReplayMessage(run)) => _ = self.keep_if_better(Summary::of(&run), Some(run)),
            StoredRun::Outdated(ReplayMessage(run)) => self.outdated = Some(run),
            StoredRun::Unplayable { summary, cause } => {
                self.keep_if_better(summary, None);
                return Some(format!("{cause}, so it cannot be shown. It is kept."));
            }
            StoredRun::Unreadable => runs.send(Request::SetAsideIfUnreadable(self.path.clone())),
        }
        None
    }

    fn keep_if_better(&mut self, summary: Summary, replay: Option<Replay>) -> bool {
        let is_better = Some(summary.rank()) > self.to_beat;
        if is_better {
            (self.to_beat, self.replay) = (Some(summary.rank()), replay);
        }
        is_better
    }
}

#[derive(Serialize, Deserialize)]
struct LoadRequest {
    path: PathBuf,
    #[serde(with = "registry::serde_playable")]
    level: Playable,
}

#[derive(Serialize, Deserialize)]
enum StoredRun {
    Playable(ReplayMessage),
    /// The level has changed since.
    Outdated(ReplayMessage),
    /// It would mislead if it were shown, and is still the run to beat.
    Unplayable {
        summary: Summary,
        cause: String,
    },
    /// Not even its outcome can be read.
    Unreadable,
}

#[derive(Default)]
struct LoadBestJob;

pub(crate) const SERVER: JobServer = JobServer::of::<LoadBestJob>();

impl Job for LoadBestJob {
    const NAME: &'static str = "load-best-run";
    type Request = LoadRequest;
    type Reply = StoredRun;

    fn run(&mut self, requests: Vec<LoadRequest>, context: &JobContext<StoredRun>) {
        let unplayable =
            |summary: Summary, cause: &str| StoredRun::Unplayable { summary, cause: cause.to_owned() };
        for LoadRequest { path, level } in requests {
            context.reply(match files::read_replay(context.files(), &path) {
                Ok(run) if run.level().gameplay() != level.gameplay() => {
                    StoredRun::Outdated(ReplayMessage(run))
                }
                Ok(run) if verifies(&run, || context.is_cancelled()) => {
                    StoredRun::Playable(ReplayMessage(run))
                }
                Ok(run) => unplayable(Summary::of(&run), "The rules have changed since your best run"),
                Err(_) => Summary::read(context.files(), &path).map_or(StoredRun::Unreadable, |summary| {
                    unplayable(summary, "Another release stored your best run")
                }),
            });
        }
    }
}
