//! How hard a level is: how often bots with human limits fail it, over many seeds.

use std::fmt;

use crate::{
    Playable, Session, TICKS_PER_SECOND,
    session::rating,
    solver::{
        bot::{NewBot, Skill},
        prover::{KeepGoing, Progress},
    },
};

/// Enough seeds to tell two levels apart that differ by ten points.
pub const SEEDS: u64 = 40;

const PLAYERS: [(&str, Skill); 3] =
    [("beginner", Skill::BEGINNER), ("practised", Skill::PRACTISED), ("expert", Skill::EXPERT)];
/// A run that has not cleared its level by now counts as a loss.
const LONGEST_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// A run that has reached its target score plays on for medals until now.
const LONGEST_CLEARED_TICKS: u32 = 180 * TICKS_PER_SECOND;

/// How bots of three skills fared on the same seeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// At least one.
    seeds: u64,
    /// The runs that cleared the level, for each of [`PLAYERS`].
    wins: [Vec<Win>; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Win {
    score: u32,
    ticks: u32,
}

/// Plays seeds from 0 up, at each skill. If it is cancelled, it goes by the seeds that it has finished, if any.
pub(crate) fn measure(
    level: &Playable,
    new_bot: NewBot,
    seeds: u64,
    keep_going: KeepGoing,
) -> Option<Difficulty> {
    let (mut found, mut ticks) = (Difficulty { seeds: 0, wins: Default::default() }, 0_u64);
    for seed in 0..seeds {
        let mut another_second = || {
            ticks += u64::from(TICKS_PER_SECOND);
            keep_going(Progress { ticks, best: seed as f32 / seeds as f32 })
        };
        let runs = PLAYERS.iter().map(|&(_, skill)| play(level, new_bot, seed, skill, &mut another_second));
        let Some(runs) = runs.collect::<Option<Vec<Session>>>() else { break };
        for (wins, run) in found.wins.iter_mut().zip(&runs).filter(|(_, run)| rating::medals(run) > 0) {
            wins.push(Win { score: run.score(), ticks: run.ticks() });
        }
        found.seeds += 1;
    }
    (found.seeds > 0).then_some(found)
}

fn play(
    level: &Playable,
    new_bot: NewBot,
    seed: u64,
    skill: Skill,
    goes_on: &mut impl FnMut() -> bool,
) -> Option<Session> {
    let (mut session, mut bot) = (Session::start(level, seed), new_bot(skill, seed));
    let longest = |run: &Session| if rating::medals(run) > 0 { LONGEST_CLEARED_TICKS } else { LONGEST_TICKS };
    while !session.is_over() && session.ticks() < longest(&session) {
        goes_on().then_some(())?;
        (0..TICKS_PER_SECOND).for_each(|_| session.tick(bot.input(&session)));
    }
    Some(session)
}

impl Difficulty {
    /// The percentage of all the runs that failed: 0 if even the beginner always wins, and 100 if nobody does.
    pub fn percent_failed(&self) -> f32 {
        let wins: usize = self.wins.iter().map(Vec::len).sum();
        100.0 - 100.0 * wins as f32 / (self.seeds as f32 * PLAYERS.len() as f32)
    }

    /// Scores for silver and gold: the middle one of all wins, and one that only the best eighth reach.
    pub(crate) fn medal_scores(&self) -> Option<(u32, u32)> {
        let scores = || self.wins.iter().flatten().map(|win| win.score);
        Some((rounded(quantile(scores(), 0.5)?), rounded(quantile(scores(), 0.875)?)))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "difficulty {:.0} of 100", self.percent_failed())?;
        for ((name, _), wins) in PLAYERS.iter().zip(&self.wins) {
            write!(out, "\n  {name:9} wins {:2} of {}", wins.len(), self.seeds)?;
            let median = |number: fn(&Win) -> u32| quantile(wins.iter().map(number), 0.5);
            if let Some((score, ticks)) = median(|win| win.score).zip(median(|win| win.ticks)) {
                write!(out, ", with a median score of {score} in {} s", ticks / TICKS_PER_SECOND)?;
            }
        }
        let Some((two, three)) = self.medal_scores() else { return Ok(()) };
        write!(out, "\n  medals to suit: \"two_star_score\": {two}, \"three_star_score\": {three}")
    }
}

/// The figure that this share of them lie below.
fn quantile(numbers: impl Iterator<Item = u32>, share: f32) -> Option<u32> {
    let mut numbers: Vec<u32> = numbers.collect();
    numbers.sort_unstable();
    numbers.get((numbers.len() as f32 * share) as usize).copied()
}

/// Down to a round number: two digits, and then a 0 or a 5.
fn rounded(score: u32) -> u32 {
    let step =
        score.checked_ilog10().and_then(|digits| digits.checked_sub(2)).map_or(1, |n| 5 * 10_u32.pow(n));
    score - score % step
}
