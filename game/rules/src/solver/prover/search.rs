//! The search that suits any game. It tries each move several times and keeps the most promising try, and after
//! a loss it goes back to an earlier move. When that leads nowhere it begins again, with more tries a move.

use std::collections::VecDeque;

use super::{Attempt, KeepGoing, SearchPolicy, SearchResult};
use crate::{
    Input, Playable, Replay, Status, TICKS_PER_SECOND,
    session::{SessionSnapshot, rating},
    solver::bot::{NewBot, Skill},
};

/// How long the game's bot gets before the policy takes over.
const BOT_TICKS: u32 = 240 * TICKS_PER_SECOND;
/// After so many new beginnings, they all get the same work.
const MOST_WIDENING: u32 = 16;
/// The first climb is given up after this many moves that get no further than an earlier one did.
const MOST_IDLE_MOVES: u32 = 20;
/// After so many of them, each move gets as many tries again.
const IDLE_MOVES_A_WIDENING: u32 = 25;
/// What the whole of a wanted score counts for at first, where the whole way to a win counts for 1.
const SCORE_WEIGHT: f64 = 6.0;
/// The snapshots that are kept to go back to: so many, and no more than fit in so many bytes.
const HISTORY_SNAPSHOTS: usize = 128;
const HISTORY_BYTES: usize = 32 << 20;

/// A [`Solver`](crate::solver::Solver)'s `prove`, for a game that `A` plays.
pub(crate) fn search<A: SearchPolicy>(
    level: &Playable,
    new_bot: NewBot,
    seed: u64,
    least_score: u32,
    keep_going: KeepGoing,
) -> SearchResult {
    let attempt: Attempt<A::Game> = Attempt::start::<A>(level, new_bot, seed, least_score, keep_going);
    match A::unbeatable_reason(attempt.game(), attempt.target) {
        Some(reason) => SearchResult::unbeatable(reason),
        None => Search { policy: A::default(), attempt, widening: 1, best: None }.run(),
    }
}

struct Search<'a, A: SearchPolicy> {
    policy: A,
    attempt: Attempt<'a, A::Game>,
    /// Rises with each new beginning. It multiplies the tries, the idle moves and the weight of the score.
    widening: u32,
    /// The attempt that got furthest.
    best: Option<(Rank, Replay)>,
}

/// Whether a run has won, and then its score if so, or else its progress.
type Rank = (bool, f64);

impl<A: SearchPolicy> Search<'_, A> {
    fn run(mut self) -> SearchResult {
        let start = self.attempt.session.snapshot();
        // The bot's way of winning is the one that a person can learn from, so it has the first go.
        if self.attempt.least_score == 0 {
            self.attempt.let_bot_play(Skill::EXPERT, BOT_TICKS);
            self.keep_if_best();
        }
        while !self.attempt.has_succeeded() && !self.attempt.is_cancelled {
            self.attempt.go_back(&start);
            self.climb(A::BREADTH * self.widening);
            self.keep_if_best();
            self.widening = (self.widening + 1).min(MOST_WIDENING);
        }
        match SearchResult::of_win(&self.attempt.session).filter(|_| self.attempt.has_succeeded()) {
            Some(result) => result,
            None => self.give_up(),
        }
    }

    /// Plays on until the level is won, or there is no more headway.
    fn climb(&mut self, breadth: u32) {
        let mut history = History::default();
        let (mut furthest, mut idle_moves, mut losses) = (f32::MIN, 0_u32, 0_u32);
        while idle_moves < MOST_IDLE_MOVES * self.widening {
            let snapshot = self.attempt.session.snapshot();
            self.make_move(&snapshot, breadth * (1 + idle_moves / IDLE_MOVES_A_WIDENING));
            history.push(snapshot);
            if self.attempt.is_cancelled || self.attempt.has_succeeded() {
                return;
            }
            let progress = self.attempt.progress_share();
            idle_moves += 1;
            if !self.attempt.goes_on() {
                self.keep_if_best();
                losses += 1;
                // 1, 2, 1, 4, 1, 2, 1, 8...: the mistake may lie at any depth, and each depth gets as much work.
                let Some(snapshot) = history.take_back(1 << losses.trailing_zeros()) else { return };
                self.attempt.go_back(&snapshot);
            } else if progress > furthest {
                (furthest, idle_moves, losses) = (progress, 0, 0);
            }
        }
    }

    /// Tries the move that begins at `snapshot` so many times, and is left at the end of the best try.
    fn make_move(&mut self, snapshot: &SessionSnapshot, tries: u32) {
        let mut best: Option<((bool, f64), Vec<Input>)> = None;
        self.attempt.inputs.clear();
        for tries_left in (0..tries).rev() {
            self.policy.play(&mut self.attempt);
            let value = self.evaluate();
            let is_best = best.as_ref().is_none_or(|(best, _)| value > *best);
            if self.attempt.is_cancelled || self.attempt.has_succeeded() || (is_best && tries_left == 0) {
                return;
            }
            if is_best {
                best = Some((value, std::mem::take(&mut self.attempt.inputs)));
            }
            self.attempt.go_back(snapshot);
        }
        best.into_iter().flat_map(|(_, inputs)| inputs).try_for_each(|input| self.attempt.tick(input));
    }

    /// Whether the run goes on, since a win that scores too little is no better than a loss, and how well it
    /// stands. Score counts while there is too little of it.
    fn evaluate(&self) -> (bool, f64) {
        let (game, wanted) =
            (self.attempt.game(), self.attempt.least_score.max(self.attempt.target.unwrap_or(0)));
        let expected = f64::from(self.attempt.session.score()) + f64::from(A::expected_points(game));
        let share = if wanted > 0 { (expected / f64::from(wanted)).min(1.0) } else { 0.0 };
        (
            self.attempt.goes_on(),
            f64::from(A::heuristic(game)) + SCORE_WEIGHT * f64::from(self.widening) * share,
        )
    }

    fn keep_if_best(&mut self) {
        let (session, progress) = (&self.attempt.session, self.attempt.progress_share());
        let has_won = rating::effective_status(session) == Status::Won;
        let rank: Rank = (has_won, if has_won { session.score().into() } else { progress.into() });
        if self.best.as_ref().is_none_or(|(best, _)| rank > *best) {
            self.best = Some((rank, session.replay()));
        }
    }

    fn give_up(self) -> SearchResult {
        let reason = match self.best.as_ref().map(|&(rank, _)| rank) {
            Some((true, score)) => super::short_of(score as u32, self.attempt.least_score),
            rank => {
                let share = rank.map_or(0.0, |(_, share)| share.clamp(0.0, 0.99));
                format!("no win found; the best attempt got {:.0}% of the way", (100.0 * share).floor())
            }
        };
        SearchResult::undecided(reason, self.best.map(|(_, run)| run))
    }
}

/// The snapshots at which the latest moves began, the oldest first.
#[derive(Default)]
struct History(VecDeque<SessionSnapshot>);

impl History {
    fn push(&mut self, snapshot: SessionSnapshot) {
        self.0.push_back(snapshot);
        while self.0.len() > HISTORY_SNAPSHOTS
            || self.0.iter().map(SessionSnapshot::bytes).sum::<usize>() > HISTORY_BYTES
        {
            self.0.pop_front();
        }
    }

    /// Forgets so many moves, or all that it has, and gives the snapshot before them.
    fn take_back(&mut self, moves: usize) -> Option<SessionSnapshot> {
        self.0.drain(self.0.len().saturating_sub(moves)..).next()
    }
}
