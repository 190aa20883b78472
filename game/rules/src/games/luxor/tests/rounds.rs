//! Bonus rounds and puzzles.

use super::*;
use crate::{
    registry,
    solver::prover::{SearchResult, Verdict},
};

fn puzzle_fields(line: &str, shots: &str) -> String {
    format!(
        r#"settings: {{"round": "puzzle"}}, tracks: [{STRAIGHT}],
        pieces: [(kind: "line", at: (320, 300), text: "{line}"), (kind: "shots", at: (0, 0), text: "{shots}")]"#
    )
}

fn puzzle(line: &str, shots: &str) -> Playable {
    testing::playable("luxor", &puzzle_fields(line, shots))
}

fn prove(level: &Playable) -> SearchResult {
    registry::prove(level, 1, &mut |_| true)
}

#[test]
fn a_bonus_round_is_played_with_daggers_and_is_won_even_if_every_sphere_escapes() {
    let waves = [wave(300, r#""marbles": 5"#), wave(300, r#""marbles": 4, "start_seconds": 9"#)].concat();
    let mut game = with_pieces(r#""round": "bonus", "speed": 400, "feed_below": 0, "gems": 3"#, &waves);
    assert_eq!((game.state.shooter.loaded, game.next_ammo()), (Some(Ammo::Dagger), Some(Ammo::Dagger)));
    let events = wait(&mut game, 1_200);
    // Each train's pusher goes with it.
    assert_eq!(count(&events, |event| matches!(event, Event::Escaped { .. })), 9 + 2);
    assert_eq!((game.status(), game.score()), (Status::Won, 0));
}

#[test]
fn a_puzzle_stands_still_deals_its_shots_in_order_and_is_lost_when_they_run_out() {
    let mut game = Luxor::start(&puzzle("RBY", "GWO"), 1);
    let before = distances(&game);
    game.tick(Input::press(Buttons::SECONDARY));
    assert_eq!(game.shots_left(), Some(['W', 'G', 'O'].map(sphere).to_vec()));
    for left in [&['G', 'O'][..], &['O'], &[]] {
        assert_eq!(game.status(), Status::Playing);
        game.tick(Input { pressed: Buttons::PRIMARY, ..Input::mouse_at(1200.0) });
        wait(&mut game, 60);
        assert_eq!(game.shots_left(), Some(left.iter().copied().map(sphere).collect()));
    }
    assert_eq!((game.status(), distances(&game)), (Status::Lost, before));
}

#[test]
fn a_puzzle_loads_nothing_until_its_cascade_is_over() {
    let mut game = Luxor::start(&puzzle("GYBRRBBYYG", "RG"), 1);
    let x = ahead_of(&game, 4);
    fire(&mut game, sphere('R'), x);
    wait_for(&mut game, |event| *event == Event::Loaded);
    assert_eq!(row(&game), ">GG");
}

#[test]
fn the_prover_finds_the_fewest_shots_even_where_the_first_match_is_a_trap() {
    for (line, shots, fewest) in
        [("BRRBB", "RBB", 1), ("BBRRBB", "BRG", 1), ("RR#R", "GGG", 2), ("GRRBBRG", "RBG", 2)]
    {
        let level = puzzle(line, shots);
        assert_eq!(fewest_shots(&level, &mut |_| true), Some(fewest), "{line}");
        let result = prove(&level);
        assert!(result.verdict == Verdict::Beatable && result.reason.ends_with("and no fewer"), "{result:?}");
    }
}

#[test]
fn a_puzzle_with_no_solution_is_unbeatable_and_a_search_that_is_stopped_decides_nothing() {
    assert_eq!(prove(&puzzle("RRBBRB", "RB")).verdict, Verdict::Unbeatable);
    assert_eq!(registry::prove(&puzzle("RRBBRB", "RB"), 1, &mut |_| false).verdict, Verdict::Undecided);
}

#[test]
fn a_puzzles_gold_is_impossible_only_above_its_bound() {
    let level = puzzle("BRRBB", "R");
    let bound = (SOLVER.reviewer.score_bound)(&level, &mut |_| true).unwrap();
    assert!((prove(&level).run.unwrap().outcome().score..5_000).contains(&bound), "{bound}");
}

#[test]
fn a_puzzles_mistakes_are_named() {
    let cases = [
        ("RXB", "R", "'X' stands for no sphere"),
        ("RB", "", "it has no letters"),
        ("RB", "RRRRRRRRRRRRR", "13 shots is past the limit of 12"),
        ("RBRBRBRBRBRBRBRBRBRBRBRBRB", "R", "would reach the tomb"),
    ];
    for (line, shots, cause) in cases {
        let problems = testing::problems(&testing::draft("luxor", &puzzle_fields(line, shots)));
        assert!(matches!(&problems[..], [only] if only.contains(cause)), "{problems:?}");
    }
}
