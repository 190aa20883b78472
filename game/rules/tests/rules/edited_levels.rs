//! A quick slice of the measures of the prover and of the search for traps.

#[path = "../../examples/edited_levels/cross_check.rs"]
mod cross_check;
#[path = "../../examples/edited_levels/edits/mod.rs"]
mod edits;
#[path = "../../examples/planted_traps/trap_audit/mod.rs"]
mod trap_audit;

use fairground_rules::{Playable, Session, registry, rng::Rng, solver::prover::Verdict};

use crate::{playable, shipped};

const LEVELS: u64 = 12;
const RANDOM_RUNS: u64 = 3;
/// It stands in for a time limit, so that the verdicts are the same on every machine.
const MOST_TICKS: u64 = 2_000_000;
const ESCAPE_TICKS: u32 = 20_000;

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
        // Which levels these are changes with the shipped ones, so two may be of the one in twenty that are hard.
        let undecided = verdicts.iter().filter(|&&verdict| verdict == Verdict::Undecided).count();
        assert!(undecided <= 2, "{game}: {verdicts:?}");
        all.extend(verdicts);
    }
    assert!(all.contains(&Verdict::Beatable) && all.contains(&Verdict::Unbeatable), "{all:?}");
}

#[test]
fn planted_traps_are_found_and_no_reported_trap_has_a_way_out() {
    let originals: Vec<Playable> = shipped("platformer");
    let audits = (0..9).map(|kind| trap_audit::audit(&originals, 3 * kind, ESCAPE_TICKS).unwrap());
    let missed: Vec<String> = audits
        .filter(|audit| audit.planted.is_some_and(|(_, is_found)| !is_found))
        .map(|audit| format!("{}: {:?}, with {} reported", audit.level.name, audit.planted, audit.reported))
        .collect();
    // Where they are planted changes with the shipped levels, so a few may be in reach of an enemy, and no trap at all.
    assert!(missed.len() <= 2, "{missed:?}");
}

#[test]
fn the_search_for_a_way_out_finds_one_where_there_is_one() {
    let way_out = |beside: char, depth: usize| {
        let grid: Vec<String> = [
            vec![format!("{beside}......G")],
            vec!["#..#####".to_owned(); depth - 1],
            vec!["#.S#####".to_owned(), "#".repeat(8)],
        ]
        .concat();
        let level = playable(&format!(r#"(format: 1, game: "platformer", name: "Pit", grid: {grid:?})"#));
        trap_audit::escape::way_out(&Session::start(&level, 1), ESCAPE_TICKS, &mut Rng::new(1))
    };
    assert_eq!([way_out('.', 3), way_out('.', 4), way_out('w', 4)], [Some("wins"), None, Some("is hurt")]);
}
