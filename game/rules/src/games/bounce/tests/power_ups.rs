//! Marked balloons, and the stars that give more than points.

use super::*;

const FAR: &str = r#"(kind: "balloon", at: (100, 100))"#;

/// He falls straight through a balloon with this star, and the trampoline stays where the star comes down.
fn after_catching(power_up: &str, others: &str) -> Bounce {
    let star = format!(r#"(kind: "balloon", at: (640, 500), settings: {{"power_up": "{power_up}"}})"#);
    let mut game = scene(r#""wobble": 0"#, &format!("{star}, {FAR}, {others}"));
    wait_for(&mut game, |event| matches!(event, Event::StarCaught { .. }));
    game
}

fn acrobat(game: &Bounce) -> Option<Flight> {
    game.state.entities.query::<&Acrobat>().iter().next().map(|acrobat| acrobat.0)
}

#[test]
fn only_the_marked_balloons_must_be_popped() {
    let marked = r#"(kind: "balloon", at: (640, 400), settings: {"marked": true})"#;
    let mut game = scene("", &format!(r#"(kind: "balloon", at: (640, 200)), {marked}, {FAR}"#));
    assert_eq!((game.arena.balloons, game.last_balloon()), (1, Some(1)));
    wait_for(&mut game, |event| matches!(event, Event::Took { fixture: 0, .. }));
    assert_eq!(game.status(), Status::Playing);
    assert!(game.is_about_to_win(40) && !game.is_about_to_win(5));
    play(&mut game, Input::IDLE, 40);
    assert_eq!((game.status(), game.score()), (Status::Won, 300));
}

#[test]
fn a_balloon_out_of_reach_makes_a_level_unbeatable_only_if_it_must_be_popped() {
    use crate::solver::prover::Verdict;
    for (outside, inside, verdict) in [(true, false, Verdict::Unbeatable), (false, true, Verdict::Beatable)] {
        let pieces = format!(
            r#"(kind: "balloon", at: (640, -400), settings: {{"marked": {outside}}}),
               (kind: "balloon", at: (640, 400), settings: {{"marked": {inside}}})"#
        );
        let level = registry::playable(level("", &pieces)).unwrap();
        assert_eq!(registry::prove(&level, 1, &mut |it| it.ticks < 100_000).verdict, verdict);
    }
}

#[test]
fn a_wide_star_widens_the_bed_for_a_while() {
    let mut game = after_catching("wide", "");
    play(&mut game, Input::IDLE, 60);
    assert_eq!(game.state.trampoline.half_width, 160.0);
    play(&mut game, Input::IDLE, 14 * 60);
    assert_eq!((game.state.trampoline.half_width, game.status()), (100.0, Status::Playing));
}

#[test]
fn a_net_takes_one_fall_and_not_a_second() {
    let mut game = after_catching("net", "");
    let events = play(&mut game, Input::mouse_at(0.0), 900);
    let endings = events.iter().filter(|event| matches!(event, Event::Netted { .. } | Event::Fell { .. }));
    assert!(matches!(Vec::from_iter(endings)[..], [Event::Netted { .. }, Event::Fell { .. }]));
}

#[test]
fn the_second_acrobat_pops_balloons_and_her_fall_costs_nothing() {
    let mut game = after_catching("acrobat", r#"(kind: "balloon", at: (740, 100))"#);
    assert!(acrobat(&game).is_some());
    wait_for(&mut game, |event| matches!(event, Event::Took { fixture: 2, .. }));
    assert_eq!(flight(&game).at.x, 640.0, "the ninja has not left his column");
    wait_for(&mut game, |event| matches!(event, Event::AcrobatLeft { .. }));
    assert_eq!((acrobat(&game), game.status()), (None, Status::Playing));
}

#[test]
fn the_second_acrobat_bounces_on_the_bed_too() {
    let star = r#"(kind: "balloon", at: (640, 500), settings: {"power_up": "acrobat"})"#;
    let mut game = scene(r#""wobble": 0, "trampoline_width": 600"#, &format!("{star}, {FAR}"));
    wait_for(&mut game, |event| matches!(event, Event::AcrobatBounced { .. }));
    assert!(acrobat(&game).unwrap().velocity.y < 0.0);
}
