//! A quick slice of the measure of the prover.

#[path = "../../examples/edited_levels/cross_check.rs"]
mod cross_check;
#[path = "../../examples/edited_levels/edits/mod.rs"]
mod edits;

use fairground_rules::{Playable, registry, solver::prover::Verdict};

use crate::shipped;

const LEVELS: u64 = 12;
const RANDOM_RUNS: u64 = 3;
/// It stands in for a time limit, so that the verdicts are the same on every machine.
const MOST_TICKS: u64 = 2_000_000;

#[test]
fn random_edits_of_levels_are_decided_rightly() {
    let mut all: Vec<Verdict> = Vec::new();
    for &(game, _) in edits::GAMES {
        let originals: Vec<Playable> = shipped(game);
        let verdict = |seed: u64| {
            let (level, _) = edits::edited(&originals, seed).unwrap();
            let result = registry::prove(&level, 1, &mut |progress| progress.ticks < MOST_TICKS);
            assert_eq!(cross_check::fault(&level, &result, RANDOM_RUNS), None, "{game}, seed {seed}");
            result.verdict
        };
        let verdicts: Vec<Verdict> = (0..LEVELS).map(verdict).collect();
        // Which levels these are changes with the shipped ones, so one may be of the few that are hard.
        let undecided = verdicts.iter().filter(|&&verdict| verdict == Verdict::Undecided).count();
        assert!(undecided <= 1, "{game}: {verdicts:?}");
        all.extend(verdicts);
    }
    assert!(all.contains(&Verdict::Beatable) && all.contains(&Verdict::Unbeatable), "{all:?}");
}
