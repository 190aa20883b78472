//! Thunder and diving clouds, and what the pick-ups do here.

use super::*;
use crate::games::survival::pickups;

const HIGH: [&str; 6] = ["  p    p", "", "", "", "", "N"];

fn with_pickup(pickup: Pickup) -> FallingSky {
    let mut game = scene(r#""coin_seconds": 600"#, &HIGH);
    wait(&mut game, 200);
    pickups::add(&mut game.state.entities, pickup, game.state.ninja.position.now - Vec2::Y * 50.0);
    game
}

#[test]
fn lightning_stuns_a_ninja_beneath_it_for_a_moment() {
    for (ground, is_stunned) in [("  N", true), ("    N", false)] {
        let mut game = scene("", &["  t", "", "", "", "", "", ground]);
        wait(&mut game, 240);
        assert_eq!(game.events, [Event::Lightning { x: 200.0, has_hit: is_stunned }]);
        let x = game.state.ninja.x();
        testing::hold(&mut game, Buttons::RIGHT, 60, |_| {});
        assert_eq!(game.state.ninja.x() == x, is_stunned);
        testing::hold(&mut game, Buttons::RIGHT, 20, |_| {});
        assert!(game.state.ninja.x() > x);
    }
}

#[test]
fn a_diving_cloud_hovers_and_then_makes_up_for_it() {
    let level = testing::level(
        "falling-sky",
        QUIET,
        r#"(kind: "diving", at: (640, 60), settings: {"interval_seconds": 600})"#,
    );
    let mut game = FallingSky::start(&level, 1);
    let heights = [1, 180, 60].map(|ticks| {
        wait(&mut game, ticks);
        clouds_of(&game)[0].y
    });
    assert!(
        heights[1] - heights[0] < 45.0 && (200.0..220.0).contains(&(heights[2] - heights[0])),
        "{heights:?}"
    );
}

#[test]
fn a_gong_lifts_every_cloud() {
    let mut game = with_pickup(Pickup::Gong);
    let before = clouds_of(&game);
    wait(&mut game, 40);
    assert!(clouds_of(&game).iter().zip(before).all(|(now, before)| now.y < before.y - 200.0));
}

#[test]
fn a_shield_throws_the_clouds_back_once() {
    let mut game = with_pickup(Pickup::Shield);
    wait(&mut game, 400);
    assert_eq!((game.status(), game.state.has_shield), (Status::Playing, false));
    wait(&mut game, 400);
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn his_star_stays_with_him_through_the_countdown() {
    let mut game = start(r#""ready_seconds": 2"#);
    (0..60).for_each(|_| game.tick(Input { pressed: Buttons::PRIMARY, ..Input::hold(Buttons::LEFT) }));
    assert!(has_his_star(&game) && game.state.ninja.x() < 200.0);
}
