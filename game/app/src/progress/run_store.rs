//! The stored runs, as a frame sees them: which there are, and requests to write them.

use std::{collections::BTreeSet, path::PathBuf};

use fairground_platform::{Job, JobContext, JobServer, Panicked, Pending, Platform, Worker};
use fairground_rules::{Replay, Session};
use fairground_storage::{SaveMessage, files};

use super::run_files::{
    ReplayMessage, Reply, Request, RunFilesJob, RunUpdate, best_path, list, unfinished_path,
};

/// No method waits. Whatever reads a run starts once this [is idle](Self::is_idle), and so finds all that was saved.
pub(crate) struct RunStore {
    home: PathBuf,
    worker: Worker<RunFilesJob>,
    /// A storage task, since no screen opens before it and a browser has yet to download its workers.
    first_list: Option<Pending<BTreeSet<PathBuf>>>,
    /// The files that there will be once every request is done. Nothing until they have been listed.
    stored: Option<BTreeSet<PathBuf>>,
    /// How many ticks the job has of the run that is being played.
    sent_ticks: Option<u32>,
}

impl RunStore {
    pub(super) fn new(platform: &Platform) -> Self {
        let (worker, first_list) = (Worker::spawn(platform), Some(platform.storage.run(list)));
        Self { home: platform.storage.home().to_owned(), worker, first_list, stored: None, sent_ticks: None }
    }

    /// Takes in the work that has finished, and gives what the player has yet to be told.
    pub(super) fn poll(&mut self) -> Vec<SaveMessage> {
        if let Some(listed) = self.first_list.as_mut().and_then(Pending::poll) {
            self.first_list = None;
            self.stored.get_or_insert(listed.unwrap_or_default());
        }
        let mut all_messages: Vec<SaveMessage> = Vec::new();
        while let Some(reply) = self.worker.poll() {
            self.sent_ticks.take_if(|_| reply.is_err());
            let Reply { stored, messages } = reply.unwrap_or_else(|Panicked| Reply {
                stored: self.stored.clone().unwrap_or_default(),
                messages: vec![SaveMessage::Failure(
                    "an internal error stopped a run from being saved".to_owned(),
                )],
            });
            all_messages.extend(messages);
            if self.worker.is_current() {
                self.stored = Some(stored);
            }
        }
        all_messages
    }

    pub(super) fn is_loaded(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether every request so far is done.
    pub fn is_idle(&self) -> bool {
        self.worker.is_current()
    }

    /// Lists the files again, for what other windows have changed.
    pub fn refresh(&mut self) {
        self.worker.send(Request::List);
    }

    pub fn has_unfinished(&self, level_key: &str) -> bool {
        self.has(&self.unfinished_path(level_key))
    }

    pub fn save_unfinished(&mut self, level_key: &str, run: Replay) {
        let path = self.unfinished_path(level_key);
        self.stored.iter_mut().for_each(|stored| _ = stored.insert(path.clone()));
        self.worker.send(Request::SaveUnfinished(path, ReplayMessage(run)));
    }

    /// The same in the middle of play, where only the latest inputs are sent.
    pub fn save_in_play(&mut self, level_key: &str, session: &Session) {
        let update = match self.sent_ticks.replace(session.ticks()) {
            Some(sent) => RunUpdate::Further {
                inputs: session.inputs_from(sent).collect(),
                is_rewound: session.is_rewound(),
            },
            None => RunUpdate::Whole(session.level().clone(), session.suspend()),
        };
        self.worker.send(Request::SaveInPlay(self.unfinished_path(level_key), update));
    }

    /// Says that the run in play shares at most so many first ticks with the one last saved: none, if it is a new one.
    pub fn mark_changed_from(&mut self, tick: u32) {
        self.sent_ticks.take_if(|sent| tick < *sent);
    }

    pub fn discard_unfinished(&mut self, level_key: &str) {
        let path = self.unfinished_path(level_key);
        self.stored.iter_mut().for_each(|stored| _ = stored.remove(&path));
        self.worker.send(Request::DiscardUnfinished(path));
    }

    /// Notes that an unfinished run goes as it was recorded, so that no copy need be kept of it.
    pub fn mark_replayable(&mut self, level_key: &str) {
        self.worker.send(Request::MarkReplayable(self.unfinished_path(level_key)));
    }

    /// Writes the replay that `--record` asked for.
    pub fn record(&mut self, file: PathBuf, run: Replay) {
        self.worker.send(Request::Record(file, ReplayMessage(run)));
    }

    pub(super) fn send(&mut self, request: Request) {
        self.worker.send(request);
    }

    pub(super) fn has(&self, path: &PathBuf) -> bool {
        self.stored.as_ref().is_some_and(|stored| stored.contains(path))
    }

    pub(super) fn best_path(&self, level_id: &str) -> PathBuf {
        best_path(&self.home, level_id)
    }

    pub(super) fn unfinished_path(&self, level_key: &str) -> PathBuf {
        unfinished_path(&self.home, level_key)
    }
}

/// Reads one unfinished run.
pub(crate) struct UnfinishedRunLoader {
    path: PathBuf,
    worker: Option<Worker<ReadRunJob>>,
}

impl UnfinishedRunLoader {
    pub fn new(level_key: &str, runs: &RunStore) -> Self {
        Self { path: runs.unfinished_path(level_key), worker: None }
    }

    /// Once it is done: the run, unless it has gone or is damaged. A damaged one is set aside.
    pub fn poll(&mut self, runs: &mut RunStore, platform: &Platform) -> Option<Option<Replay>> {
        if self.worker.is_none() && runs.is_idle() {
            self.worker = Some(Worker::start(platform, self.path.clone()));
        }
        let run = self.worker.as_mut()?.poll()?.ok().flatten();
        if run.is_none() {
            runs.send(Request::SetAsideIfUnreadable(self.path.clone()));
        }
        Some(run.map(|ReplayMessage(run)| run))
    }
}

#[derive(Default)]
struct ReadRunJob;

pub(crate) const SERVER: JobServer = JobServer::of::<ReadRunJob>();

impl Job for ReadRunJob {
    const NAME: &'static str = "read-run";
    type Request = PathBuf;
    type Reply = Option<ReplayMessage>;

    fn run(&mut self, paths: Vec<PathBuf>, context: &JobContext<Self::Reply>) {
        for path in paths {
            context.reply(files::read_replay(context.files(), &path).ok().map(ReplayMessage));
        }
    }
}
