//! Faults that games of this kind are prone to.

use super::*;

const FASTEST: &str = r#""star_speed": 20000"#;

#[test]
fn the_fastest_star_hits_the_lowest_cloud_and_no_other() {
    let mut game = scene(FASTEST, &["..p", "..h", "...", "...", "..N"]);
    assert!(matches!(throw(&mut game), Event::Hit { kind: CloudKind::Heavy, .. }));
    assert_eq!(
        game.state.entities.query_mut::<&Cloud>().into_iter().filter_map(|cloud| cloud.hit_at).count(),
        1
    );
}

#[test]
fn the_fastest_star_cannot_reach_above_the_screen() {
    let mut game = scene(FASTEST, &["p", ".", ".", ".", ".", ".", ".", ".", ".", "N"]);
    assert_eq!(throw(&mut game), Event::Missed { x: 40.0 });
}

#[test]
fn a_cloud_can_be_saved_in_the_tick_that_it_would_land() {
    let at_the_last = || {
        let mut game = scene("", &[".p"]);
        game.state.ninja = Ninja::at(120.0);
        wait(&mut game, 8);
        game
    };
    let (mut saved, mut left) = (at_the_last(), at_the_last());
    throw(&mut saved);
    wait(&mut saved, 30);
    wait(&mut left, 1);
    assert_eq!((saved.status(), left.status()), (Status::Playing, Status::Lost));
}

#[test]
fn there_is_one_star_and_a_held_key_throws_it_once() {
    let (mut game, mut throws) = (scene("", &["N"]), 0);
    for input in [Input::press(Buttons::PRIMARY); 10].into_iter().chain([Input::hold(Buttons::PRIMARY); 90]) {
        game.tick(input);
        throws += usize::from(game.events.contains(&Event::Thrown));
    }
    assert_eq!(throws, 1);
}

#[test]
fn hitting_a_cloud_that_is_still_rising_pays_nothing() {
    let mut game = scene(r#""hit_points": 5"#, &["..p", "..N"]);
    assert!(matches!(throw(&mut game), Event::Hit { reward: Some(_), .. }));
    assert!(matches!(throw(&mut game), Event::Hit { reward: None, .. }));
}
