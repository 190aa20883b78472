//! Every shipped level passes its review, and the tables of their difficulties are true.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use fairground_rules::{
    registry,
    solver::{prover::Verdict, review::ReviewStep},
};

use crate::{playable, shipped_files};

/// It stands in for the time limit of `prove`, so that the verdicts are the same on every machine.
const MOST_TICKS: u64 = 5_000_000;
/// These have most of the levels, and so a test each, which run side by side.
const LONG_GAMES: [&str; 2] = ["luxor", "platformer"];

/// Gives the level's line in the table.
fn review(game: &str, file: &Path, faults: &mut Vec<String>) -> String {
    let (_, name) = file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap();
    let level = playable(&fs::read_to_string(file).unwrap());
    let proof = registry::prove(&level, 1, &mut |progress| progress.ticks < MOST_TICKS);
    let review = registry::review(&level, &proof, &mut |_| true, &mut |_| {});
    assert_eq!(review.step, ReviewStep::Done);
    let findings = review.findings(&level, &proof.unreached).into_iter().filter(|it| it.kind.is_fault());
    let verdict = (proof.verdict != Verdict::Beatable).then_some(proof.reason);
    faults.extend(findings.map(|it| it.text).chain(verdict).map(|fault| format!("{game}/{name}: {fault}")));
    format!("{name}\t{}\n", review.difficulty.rating())
}

fn review_all(game: &str) {
    let mut faults: Vec<String> = Vec::new();
    let rows: String = shipped_files(game).iter().map(|file| review(game, file, &mut faults)).collect();
    let table = format!("level\tdifficulty\n{rows}");
    let file: PathBuf = [env!("CARGO_MANIFEST_DIR"), "../../data", game, "difficulty.tsv"].iter().collect();
    if env::var_os("UPDATE_REFERENCE").is_some() {
        fs::write(&file, &table).unwrap();
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    let is_true = fs::read_to_string(file).unwrap() == table;
    assert!(is_true, "{game}'s difficulties are stale: run UPDATE_REFERENCE=1 ./run test shipped_reviews");
}

#[test]
fn of_luxor() {
    review_all(LONG_GAMES[0]);
}

#[test]
fn of_the_platformer() {
    review_all(LONG_GAMES[1]);
}

#[test]
fn of_the_other_games() {
    registry::all().map(|game| game.id).filter(|game| !LONG_GAMES.contains(game)).for_each(review_all);
}
