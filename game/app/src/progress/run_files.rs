//! Where stored runs are, and the job that writes them, in the order in which it is asked.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use fairground_platform::{FileSystem, Job, JobContext, JobServer};
use fairground_rules::{Input, Playable, Replay, Session, TICKS_PER_SECOND, registry, session::Suspended};
use fairground_storage::{
    SaveMessage,
    backup::{keep_copy, set_aside},
    files,
    files::FileError,
    fingerprint,
};
use serde::{Deserialize, Serialize};

use super::{
    level_ids::player_of,
    replay_summary::{Summary, verifies},
};

pub(crate) const BEST_FOLDER: &str = "best-runs";
pub(crate) const UNFINISHED_FOLDER: &str = "unfinished";
/// A longer unfinished run would hold up later saves while it is checked, so a copy of it is kept unchecked.
const MOST_TICKS_CHECKED: u32 = 5 * 60 * TICKS_PER_SECOND;

pub(super) fn best_path(home: &Path, level_id: &str) -> PathBuf {
    home.join(BEST_FOLDER).join(format!("{}.replay", fingerprint(level_id)))
}

pub(super) fn unfinished_path(home: &Path, level_key: &str) -> PathBuf {
    // A key may hold a player's name, which must never decide where a file goes.
    unfinished_folder(home, player_of(level_key)).join(format!("{}.replay", fingerprint(level_key)))
}

/// Each signed-in player has a folder, so that all of their runs can be found again.
pub(super) fn unfinished_folder(home: &Path, player: Option<&str>) -> PathBuf {
    let mut folder = home.join(UNFINISHED_FOLDER);
    folder.extend(player.map(fingerprint));
    folder
}

/// A replay on its way to a job or from one.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ReplayMessage(#[serde(with = "registry::serde_replay")] pub Replay);

