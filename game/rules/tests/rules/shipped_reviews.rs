//! Every shipped level passes its review, and the tables of their difficulties are true.

use std::{
    env, fs,
    path::{Path, PathBuf},
    thread,
};

use fairground_rules::{registry, solver::review::ReviewStep};

use crate::{playable, shipped_files};

/// It stands in for the time limit of `prove`, so that the verdicts are the same on every machine.
const MOST_TICKS: u64 = 5_000_000;
const LEVELS_A_THREAD: usize = 4;

/// Gives the level's line in the table, and its faults.
fn review(game: &str, file: &Path) -> (String, Vec<String>) {
    let (_, name) = file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
    let level = playable(&fs::read_to_string(file).unwrap());
    let proof = registry::prove(&level, 1, &mut |progress| progress.ticks < MOST_TICKS);
    let review = registry::review(&level, &proof, &mut |_| true, &mut |_| {});
    assert_eq!(review.step, ReviewStep::Done);
    let findings = review.findings(&level, &proof.unreached).into_iter().filter(|it| it.kind.is_fault());
    let verdict = proof.win_in_one_run().is_none().then_some(proof.reason);
    let faults = findings.map(|it| it.text).chain(verdict).map(|fault| format!("{game}/{name}: {fault}"));
    (format!("{name}\t{}\n", review.difficulty.rating()), faults.collect())
}

fn table_of(game: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../data", game, "difficulty.tsv"].iter().collect()
}

/// It takes minutes, so every core has its share.
fn review_side_by_side(game: &str) -> Vec<(String, Vec<String>)> {
    let files = shipped_files(game);
    thread::scope(|scope| {
        let review_all = |files: &[PathBuf]| Vec::from_iter(files.iter().map(|file| review(game, file)));
        let threads =
            Vec::from_iter(files.chunks(LEVELS_A_THREAD).map(|it| scope.spawn(move || review_all(it))));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn the_first_level_of_each_game_has_no_fault_and_the_difficulty_that_its_table_gives() {
    for game in registry::all().map(|game| game.id) {
        let (row, faults) = review(game, &shipped_files(game)[0]);
        assert!(
            faults.is_empty() && fs::read_to_string(table_of(game)).unwrap().contains(&row),
            "{row}{faults:?}"
        );
    }
}

#[test]
#[ignore = "./run test reviews runs it"]
fn every_level_has_no_fault_and_the_difficulty_that_its_games_table_gives() {
    let mut faults: Vec<String> = Vec::new();
    for game in registry::all().map(|game| game.id) {
        let (rows, found): (String, Vec<Vec<String>>) = review_side_by_side(game).into_iter().unzip();
        let (table, file) = (format!("level\tdifficulty\n{rows}"), table_of(game));
        if env::var_os("UPDATE_REFERENCE").is_some() {
            fs::write(&file, &table).unwrap();
        }
        faults.extend(found.concat());
        if fs::read_to_string(file).unwrap() != table {
            faults
                .push(format!("{game}'s difficulties are stale: run UPDATE_REFERENCE=1 ./run test reviews"));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
