//! Whether the silver and gold medals of a level can be had.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    Level, Playable, Replay,
    level::{
        Setting,
        medals::{THREE_STAR_SCORE, TWO_STAR_SCORE},
    },
    session::rating,
    solver::{
        Solver,
        prover::{self, KeepGoing, SearchResult, Verdict},
    },
};

/// A medal must be within reach on one of these seeds.
const SEEDS: [u64; 4] = [1, 2, 3, 4];
/// The ticks that are tried on each. Counting them, and not seconds, gives the same answer on every machine.
const MOST_TICKS: u64 = 3_000_000;

/// A medal that takes a score. Bronze takes only a clear, so the verdict covers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Medal {
    Silver,
    Gold,
}

impl Medal {
    /// The setting that holds its score.
    pub fn setting(self) -> &'static Setting<u32> {
        match self {
            Self::Silver => &TWO_STAR_SCORE,
            Self::Gold => &THREE_STAR_SCORE,
        }
    }

    /// Its score in a level, if that sets one.
    pub fn score_in(self, level: &Level) -> Option<u32> {
        Some(level.settings.get(self.setting())).filter(|&score| score > 0)
    }
}

impl fmt::Display for Medal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Silver => "silver",
            Self::Gold => "gold",
        })
    }
}

/// What is known of one medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MedalCheck {
    /// Which one.
    pub medal: Medal,
    /// What it takes.
    pub score: u32,
    /// Whether it can be had.
    pub reach: MedalReach,
}

/// Whether a run earns a medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MedalReach {
    /// One has.
    Earned,
    /// None can, since none scores more than this.
    Impossible(u32),
    /// None that was found does. The best clear has this score.
    NotReached(u32),
}

/// `best` is the highest score with which the level is known to be cleared.
pub(super) fn check(
    level: &Playable,
    solver: &Solver,
    mut best: u32,
    keep_going: KeepGoing,
) -> Vec<MedalCheck> {
    let set = |medal: Medal| Some((medal, medal.score_in(level)?));
    let medals: Vec<(Medal, u32)> = [Medal::Silver, Medal::Gold].into_iter().filter_map(set).collect();
    let is_in_doubt = medals.iter().any(|&(_, score)| score > best);
    let bound: u32 =
        is_in_doubt.then(|| (solver.reviewer.score_bound)(level, keep_going)).flatten().unwrap_or(u32::MAX);
    // The search for gold often settles silver on its way.
    for &(_, score) in medals.iter().rev() {
        if score > best && score <= bound {
            let found = prove_medal(level, solver, score, keep_going).run;
            best = best.max(found.as_ref().map_or(0, cleared_score));
        }
    }
    let reach = |score: u32| match score {
        _ if score <= best => MedalReach::Earned,
        _ if score > bound => MedalReach::Impossible(bound),
        _ => MedalReach::NotReached(best),
    };
    medals.into_iter().map(|(medal, score)| MedalCheck { medal, score, reach: reach(score) }).collect()
}

/// Looks for a clear with at least a score, on a few seeds. Failing that, it gives the search that scored most.
pub(crate) fn prove_medal(
    level: &Playable,
    solver: &Solver,
    score: u32,
    keep_going: KeepGoing,
) -> SearchResult {
    let mut on_seed = |seed: u64| {
        prover::prove_score(level, solver, seed, score, &mut |progress| {
            progress.ticks < MOST_TICKS && keep_going(progress)
        })
    };
    let scored = |result: &SearchResult| result.run.as_ref().map(cleared_score);
    let mut best = on_seed(SEEDS[0]);
    for &seed in &SEEDS[1..] {
        // Another seed brings a little more luck, and does not double a score.
        if best.verdict != Verdict::Undecided
            || scored(&best).is_some_and(|found| found > 0 && found < score / 2)
        {
            break;
        }
        best = std::cmp::max_by_key(best, on_seed(seed), scored);
    }
    best
}

fn cleared_score(run: &Replay) -> u32 {
    let session = run.run();
    if rating::medals(&session) > 0 { session.score() } else { 0 }
}
