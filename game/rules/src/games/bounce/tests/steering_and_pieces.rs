//! Steering, scoring and each kind of piece.

use super::*;
use crate::Buttons;

const FAR_BALLOON: &str = r#"(kind: "balloon", at: (100, 100))"#;

fn awards(events: &[Event]) -> Vec<u32> {
    events
        .iter()
        .filter_map(|event| if let Event::Took { points, .. } = event { Some(*points) } else { None })
        .collect()
}

fn balloons_down_the_middle(heights: &[u32]) -> String {
    heights.iter().map(|y| format!(r#"(kind: "balloon", at: (640, {y})),"#)).collect()
}

#[test]
fn an_empty_tent_is_scored_by_bounces_and_never_won() {
    let mut game = scene(r#""wobble": 0"#, "");
    let bounces = play(&mut game, Input::IDLE, 1_200).into_iter().filter(is_bounce).count();
    assert!(bounces > 5);
    assert_eq!((game.score() as usize, game.status()), (bounces, Status::Playing));
}

#[test]
fn a_trampoline_that_is_left_alone_soon_loses_him() {
    let mut game = classic();
    play(&mut game, Input::IDLE, 1_200);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn where_he_lands_on_the_trampoline_steers_him() {
    let sideways = [740.0, 690.0, 640.0, 590.0, 540.0].map(|x| {
        let mut game = scene(r#""wobble": 0"#, "");
        game.tick(Input::mouse_at(x));
        wait_for(&mut game, is_bounce);
        flight(&game).velocity.x.round()
    });
    assert_eq!(sideways, [-598.0, -318.0, 0.0, 318.0, 598.0]);
}

#[test]
fn keys_move_the_trampoline_too_and_it_stops_with_them() {
    let mut game = classic();
    play(&mut game, Input::hold(Buttons::LEFT), 15);
    let x = game.state.trampoline.position.now.x;
    assert!((400.0..500.0).contains(&x), "{x}");
    play(&mut game, Input::IDLE, 5);
    assert_eq!(game.state.trampoline.position.now.x, x);
    play(&mut game, Input::hold(Buttons::RIGHT), 15);
    assert_eq!(game.state.trampoline.position.now.x.round(), 640.0);
}

#[test]
fn a_slanted_wall_turns_him_aside() {
    let velocity = rebound(scene("", r#"(kind: "wall", at: (540, 300), points: [(200, 200)])"#));
    assert!(velocity.x > 5.0 * velocity.y.abs(), "{velocity}");
}

#[test]
fn a_curved_wall_bulges_where_a_straight_one_cuts_the_corner() {
    let [straight, curved] = [false, true].map(|is_curved| {
        let wall = format!(
            r#"(kind: "wall", at: (540, 450), points: [(200, -150), (400, 0)], settings: {{"curved": {is_curved}}})"#
        );
        let mut game = scene("", &wall);
        wait_for(&mut game, is_rebound);
        flight(&game).at.y
    });
    assert!(curved < straight - 10.0, "{curved} {straight}");
}

#[test]
fn a_bumper_throws_him_off_faster_than_he_came_and_scores() {
    let mut game = scene("", r#"(kind: "bumper", at: (640, 190))"#);
    wait_for(&mut game, is_rebound);
    assert_eq!((flight(&game).velocity.round(), game.score()), (Vec2::new(0.0, -520.0), 10));
}

#[test]
fn a_moving_trapeze_bats_him_along() {
    let trapeze =
        r#"(kind: "trapeze", at: (500, 150), angle: 90, points: [(400, 0)], settings: {"speed": 400})"#;
    assert_eq!(rebound(scene("", trapeze)).x.round(), 720.0);
}

#[test]
fn a_fan_blows_him_the_way_that_it_points_and_only_within_its_reach() {
    let drift = [200, 100].map(|reach| {
        let fan = format!(r#"(kind: "fan", at: (500, 300), angle: 90, settings: {{"reach": {reach}}})"#);
        let mut game = scene("", &fan);
        play(&mut game, Input::IDLE, 55);
        flight(&game).velocity.x
    });
    assert!(drift[0] > 200.0 && drift[1] == 0.0, "{drift:?}");
}

#[test]
fn a_hoop_scores_once_when_he_passes_through_and_its_rim_is_solid() {
    let mut game = scene(r#""wobble": 0"#, r#"(kind: "hoop", at: (640, 300))"#);
    assert_eq!(awards(&play(&mut game, Input::IDLE, 400)), [250]);

    let mut game = scene("", r#"(kind: "hoop", at: (715, 300))"#);
    assert!(is_rebound(&wait_for(&mut game, |_| true)));
    assert_eq!(game.score(), 0);
}

#[test]
fn several_in_one_flight_multiply_until_he_lands() {
    let pieces = balloons_down_the_middle(&[400, 470, 540, 100]) + r#"(kind: "start", at: (640, 300))"#;
    let mut game = scene(r#""wobble": 0"#, &pieces);
    assert_eq!(awards(&play(&mut game, Input::IDLE, 200)), [100, 200, 300, 100]);
}

#[test]
fn the_multiplier_stops_at_its_top() {
    let mut game = scene(r#""top_multiplier": 2"#, &balloons_down_the_middle(&[200, 300, 400]));
    assert_eq!(awards(&play(&mut game, Input::IDLE, 100)), [100, 200, 200]);
}

#[test]
fn popping_the_last_balloon_wins() {
    let mut game = scene("", &balloons_down_the_middle(&[200, 400]));
    for status in [Status::Playing, Status::Won] {
        wait_for(&mut game, |event| matches!(event, Event::Took { .. }));
        assert_eq!(game.status(), status);
    }
}

#[test]
fn a_star_scores_only_if_the_trampoline_is_under_it() {
    let pieces = format!(r#"(kind: "balloon", at: (640, 560), settings: {{"star": true}}), {FAR_BALLOON}"#);
    for (x, score) in [(640.0, 601), (200.0, 101)] {
        let mut game = scene("", &pieces);
        wait_for(&mut game, is_bounce);
        play(&mut game, Input::mouse_at(x), 115);
        assert_eq!(game.score(), score);
    }
}

#[test]
fn the_guide_shows_the_landing_and_the_flight_that_follow() {
    let mut game = thrown(scene(r#""wobble": 0"#, ""), (500.0, 400.0), (250.0, 0.0));
    let guide = game.guide().unwrap();
    assert_eq!(wait_for(&mut game, is_bounce), Event::Bounced { at: Vec2::new(guide.x, BED_Y), points: 1 });
    assert!(!guide.path.is_empty());
    for place in guide.path {
        game.tick(Input::IDLE);
        assert_eq!(flight(&game).at, place);
    }
}
