//! Generated levels pass their review, at the difficulty that was asked for.

use std::collections::BTreeSet;

use fairground_rules::{
    Playable,
    generator::{PROOF_SEED, TOLERANCE},
    registry::{self, GENERATED_GAMES},
    solver::prover::Verdict,
};

use crate::playable;

fn generate(game: &str, seed: u64, difficulty: u32) -> Playable {
    registry::generate(game, seed, difficulty, &mut |_| true).unwrap()
}

fn assert_passes(game: &str, seed: u64, difficulty: u32) {
    // As it is read back from its file.
    let level = playable(&generate(game, seed, difficulty).to_string());
    let proof = registry::prove(&level, PROOF_SEED, &mut |_| true);
    let review = registry::review(&level, &proof, &mut |_| true, &mut |_| {});
    let findings = Vec::from_iter(
        review
            .findings(&level, &proof.unreached)
            .into_iter()
            .filter(|it| it.kind.is_fault())
            .map(|it| it.text),
    );
    assert_eq!((proof.verdict, findings), (Verdict::Beatable, vec![]), "{game} {seed} {difficulty}");
    assert!(review.difficulty.rating().abs_diff(difficulty) <= TOLERANCE, "{game} {seed} {difficulty}");
}

#[test]
fn a_level_of_each_game_passes_its_review_at_its_difficulty() {
    for game in GENERATED_GAMES {
        [(1, 0), (u64::MAX, 40)]
            .into_iter()
            .for_each(|(seed, difficulty)| assert_passes(game, seed, difficulty));
    }
}

#[test]
fn mazes_pass_all_along_the_scale() {
    (0..=100).step_by(5).for_each(|difficulty| assert_passes("snake", difficulty.into(), difficulty));
}

#[test]
fn a_seed_always_gives_its_level_and_other_seeds_give_others() {
    let mazes = || Vec::from_iter((0..30).map(|seed| generate("snake", seed, 30).to_string()));
    let first = mazes();
    assert_eq!(first, mazes());
    assert_eq!(BTreeSet::from_iter(&first).len(), first.len());
}

#[test]
fn stopping_gives_no_level_and_neither_does_a_game_with_no_generator() {
    for game in GENERATED_GAMES {
        assert!(registry::generate(game, 1, 30, &mut |_| false).is_none(), "{game}");
    }
    assert!(registry::generate("quiz", 1, 30, &mut |_| true).is_none());
}
