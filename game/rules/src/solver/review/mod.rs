//! Playtests a level once it has its verdict: traps, medals, difficulty, and where players lose.

mod findings;
mod medals;
mod reviewer;

use serde::{Deserialize, Serialize};

pub use findings::{Finding, FindingKind};
pub(crate) use medals::prove_medal;
pub use medals::{Medal, MedalCheck, MedalReach};
pub(crate) use reviewer::Reviewer;
pub use reviewer::{TightJump, Trap};

use super::{
    Solver,
    bot::Bot,
    difficulty::{self, Difficulty, MedalScores},
    prover::{KeepGoing, Progress, SearchResult, Verdict},
};
use crate::Playable;

/// The bots' figures are passed on after every so many seeds.
const SEEDS_A_REPORT: u64 = 5;

/// What is known of a level so far. Left to run, the same level and verdict give the same review.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// What is being worked on. The steps before it are complete.
    pub step: ReviewStep,
    /// Why no run reaches the goal, where the verdict does not already say so.
    pub unreachable_goal: Option<String>,
    /// Those that were found. There may be more.
    pub traps: Vec<Trap>,
    /// How the bots fare. They do not play a level that is unbeatable.
    pub difficulty: Difficulty,
    /// The tightest first.
    pub tight_jumps: Vec<TightJump>,
    /// Silver and gold, as far as the level sets them and can be cleared.
    pub medals: Vec<MedalCheck>,
    /// Scores that some run is known to reach.
    pub fair_medals: Option<MedalScores>,
}

/// The parts of a review, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ReviewStep {
    #[default]
    Traps,
    Difficulty,
    Jumps,
    Medals,
    Done,
}

/// Calls `report` whenever it has more to say. If it is stopped, it gives what it last reported.
pub(crate) fn review(
    level: &Playable,
    solver: &Solver,
    proof: &SearchResult,
    keep_going: KeepGoing,
    report: &mut dyn FnMut(&Review),
) -> Review {
    let mut run = ReviewRun { review: Review::default(), keep_going, report };
    run.all_steps(level, solver, proof);
    run.review
}

struct ReviewRun<'a> {
    review: Review,
    keep_going: KeepGoing<'a>,
    report: &'a mut dyn FnMut(&Review),
}

impl ReviewRun<'_> {
    fn all_steps(&mut self, level: &Playable, solver: &Solver, proof: &SearchResult) -> Option<()> {
        if proof.verdict == Verdict::Unbeatable {
            self.begin(ReviewStep::Done);
            return Some(());
        }
        let (reviewer, win) = (solver.reviewer, proof.win_in_one_run());
        self.review.unreachable_goal =
            self.whole(|keep_going| (reviewer.unreachable_goal)(level, keep_going))?;
        self.review.traps = self.whole(|keep_going| (reviewer.traps)(level, win, keep_going))?;

        self.begin(ReviewStep::Difficulty);
        let mut last_bot: Option<Box<dyn Bot>> = None;
        for seed in 1..=difficulty::SEEDS {
            self.review.difficulty.play_next_seed(level, solver, &mut last_bot, self.keep_going)?;
            if seed.is_multiple_of(SEEDS_A_REPORT) {
                (self.report)(&self.review);
            }
        }
        let proof_score: Option<u32> = win.map(|win| win.outcome().score);
        self.review.fair_medals = self
            .review
            .difficulty
            .medal_scores()
            .or(proof_score.map(|score| MedalScores::fair(score, score)));

        self.begin(ReviewStep::Jumps);
        if let Some(win) = win {
            self.review.tight_jumps = self.whole(|keep_going| (reviewer.tight_jumps)(win, keep_going))?;
        }

        self.begin(ReviewStep::Medals);
        if let Some(best) = proof_score.max(self.review.difficulty.best_score()) {
            self.review.medals = self.whole(|keep_going| medals::check(level, solver, best, keep_going))?;
        }
        self.begin(ReviewStep::Done);
        Some(())
    }

    fn begin(&mut self, step: ReviewStep) {
        self.review.step = step;
        (self.report)(&self.review);
    }

    /// The result of some work, unless it was stopped: a search that is cut short finds too little.
    fn whole<T>(&mut self, work: impl FnOnce(KeepGoing) -> T) -> Option<T> {
        let mut is_stopped = false;
        let result = work(&mut |progress: Progress| {
            is_stopped = is_stopped || !(self.keep_going)(progress);
            !is_stopped
        });
        (!is_stopped).then_some(result)
    }
}
