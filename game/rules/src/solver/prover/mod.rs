//! Finds out whether a level can be won, by playing it through the real rules.

mod attempt;
mod policy;
mod search;

use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};

pub(crate) use attempt::Attempt;
pub(crate) use policy::SearchPolicy;
pub(crate) use search::search;

use super::Solver;
use crate::{Playable, Replay, Session, Status, session::rating};

/// Whether a level can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// A run that wins has been found.
    Beatable,
    /// It is certain that no run wins.
    Unbeatable,
    /// Neither has been shown.
    Undecided,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Beatable => "beatable",
            Self::Unbeatable => "unbeatable",
            Self::Undecided => "undecided",
        })
    }
}

/// What the prover found out.
#[derive(Clone, Debug)]
pub struct SearchResult {
    /// Whether the level can be won.
    pub verdict: Verdict,
    /// The grounds, in a few words for a person: lower case, with no full stop.
    pub reason: String,
    /// The run that wins, or else the attempt that got furthest.
    pub run: Option<Replay>,
    /// The runs that were lost before the one that wins, each going on from the checkpoint of the one before.
    pub lost_runs: Vec<Replay>,
    /// Where the things to collect are that it could not reach.
    pub unreached: Vec<Vec2>,
}

impl SearchResult {
    /// The only way to `beatable`, so that no search can claim a win that the rules have not granted.
    pub fn of_win(session: &Session) -> Option<Self> {
        (rating::effective_status(session) == Status::Won).then(|| Self {
            verdict: Verdict::Beatable,
            reason: format!(
                "won in {:.1} s with a score of {}",
                session.ticks() as f32 * crate::TICK_SECONDS,
                session.score()
            ),
            run: Some(session.replay()),
            lost_runs: Vec::new(),
            unreached: Vec::new(),
        })
    }

    /// The same for the last of several sessions, of which the others were lost.
    pub(crate) fn of_win_after_losses(sessions: &[Session]) -> Option<Self> {
        let (last, lost) = sessions.split_last()?;
        let win =
            Self::of_win(last).filter(|_| lost.iter().all(|session| session.status() == Status::Lost))?;
        let losses = if lost.len() == 1 { "a loss".to_owned() } else { format!("{} losses", lost.len()) };
        let reason = format!("by going on from a checkpoint after {losses}; no win in one run was found");
        Some(Self { reason, lost_runs: lost.iter().map(Session::replay).collect(), ..win })
    }

    /// The run that wins from the level's start, with no loss.
    pub fn win_in_one_run(&self) -> Option<&Replay> {
        self.run.as_ref().filter(|_| self.verdict == Verdict::Beatable && self.lost_runs.is_empty())
    }

    /// The run that begins at the level's start, whether it wins or not.
    pub fn first_run(&self) -> Option<&Replay> {
        self.lost_runs.first().or(self.run.as_ref())
    }

    /// It is certain that no run wins.
    pub(crate) fn unbeatable(reason: String) -> Self {
        Self { verdict: Verdict::Unbeatable, ..Self::undecided(reason, None) }
    }

    /// No win was found, and none was ruled out.
    pub fn undecided(reason: String, best: Option<Replay>) -> Self {
        Self { verdict: Verdict::Undecided, reason, run: best, lost_runs: Vec::new(), unreached: Vec::new() }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    /// Ticks tried, in all attempts together.
    pub ticks: u64,
    /// The share of the way to a win that the best attempt has gone, from 0 to 1.
    pub best: f32,
}

/// Says whether to go on. The rules have no clock, so a search asks this after every few milliseconds of work,
/// and ends at the first no.
pub type KeepGoing<'a> = &'a mut dyn FnMut(Progress) -> bool;

/// A win with less than this score leaves it `undecided`.
pub(crate) fn prove_score(
    level: &Playable,
    solver: &Solver,
    seed: u64,
    least_score: u32,
    keep_going: KeepGoing,
) -> SearchResult {
    let result = (solver.prove)(level, solver.bot, seed, least_score, keep_going);
    match result.run.as_ref().map(|run| run.outcome().score) {
        Some(score) if result.verdict == Verdict::Beatable && score < least_score => {
            SearchResult { verdict: Verdict::Undecided, reason: short_of(score, least_score), ..result }
        }
        _ => result,
    }
}

fn short_of(score: u32, least_score: u32) -> String {
    format!("the best win scores {score}, short of {least_score}")
}
