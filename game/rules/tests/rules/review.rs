//! The review's medals, difficulty and heat map. Traps are tested with the platformer.

use fairground_rules::{
    Level, Playable,
    level::medals::{THREE_STAR_SCORE, TWO_STAR_SCORE},
    registry,
    solver::{
        difficulty::MedalScores,
        prover::Verdict,
        review::{FindingKind, MedalReach, Review, ReviewStep},
    },
};

use crate::{playable, shipped};

/// Five apples of 10 points each, with nothing for time.
fn snake(settings: &str) -> Playable {
    let grid = ["..........", "..S.......", "..........", "..........", ".........."];
    playable(&format!(
        r#"(format: 1, game: "snake", name: "Yard", settings: {{"apples": 5, {settings}}}, grid: {grid:?})"#
    ))
}

fn review(level: &Playable) -> Review {
    let proof = registry::prove(level, 1, &mut |progress| progress.ticks < 1_000_000);
    assert_eq!(proof.verdict, Verdict::Beatable);
    registry::review(level, &proof, &mut |_| true, &mut |_| {})
}

fn reaches(review: &Review) -> Vec<MedalReach> {
    review.medals.iter().map(|check| check.reach).collect()
}

fn with_medals(level: &Playable, MedalScores { silver, gold }: MedalScores) -> Playable {
    let mut level = Level::clone(level);
    level.settings.set(&TWO_STAR_SCORE, silver);
    level.settings.set(&THREE_STAR_SCORE, gold);
    registry::playable(level).unwrap()
}

#[test]
fn a_medal_above_all_that_can_be_scored_is_impossible_and_one_at_it_is_earned() {
    let level = snake(r#""two_star_score": 50, "three_star_score": 51"#);
    let found = review(&level);
    assert_eq!(reaches(&found), [MedalReach::Earned, MedalReach::Impossible(50)]);
    let [finding] = &found.findings(&level, &[])[..] else { panic!("one medal is at fault") };
    assert!(finding.kind.is_fault());
    assert_eq!(finding.text, "gold, at 51, cannot be had: no run scores more than 50");
}

#[test]
fn a_medal_that_no_bound_rules_out_and_no_run_reaches_is_not_called_impossible() {
    let level = with_medals(&shipped("falling-sky")[1], MedalScores { silver: 1, gold: 900_000_000 });
    let found = review(&level);
    assert!(
        matches!(reaches(&found)[..], [MedalReach::Earned, MedalReach::NotReached(1..)]),
        "{:?}",
        found.medals
    );
}

#[test]
fn gold_below_silver_is_a_fault_though_both_can_be_had() {
    let level = snake(r#""two_star_score": 50, "three_star_score": 40"#);
    let kinds: Vec<FindingKind> = review(&level).findings(&level, &[]).iter().map(|it| it.kind).collect();
    assert_eq!(kinds, [FindingKind::Medal]);
}

#[test]
fn fair_medals_are_in_order_and_can_be_had_in_every_game() {
    for game in registry::all() {
        let level = with_medals(&shipped(game.id)[0], MedalScores { silver: 0, gold: 0 });
        let fair = review(&level).fair_medals.unwrap();
        assert!(fair.silver < fair.gold, "{}: {fair:?}", game.id);
        assert_eq!(reaches(&review(&with_medals(&level, fair))), [MedalReach::Earned; 2], "{}", game.id);
    }
}

#[test]
fn a_level_too_fast_for_any_bot_is_said_to_be_and_the_heat_map_shows_the_wall_that_they_hit() {
    let grid = ["..S#..", "......", "......", "......"];
    let settings = r#"{"apples": 18, "speed": 30, "ready_seconds": 0}"#;
    let level = playable(&format!(
        r#"(format: 1, game: "snake", name: "Blink", settings: {settings}, grid: {grid:?})"#
    ));
    let difficulty = review(&level).difficulty;
    assert!(difficulty.is_beyond_every_bot());
    assert_eq!(difficulty.losses().spots().map(|spot| spot.runs).sum::<u32>(), 120);
    assert_eq!(level.describe_place(difficulty.losses().hottest().unwrap().at), "grid row 1, column 3");
}

#[test]
fn a_review_fills_in_as_it_goes_and_one_that_is_stopped_is_never_done() {
    let level = snake(r#""two_star_score": 30, "three_star_score": 50"#);
    let proof = registry::prove(&level, 1, &mut |_| true);
    let (mut reports, mut polls) = (Vec::<Review>::new(), 0_u32);
    let mut count_poll = |_| {
        polls += 1;
        true
    };
    let whole = registry::review(&level, &proof, &mut count_poll, &mut |it| reports.push(it.clone()));
    assert!(reports.is_sorted_by_key(|it| (it.step, it.difficulty.seeds())) && reports.len() > 8);
    assert_eq!((reports.last(), whole.step), (Some(&whole), ReviewStep::Done));

    let mut half = 0..polls / 2;
    let stopped = registry::review(&level, &proof, &mut |_| half.next().is_some(), &mut |_| {});
    assert!(stopped.step == ReviewStep::Difficulty && stopped.medals.is_empty());
}
