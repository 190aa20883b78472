//! Moves records and runs from the ids that older releases gave a player's own levels to their present ids.

use std::collections::BTreeSet;

use fairground_platform::{FileSystem, Job, JobContext, JobServer, Pending, Platform, Worker};
use fairground_rules::{Playable, registry};
use fairground_storage::{Saves, files, levels, library, library::Folder};
use serde::{Deserialize, Serialize};

use super::{
    Profile,
    level_ids::{OLD_PREFIX, level_key, old_id, own_level_id, player_of},
    run_files::{Request, best_path},
    run_store::RunStore,
};

/// A migration that is under way.
pub(super) struct Migration {
    step: Step,
    /// Whether it is of every level, and so need not be done again.
    is_of_all: bool,
}

enum Step {
    FindingIds(Worker<FindIdsJob>),
    /// With whether the profile has reached the disk, and the runs that then follow.
    MovingRecords(Pending<bool>, Vec<Request>),
    MovingRuns,
}

#[derive(Clone, Serialize, Deserialize)]
struct IdChange {
    old: String,
    new: String,
}

impl Migration {
    /// Of every level that can be found. It is done once, before any level can be renamed.
    pub fn of_all(profile: &Profile, platform: &Platform) -> Self {
        let ids = keys(profile).filter_map(|key| key.split('@').next());
        let old_ids = ids.filter(|id| id.contains(OLD_PREFIX)).map(str::to_owned).collect();
        Self { step: Step::FindingIds(Worker::start(platform, old_ids)), is_of_all: true }
    }

    /// Of one level, which may be in a file anywhere. Nothing, if nothing is kept under its old id.
    pub fn of_level(
        level: &Playable,
        player: Option<&str>,
        profile: &Profile,
        saves: &Saves,
        runs: &RunStore,
    ) -> Option<Self> {
        let (changes, players) = (vec![IdChange::of(level)], players(profile, player));
        let moves = run_moves(&changes, &players, runs);
        (has_records(profile, &changes) || !moves.is_empty())
            .then(|| Self { step: move_records(changes, players, moves, profile, saves), is_of_all: false })
    }

    /// Goes on, and says whether it is done.
    pub fn poll(&mut self, profile: &Profile, saves: &Saves, runs: &mut RunStore) -> bool {
        match &mut self.step {
            Step::FindingIds(worker) => match worker.poll() {
                Some(Ok(changes)) => {
                    let players = players(profile, None);
                    let moves = run_moves(&changes, &players, runs);
                    self.step = move_records(changes, players, moves, profile, saves);
                }
                // The next launch tries again.
                Some(Err(_)) => return true,
                None => {}
            },
            Step::MovingRecords(has_saved, moves) => {
                let Some(has_saved) = has_saved.poll() else { return false };
                // The best runs are what would lead here again, so they stay until the records have moved on disk.
                if has_saved.unwrap_or(false) {
                    moves.drain(..).for_each(|request| runs.send(request));
                }
                self.step = Step::MovingRuns;
            }
            Step::MovingRuns if runs.is_idle() => {
                if self.is_of_all {
                    saves.change(|profile: &mut Profile| profile.has_old_ids = false);
                }
                return true;
            }
            Step::MovingRuns => {}
        }
        false
    }
}

impl IdChange {
    fn of(level: &Playable) -> Self {
        Self { old: old_id(level), new: own_level_id(level) }
    }

    /// The old and the new level key, for each player.
    fn keys<'a>(&'a self, players: &'a Players) -> impl Iterator<Item = [String; 2]> + 'a {
        players.iter().map(|player| [&self.old, &self.new].map(|id| level_key(id, player.as_deref())))
    }

    fn apply(&self, profile: &mut Profile, players: &Players) {
        for [old, new] in self.keys(players) {
            profile.records.remove(&old).into_iter().for_each(|record| profile.improve(&new, record));
            if let Some(losses) = profile.losses.remove(&old) {
                profile.losses.entry(new).or_insert(losses);
            }
        }
        if profile.races.remove(&self.old) {
            profile.races.insert(self.new.clone());
        }
        if profile.last_left.as_ref() == Some(&self.old) {
            profile.last_left = Some(self.new.clone());
        }
    }
}

/// Names, and `None` for whoever plays without signing in.
type Players = BTreeSet<Option<String>>;

fn players(profile: &Profile, signed_in: Option<&str>) -> Players {
    keys(profile).map(player_of).chain([signed_in, None]).map(|player| player.map(str::to_owned)).collect()
}

fn has_records(profile: &Profile, changes: &[IdChange]) -> bool {
    keys(profile).any(|key| changes.iter().any(|change| key.starts_with(&change.old)))
}

fn move_records(
    changes: Vec<IdChange>,
    players: Players,
    moves: Vec<Request>,
    profile: &Profile,
    saves: &Saves,
) -> Step {
    if has_records(profile, &changes) {
        saves.change(move |profile| changes.iter().for_each(|change| change.apply(profile, &players)));
    }
    Step::MovingRecords(saves.run(|files| files.has_saved::<Profile>()), moves)
}

/// A request for each run that is stored under an old id.
fn run_moves(changes: &[IdChange], players: &Players, runs: &RunStore) -> Vec<Request> {
    let paths = changes.iter().flat_map(|change| {
        let unfinished = change.keys(players).map(|keys| (keys.map(|key| runs.unfinished_path(&key)), false));
        unfinished.chain([([&change.old, &change.new].map(|id| runs.best_path(id)), true)])
    });
    let stored = paths.filter(|([from, _], _)| runs.has(from));
    stored.map(|([from, to], is_best)| Request::Move { from, to, is_best }).collect()
}

/// Every level id and level key in a profile.
fn keys(profile: &Profile) -> impl Iterator<Item = &str> {
    let keys =
        profile.records.keys().chain(profile.losses.keys()).chain(&profile.races).chain(&profile.last_left);
    keys.map(String::as_str)
}

/// Finds the present id for each of some old ones, and for each of the player's own levels.
#[derive(Default)]
struct FindIdsJob;

pub(crate) const SERVER: JobServer = JobServer::of::<FindIdsJob>();

impl Job for FindIdsJob {
    const NAME: &'static str = "find-level-ids";
    type Request = BTreeSet<String>;
    type Reply = Vec<IdChange>;

    fn run(&mut self, requests: Vec<Self::Request>, context: &JobContext<Self::Reply>) {
        let files = context.files();
        // A best run holds its level, so it tells the present id even if the file has been renamed or moved.
        let by_best_run = requests.into_iter().flatten().filter_map(|old| {
            let run = files::read_replay(files, &best_path(files.home(), &old)).ok()?;
            Some(IdChange { old, new: own_level_id(run.level()) })
        });
        context.reply(by_best_run.chain(own_levels(files).map(|level| IdChange::of(&level))).collect());
    }
}

/// The levels in My levels, and those that have been deleted from it.
fn own_levels(files: &dyn FileSystem) -> impl Iterator<Item = Playable> {
    let paths = [Folder::Levels, Folder::Deleted]
        .into_iter()
        .flat_map(move |folder| library::list(files, folder, None));
    paths.filter_map(move |path| registry::playable(levels::read(files, &path).ok()?).ok())
}
