//! The search that suits any game: its bot plays again and again.

use super::{Finding, Patience, Progress};
use crate::{Playable, Session, TICKS_PER_SECOND, bot::Skill};

/// An attempt that has gone on for this long is stuck.
const LONGEST_ATTEMPT_TICKS: u32 = 1_200 * TICKS_PER_SECOND;

pub(crate) fn by_attempts(level: &Playable, seed: u64, least_score: u32, patience: Patience) -> Finding {
    let (mut progress, mut best) = (Progress::default(), Session::start(level, seed));
    for attempt in 1_u64.. {
        let mut session = Session::start(level, seed);
        let mut bot = (level.declaration().bot)(Skill::EXPERT, attempt);
        while !session.is_over() && session.ticks() < LONGEST_ATTEMPT_TICKS {
            progress.ticks += 1;
            if !patience(progress) {
                return Finding::undecided(format!("no win in {attempt} attempts"), Some(best.replay()));
            }
            session.tick(bot.input(&session));
            if let Some(finding) = Finding::of_win(&session).filter(|_| session.score() >= least_score) {
                return finding;
            }
        }
        if session.score() >= best.score() {
            best = session;
        }
    }
    unreachable!("the attempts outlast any patience")
}
