//! One search for a proof, with a time limit: on the caller's thread, or as a job.

use std::time::Duration;

use fairground_platform::{Clock, Job, JobContext, Panicked, Platform, Worker};
use fairground_rules::{
    Playable, Replay, registry,
    solver::prover::{Progress, SearchResult, Verdict},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Proves a level, for no longer than `limit`, and for as long as `keep_going` agrees.
pub fn prove_within(
    level: &Playable,
    seed: u64,
    limit: Duration,
    clock: &dyn Clock,
    mut keep_going: impl FnMut(Progress) -> bool,
) -> SearchResult {
    let start = clock.now();
    registry::prove(level, seed, &mut |progress| clock.since(start) < limit && keep_going(progress))
}

/// What is said of a search that has panicked.
pub(super) fn after_panic() -> SearchResult {
    SearchResult::undecided("the search broke down".to_owned(), None)
}

/// A search that is under way in the background. Dropping it cancels the search.
pub struct ProofSearch(Worker<SearchJob>);

impl ProofSearch {
    /// Searches for no longer than `limit`.
    pub fn start(platform: &Platform, level: Playable, seed: u64, limit: Duration) -> Self {
        Self(Worker::start(platform, Request { level, seed, limit }))
    }

    /// The result, once, as soon as there is one.
    pub fn poll(&mut self) -> Option<SearchResult> {
        Some(match self.0.poll()? {
            Ok(Reply { verdict, reason, run, unreached }) => {
                SearchResult { verdict, reason, run: run.map(|run| run.0), unreached }
            }
            Err(Panicked) => after_panic(),
        })
    }
}

#[derive(Serialize, Deserialize)]
struct Request {
    #[serde(with = "registry::serde_playable")]
    level: Playable,
    seed: u64,
    limit: Duration,
}

/// A [`SearchResult`] as a serde type.
#[derive(Serialize, Deserialize)]
struct Reply {
    verdict: Verdict,
    reason: String,
    run: Option<SerdeReplay>,
    unreached: Vec<Vec2>,
}

#[derive(Serialize, Deserialize)]
struct SerdeReplay(#[serde(with = "registry::serde_replay")] Replay);

#[derive(Default)]
struct SearchJob;

impl Job for SearchJob {
    const NAME: &'static str = "proof-search";
    type Request = Request;
    type Reply = Reply;

    fn run(&mut self, requests: Vec<Request>, context: &JobContext<Reply>) {
        for Request { level, seed, limit } in requests {
            let SearchResult { verdict, reason, run, unreached } =
                prove_within(&level, seed, limit, context.clock(), |_| !context.is_cancelled());
            context.reply(Reply { verdict, reason, run: run.map(SerdeReplay), unreached });
        }
    }
}