/// What the job has yet to hear of a run that is being played. Sending all of a long one would cost a frame.
#[derive(Serialize, Deserialize)]
pub(super) enum RunUpdate {
    Whole(#[serde(with = "registry::serde_playable")] Playable, Suspended),
    Further { inputs: Vec<Input>, is_rewound: bool },
}

impl RunUpdate {
    fn applied_to(self, session: Option<Session>) -> Option<Session> {
        match self {
            Self::Whole(level, suspended) => Session::resume(&level, suspended),
            Self::Further { inputs, is_rewound } => {
                let mut session = session?;
                inputs.into_iter().for_each(|input| session.tick(input));
                if is_rewound {
                    session.mark_rewound();
                }
                Some(session)
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum Request {
    /// Only lists the files, as every request does.
    List,
    SaveUnfinished(PathBuf, ReplayMessage),
    /// The same for a run that is being played. The job keeps its own session of it.
    SaveInPlay(PathBuf, RunUpdate),
    DiscardUnfinished(PathBuf),
    /// The unfinished run in this file goes as it was recorded.
    MarkReplayable(PathBuf),
    SaveIfBest(PathBuf, ReplayMessage),
    /// Makes a run the best one, and keeps a copy of that which was.
    Supersede(PathBuf, ReplayMessage),
    /// What `--record` asked for.
    Record(PathBuf, ReplayMessage),
    SetAsideIfUnreadable(PathBuf),
    /// Gives a run another name. A best run takes the place of a worse one.
    Move {
        from: PathBuf,
        to: PathBuf,
        is_best: bool,
    },
}

#[derive(Serialize, Deserialize)]
pub(super) struct Reply {
    /// Every stored run, best or unfinished.
    pub stored: BTreeSet<PathBuf>,
    pub messages: Vec<SaveMessage>,
}

#[derive(Default)]
pub(super) struct RunFilesJob {
    /// The unfinished runs that this program has written or played again, and so can replay.
    replayable: BTreeSet<PathBuf>,
    in_play: Option<Session>,
}

pub(crate) const SERVER: JobServer = JobServer::of::<RunFilesJob>();

impl Job for RunFilesJob {
    const NAME: &'static str = "run-files";
    type Request = Request;
    type Reply = Reply;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Reply>) {
        let files = context.files();
        let messages = requests.into_iter().filter_map(|request| self.handle(request, files)).collect();
        context.reply(Reply { stored: list(files), messages });
    }
}

impl RunFilesJob {
    fn handle(&mut self, request: Request, files: &dyn FileSystem) -> Option<SaveMessage> {
        let result = match request {
            Request::List => Ok(()),
            Request::SaveUnfinished(path, ReplayMessage(run)) => self.save_unfinished(files, path, &run),
            Request::SaveInPlay(path, update) => {
                self.in_play = update.applied_to(self.in_play.take());
                let run = self.in_play.as_ref()?.replay();
                self.save_unfinished(files, path, &run)
            }
            Request::DiscardUnfinished(path) => self.discard_unfinished(files, &path),
            Request::MarkReplayable(path) => {
                self.replayable.insert(path);
                Ok(())
            }
            Request::SaveIfBest(path, ReplayMessage(run)) => save_if_best(files, &path, &run),
            Request::Supersede(path, ReplayMessage(run)) => {
                keep_copy(files, &path).and_then(|_| write(files, &path, &run))
            }
            // A level that was only looked at replaces nothing.
            Request::Record(path, ReplayMessage(run)) if run.ticks() == 0 && files.exists(&path) => Ok(()),
            Request::Record(path, ReplayMessage(run)) => files::write_text(files, &path, &run.to_string()),
            Request::SetAsideIfUnreadable(path) => {
                let damage = files.exists(&path).then(|| files::read_replay(files, &path))?.err()?;
                return Some(SaveMessage::Notice(set_aside(files, &path, &damage)));
            }
            Request::Move { from, to, is_best } => move_run(files, &from, &to, is_best),
        };
        result.err().as_ref().map(SaveMessage::failure)
    }

    fn save_unfinished(
        &mut self,
        files: &dyn FileSystem,
        path: PathBuf,
        run: &Replay,
    ) -> Result<(), FileError> {
        self.keep_unless_replayable(files, &path)?;
        write(files, &path, run)?;
        self.replayable.insert(path);
        Ok(())
    }

    fn discard_unfinished(&mut self, files: &dyn FileSystem, path: &Path) -> Result<(), FileError> {
        self.keep_unless_replayable(files, path)?;
        self.replayable.remove(path);
        // Most runs never had one.
        files.remove(path).ok();
        Ok(())
    }

    /// Comes before an unfinished run is replaced or removed. One that only another release can replay is copied.
    fn keep_unless_replayable(&self, files: &dyn FileSystem, path: &Path) -> Result<(), FileError> {
        let is_replayable = |run: Replay| run.ticks() <= MOST_TICKS_CHECKED && verifies(&run, || false);
        let may_go = !files.is_file(path)
            || self.replayable.contains(path)
            || files::read_replay(files, path).is_ok_and(is_replayable);
        if may_go { Ok(()) } else { keep_copy(files, path) }
    }
}

/// Goes by the file, since a second window may have stored a better run.
pub(crate) fn save_if_best(files: &dyn FileSystem, path: &Path, run: &Replay) -> Result<(), FileError> {
    if files.exists(path) {
        let stored = files::read_replay(files, path).ok();
        let summary = stored.as_ref().map(Summary::of).or_else(|| Summary::read(files, path));
        if summary.is_some_and(|best| best.rank() >= Summary::of(run).rank()) {
            return Ok(());
        }
        let is_replayable =
            |best: Replay| best.level().gameplay() == run.level().gameplay() && verifies(&best, || false);
        if !stored.is_some_and(is_replayable) {
            keep_copy(files, path)?;
        }
    }
    write(files, path, run)
}

/// Several old ids may lead to one new id. The run that does not get the place stays on disk too.
fn move_run(files: &dyn FileSystem, from: &Path, to: &Path, is_best: bool) -> Result<(), FileError> {
    let rank = |path: &Path| Summary::read(files, path).map(Summary::rank);
    if files.exists(from)
        && (!files.exists(to) || is_best && rank(from) > rank(to) && keep_copy(files, to).is_ok())
    {
        files.rename(from, to).map_err(|error| files::unwritable(to, &error))?;
    }
    Ok(())
}

fn write(files: &dyn FileSystem, path: &Path, run: &Replay) -> Result<(), FileError> {
    // If the folder cannot be made, the write says so.
    path.parent().map(|folder| files.create_folder(folder));
    files::write_text(files, path, &run.to_string())
}

pub(super) fn list(files: &dyn FileSystem) -> BTreeSet<PathBuf> {
    let list = |folder: &Path| files.list(folder).unwrap_or_default();
    let (unfinished, player_folders): (Vec<PathBuf>, Vec<PathBuf>) =
        list(&unfinished_folder(files.home(), None)).into_iter().partition(|path| files.is_file(path));
    let of_players = player_folders.iter().flat_map(|folder| list(folder));
    of_players.chain(unfinished).chain(list(&files.home().join(BEST_FOLDER))).collect()
}
