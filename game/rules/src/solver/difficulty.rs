//! How hard a level is: how often bots with human limits fail it, over many seeds.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    Playable, Session, TICKS_PER_SECOND,
    session::rating,
    solver::{
        Solver,
        bot::{Bot, Skill},
        heat_map::HeatMap,
        prover::{KeepGoing, Progress},
    },
};

/// Enough seeds to tell two levels apart that differ by ten points.
pub const SEEDS: u64 = 40;
/// The bots, each with what it is called.
pub const PLAYERS: [(&str, Skill); 3] =
    [("beginner", Skill::BEGINNER), ("practised", Skill::PRACTISED), ("expert", Skill::FALLIBLE_EXPERT)];

/// A run that has not cleared its level by now counts as a loss.
const LONGEST_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// A run that has reached its target score plays on for medals until now.
const LONGEST_CLEARED_TICKS: u32 = 180 * TICKS_PER_SECOND;
/// A run that has not scored for so long is looked at, and ended if it is trapped.
const IDLE_SECONDS: u32 = 20;
/// What a level is called that is failed in less than each percentage of runs.
const GRADES: [(f32, &str); 4] = [(10.0, "very easy"), (30.0, "easy"), (55.0, "moderate"), (80.0, "hard")];

/// How bots of three skills fared on the same seeds, from 0 up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Difficulty {
    seeds: u64,
    /// The runs that cleared the level, for each of [`PLAYERS`].
    wins: [Vec<Win>; 3],
    losses: HeatMap,
    ticks_played: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Win {
    score: u32,
    ticks: u32,
}

/// The scores for two medals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct MedalScores {
    pub silver: u32,
    pub gold: u32,
}

impl MedalScores {
    /// Round numbers just below a middling and a fine score. Silver asks less than gold even where those are alike.
    pub(crate) fn fair(middling: u32, fine: u32) -> Self {
        let (silver, gold) = (rounded(middling), rounded(fine));
        Self { silver: if silver < gold { silver } else { rounded(gold - gold.div_ceil(10)) }, gold }
    }
}

/// If it is cancelled, it goes by the seeds that it has finished, if any.
pub(crate) fn measure(
    level: &Playable,
    solver: &Solver,
    seeds: u64,
    keep_going: KeepGoing,
) -> Option<Difficulty> {
    let mut found = Difficulty::default();
    let mut last_bot: Option<Box<dyn Bot>> = None;
    (0..seeds).try_for_each(|_| found.play_next_seed(level, solver, &mut last_bot, keep_going));
    (found.seeds > 0).then_some(found)
}

impl Difficulty {
    /// Lets each bot play once more. If it is cancelled, none of those runs counts.
    pub(crate) fn play_next_seed(
        &mut self,
        level: &Playable,
        solver: &Solver,
        last_bot: &mut Option<Box<dyn Bot>>,
        keep_going: KeepGoing,
    ) -> Option<()> {
        let mut progress = Progress { ticks: self.ticks_played, best: self.seeds as f32 / SEEDS as f32 };
        let runs = PLAYERS.iter().map(|&(_, skill)| {
            let mut bot = (solver.bot)(skill, self.seeds);
            last_bot.take().into_iter().for_each(|earlier| bot.inherit(earlier));
            play(level, solver, self.seeds, last_bot.insert(bot).as_mut(), &mut progress, keep_going)
        });
        let runs: Vec<Session> = runs.collect::<Option<_>>()?;
        for (wins, run) in self.wins.iter_mut().zip(&runs) {
            if rating::medals(run) > 0 {
                wins.push(Win { score: run.score(), ticks: run.ticks() });
            } else {
                self.losses.add_run((solver.reviewer.loss_places)(run));
            }
        }
        (self.seeds, self.ticks_played) = (self.seeds + 1, progress.ticks);
        Some(())
    }

    /// How many runs each bot has played.
    pub fn seeds(&self) -> u64 {
        self.seeds
    }

