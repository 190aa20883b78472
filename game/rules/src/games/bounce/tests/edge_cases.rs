//! Tunnelling, traps and levels that cannot be played.

use super::*;
use crate::registry;

const FASTEST: &str = r#""fall_speed": 6000, "launch_speed": 6000"#;

#[test]
fn at_top_speed_he_misses_no_wall_no_balloon_and_no_trampoline() {
    for y in (100..200_u8).map(f32::from) {
        let dive = |pieces: &str| thrown(scene(FASTEST, pieces), (640.0, y), (0.0, 6_000.0));
        assert!(rebound(dive(r#"(kind: "wall", at: (500, 400), points: [(300, 0)])"#)).y < 0.0);
        let mut game = dive(r#"(kind: "balloon", at: (688, 400))"#);
        assert!(matches!(wait_for(&mut game, |_| true), Event::Took { .. }));
        assert!(is_bounce(&wait_for(&mut dive(""), |_| true)));
    }
}

#[test]
fn he_cannot_pass_through_a_trapeze_that_rushes_at_him() {
    let trapeze =
        r#"(kind: "trapeze", at: (900, 300), angle: 90, points: [(-600, 0)], settings: {"speed": 1200})"#;
    for x in (100..220_u8).map(f32::from) {
        assert!(rebound(thrown(scene(FASTEST, trapeze), (x, 300.0), (6_000.0, 0.0))).x < 0.0);
    }
}

#[test]
fn no_trap_keeps_him_from_the_trampoline() {
    let traps = [
        (
            "a cup",
            r#"(kind: "wall", at: (520, 200), points: [(120, 150), (240, 0)], settings: {"curved": true})"#,
        ),
        ("a wedge", r#"(kind: "wall", at: (590, 100), points: [(50, 400), (100, 0)])"#),
        ("a flat ledge", r#"(kind: "wall", at: (500, 300), points: [(280, 0)])"#),
        ("a fan", r#"(kind: "fan", at: (640, 500))"#),
        ("facing bumpers", r#"(kind: "bumper", at: (640, 300)), (kind: "bumper", at: (640, 40))"#),
        (
            "a sealed pocket",
            r#"(kind: "wall", at: (580, 60), points: [(120, 0), (120, 120), (0, 120), (0, 0)])"#,
        ),
    ];
    for (trap, pieces) in traps {
        let mut game = scene("", pieces);
        let events = play(&mut game, Input::mouse_at(300.0), 680);
        let (escape, bounce) = (events.iter().position(is_escape), events.iter().position(is_bounce));
        assert!(escape.is_some() && escape < bounce, "{trap}");
    }
}

#[test]
fn at_rest_he_does_not_wait_for_the_longest_flight() {
    let mut game = scene("", r#"(kind: "wall", at: (500, 160), points: [(280, 0)])"#);
    wait_for(&mut game, is_escape);
    assert!(game.state.tick < 120);
}

#[test]
fn a_trapeze_that_would_crush_him_against_the_tent_makes_him_escape() {
    let press = r#"(kind: "trapeze", at: (150, 300), angle: 90, points: [(-150, 0)],
        settings: {"speed": 300, "length": 400})"#;
    let mut game = thrown(scene("", press), (70.0, 200.0), (0.0, 0.0));
    wait_for(&mut game, is_escape);
    assert!(game.state.tick < 20);
}

#[test]
fn a_trampoline_that_arrives_after_he_has_passed_the_bed_does_not_save_him() {
    let mut game = thrown(classic(), (640.0, BED_Y + 1.0), (0.0, 100.0));
    assert!(matches!(wait_for(&mut game, |_| true), Event::Fell { .. }));
}

#[test]
fn problems_name_the_piece_the_cause_and_the_remedy() {
    let cases = [
        (
            r#"(kind: "bumper", at: (300, 300), points: [(0, 220)])"#,
            "piece 1: it reaches into the trampoline's lane; keep all of it, and of its route, above y = 540",
        ),
        (
            r#"(kind: "bumper", at: (640, 150))"#,
            "piece 1: the ninja would begin inside it, at (640, 110); move it, or put a start somewhere clear",
        ),
        (
            r#"(kind: "start", at: (10, 300))"#,
            "piece 1: the ninja would begin outside the tent; put it between (52, 80) and (1228, 620)",
        ),
        (
            r#"(kind: "start", at: (99, 99)), (kind: "start", at: (200, 99))"#,
            "piece 2: there is a start already; keep one",
        ),
        (
            r#"(kind: "balloon", at: (1400, 300))"#,
            "piece 1: the ninja can never reach it; put it between (52, 80) and (1228, 620)",
        ),
    ];
    for (pieces, message) in cases {
        let problems = registry::problems(&level(r#""target_score": 1"#, pieces)).0;
        assert_eq!(problems.iter().map(ToString::to_string).collect::<Vec<String>>(), [message]);
    }
}

#[test]
fn a_level_that_nothing_clears_is_playable_with_a_warning() {
    let problems = registry::problems(&level("", ""));
    assert!(!problems.has_errors() && problems.0[0].cause == "nothing clears this level");
}
