//! Makes new levels. A game composes one from its motifs; this tunes it to a difficulty, proves it and gives it medals.
//!
//! All work is counted in ticks and attempts, so the same arguments give the same level on every machine.

mod naming;
mod tuning;

use std::ops::RangeInclusive;

pub(crate) use naming::title;
pub(crate) use tuning::Calibration;
pub use tuning::TOLERANCE;

use crate::{
    Level, Playable, TICKS_PER_SECOND,
    level::medals::{THREE_STAR_SCORE, TWO_STAR_SCORE},
    rng::Rng,
    session::Rules,
    solver::{
        Solver,
        difficulty::{Difficulty, MedalScores},
        prover::{self, KeepGoing},
    },
};
use tuning::{Measure, Tuner};

/// The seed on which a new level has been proved, which is also that of `prove` and `review`.
pub const PROOF_SEED: u64 = 1;
/// A level whose proof takes more ticks is thrown away, so that `review` has time for it on a slow machine.
const MOST_PROOF_TICKS: u64 = 1_500_000;
const MOST_DESIGNS: usize = 300;
/// How often one design is tuned before the next is tried.
const MOST_TUNINGS: usize = 5;

/// One game's part in making levels.
pub(crate) struct Generator {
    /// The generator decides the design, and an intensity from 0 to 1 only how hard that is. A dull design gives nothing.
    pub compose: fn(&mut Rng, f32) -> Option<Level>,
    pub calibration: Calibration,
    /// A level that is usually won sooner or later than this is dull.
    pub win_seconds: RangeInclusive<u32>,
    /// Last touches that change no run, given the ticks of a middling win.
    pub finish: fn(&mut Level, u32),
}

/// A level within [`TOLERANCE`] of a difficulty, unless it is stopped or every design fails.
pub(crate) fn generate(
    (rules, solver, generator): (&'static Rules, &Solver, &Generator),
    seed: u64,
    difficulty: u32,
    keep_going: KeepGoing,
) -> Option<Playable> {
    let (mut rng, mut tuner) = (Rng::new(seed), Tuner::new(generator.calibration, difficulty));
    for _ in 0..MOST_DESIGNS {
        let design = rng.fork();
        tuner.begin_design();
        for _ in 0..MOST_TUNINGS {
            let level = (generator.compose)(&mut design.clone(), tuner.intensity());
            let Some(level) = level.and_then(|level| without_problems(level, rules)) else { break };
            match tuner.measure(&level, solver, keep_going)? {
                Measure::Adjusted => {}
                Measure::OutOfRange => break,
                Measure::Fits(found) => match complete(&level, &found, solver, generator, keep_going)? {
                    Some(level) => return without_problems(level, rules),
                    None => break,
                },
            }
        }
    }
    None
}

fn without_problems(level: Level, rules: &'static Rules) -> Option<Playable> {
    level.problems_in(rules.declaration).0.is_empty().then(|| Playable::checked(level, rules).ok())?
}

/// The level with its medals, if it has a proof and no trap. The outer `None` is for being stopped.
fn complete(
    level: &Playable,
    difficulty: &Difficulty,
    solver: &Solver,
    generator: &Generator,
    keep_going: KeepGoing,
) -> Option<Option<Level>> {
    let mut is_stopped = false;
    let mut ask = |progress| {
        is_stopped = is_stopped || !keep_going(progress);
        !is_stopped
    };
    let proof =
        prover::prove_score(level, solver, PROOF_SEED, 0, &mut |it| it.ticks < MOST_PROOF_TICKS && ask(it));
    let win = proof.win_in_one_run().filter(|_| proof.unreached.is_empty());
    let win = win.filter(|win| (solver.reviewer.traps)(level, Some(win), &mut ask).is_empty());
    let completed = win.and_then(|win| {
        let outcome = win.outcome();
        let ticks = difficulty.median_ticks().unwrap_or(outcome.ticks);
        let MedalScores { silver, gold } =
            difficulty.medal_scores().unwrap_or(MedalScores::fair(outcome.score, outcome.score));
        let mut level = Level::clone(level);
        level.settings.set(&TWO_STAR_SCORE, silver);
        level.settings.set(&THREE_STAR_SCORE, gold);
        (generator.finish)(&mut level, ticks);
        (generator.win_seconds.contains(&(ticks / TICKS_PER_SECOND)) && 0 < silver && silver < gold)
            .then_some(level)
    });
    (!is_stopped).then_some(completed)
}

/// The figure that lies the share `intensity` of the way from `easy` to `hard`, to a tenth.
pub(crate) fn between(easy: f32, hard: f32, intensity: f32) -> f64 {
    (f64::from(easy + (hard - easy) * intensity) * 10.0).round() / 10.0
}