    /// How many of them each of [`PLAYERS`] has won.
    pub fn wins(&self) -> [usize; 3] {
        self.wins.each_ref().map(Vec::len)
    }

    /// Where the others went wrong.
    pub fn losses(&self) -> &HeatMap {
        &self.losses
    }

    /// The percentage of all the runs that failed: 0 if even the beginner always wins, and 100 if nobody does.
    pub fn percent_failed(&self) -> f32 {
        let wins: usize = self.wins().iter().sum();
        100.0 - 100.0 * wins as f32 / (self.seeds.max(1) as f32 * PLAYERS.len() as f32)
    }

    /// That percentage as a whole number, which is 100 only if nobody wins.
    pub fn rating(&self) -> u32 {
        self.percent_failed().round() as u32
    }

    /// The same in a word or two.
    pub fn grade(&self) -> &'static str {
        let percent = self.percent_failed();
        GRADES.iter().find(|&&(below, _)| percent < below).map_or("very hard", |&(_, grade)| grade)
    }

    /// Whether every bot has lost every one of a whole measure's runs.
    pub fn is_beyond_every_bot(&self) -> bool {
        self.seeds >= SEEDS && self.wins() == [0; 3]
    }

    /// The length of the middle one of all wins.
    pub fn median_ticks(&self) -> Option<u32> {
        quantile(self.wins.iter().flatten().map(|win| win.ticks), 0.5)
    }

    /// Silver for the middle one of all wins, and gold for what only the best eighth reach.
    pub fn medal_scores(&self) -> Option<MedalScores> {
        Some(MedalScores::fair(quantile(self.scores(), 0.5)?, quantile(self.scores(), 0.875)?))
    }

    pub(super) fn best_score(&self) -> Option<u32> {
        self.scores().max()
    }

    fn scores(&self) -> impl Iterator<Item = u32> {
        self.wins.iter().flatten().map(|win| win.score)
    }

    /// A line on each bot.
    pub fn describe_players(&self) -> impl Iterator<Item = String> {
        PLAYERS.iter().zip(&self.wins).map(|((name, _), wins)| {
            let median = |number: fn(&Win) -> u32| quantile(wins.iter().map(number), 0.5);
            let medians = median(|win| win.score).zip(median(|win| win.ticks)).map(|(score, ticks)| {
                format!(", with a median score of {score} in {} s", ticks / TICKS_PER_SECOND)
            });
            format!("{name:9} wins {:2} of {}{}", wins.len(), self.seeds, medians.unwrap_or_default())
        })
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "difficulty {} of 100", self.rating())?;
        self.describe_players().try_for_each(|line| write!(out, "\n  {line}"))?;
        let Some(MedalScores { silver, gold }) = self.medal_scores() else { return Ok(()) };
        write!(out, "\n  medals to suit: \"two_star_score\": {silver}, \"three_star_score\": {gold}")
    }
}

fn play(
    level: &Playable,
    solver: &Solver,
    seed: u64,
    bot: &mut dyn Bot,
    progress: &mut Progress,
    keep_going: KeepGoing,
) -> Option<Session> {
    let mut session = Session::start(level, seed);
    let longest = |run: &Session| if rating::medals(run) > 0 { LONGEST_CLEARED_TICKS } else { LONGEST_TICKS };
    let mut idle_seconds: u32 = 0;
    while !session.is_over() && session.ticks() < longest(&session) {
        progress.ticks += u64::from(TICKS_PER_SECOND);
        keep_going(*progress).then_some(())?;
        let score = session.score();
        (0..TICKS_PER_SECOND).for_each(|_| session.tick(bot.input(&session)));
        idle_seconds = if session.score() == score { idle_seconds + 1 } else { 0 };
        let is_due =
            idle_seconds.is_multiple_of(IDLE_SECONDS) && (idle_seconds / IDLE_SECONDS).is_power_of_two();
        if let Some(is_trapped) = solver.reviewer.is_trapped.filter(|_| is_due)
            && is_trapped(&session, &mut |_| keep_going(*progress))
        {
            break;
        }
    }
    Some(session)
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
