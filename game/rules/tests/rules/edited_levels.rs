//! A quick slice of the measure of the platformer's prover.

#[path = "../../examples/edited_levels/cross_check.rs"]
mod cross_check;
#[path = "../../examples/edited_levels/edits.rs"]
mod edits;

use fairground_rules::{Level, registry, solver::prover::Verdict};

use crate::shipped;

const LEVELS: u64 = 12;
const RANDOM_RUNS: u64 = 3;
/// It stands in for a time limit, so that the verdicts are the same on every machine.
const MOST_TICKS: u64 = 2_000_000;

#[test]
fn random_edits_of_platformer_levels_are_decided_rightly() {
    let originals: Vec<Level> = shipped("platformer").iter().map(|level| Level::clone(level)).collect();
    let verdict = |seed: u64| {
        let level = registry::playable(edits::edited(&originals, seed).0).unwrap();
        let result = registry::prove(&level, 1, &mut |progress| progress.ticks < MOST_TICKS);
        assert_eq!(cross_check::fault(&level, &result, RANDOM_RUNS), None, "seed {seed}");
        result.verdict
    };
    let verdicts: Vec<Verdict> = (0..LEVELS).map(verdict).collect();
    let count = |wanted: Verdict| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    // Which levels these are changes with the shipped ones, so one may be of the few that are hard.
    assert!(count(Verdict::Undecided) <= 1, "{verdicts:?}");
    assert!(count(Verdict::Beatable) > 0 && count(Verdict::Unbeatable) > 0, "{verdicts:?}");
}
