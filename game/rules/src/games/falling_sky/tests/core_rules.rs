//! What holds under default settings.

use super::*;
use crate::Session;

#[test]
fn a_new_cloud_falls_from_the_top_every_three_seconds_at_a_random_x() {
    let (mut game, mut arrivals) = (start(""), Vec::<(u32, Vec2)>::new());
    assert_eq!(clouds_of(&game), []);
    testing::hold(&mut game, Buttons::NONE, 600, |game| {
        arrivals.extend(clouds_of(game).get(arrivals.len()).map(|&at| (game.state.stats.ticks, at)))
    });
    assert_eq!(arrivals.iter().map(|arrival| arrival.0).collect::<Vec<u32>>(), [1, 181, 361, 541]);
    assert!(arrivals.windows(2).all(|pair| pair[0].1.x != pair[1].1.x));
    for ((_, from), now) in arrivals.into_iter().zip(clouds_of(&game)) {
        assert!(from.y < 0.0 && now.y > 0.0 && now.x == from.x && FIELD.contains(now));
    }
}

#[test]
fn a_cloud_that_touches_the_ground_ends_and_stops_the_game() {
    let mut session = Session::start(&testing::level("falling-sky", "", ""), 1);
    (0..900).for_each(|_| session.tick(Input::IDLE));
    let (end, first) = (session.snapshot(), clouds_of(session.game().unwrap())[0]);
    assert!((-1.0..=0.0).contains(&CloudKind::Plain.clearance(first)));
    session.tick(Input::press(Buttons::PRIMARY));
    assert_eq!((session.status(), session.snapshot()), (Status::Lost, end));
}

#[test]
fn the_arrows_move_the_ninja_and_his_star_follows_him() {
    for (arrow, side) in [(Buttons::LEFT, -1.0), (Buttons::RIGHT, 1.0)] {
        let mut game = start("");
        testing::hold(&mut game, arrow, 30, |game| assert!(has_his_star(game)));
        assert!((game.star().0.now.x - 640.0) * side > 200.0);
    }
}

#[test]
fn space_throws_the_star_straight_up() {
    let mut game = start("");
    game.tick(Input::press(Buttons::PRIMARY));
    testing::hold(&mut game, Buttons::LEFT, 15, |game| {
        let Position { now, before } = game.star().0;
        assert!(now.x == 640.0 && now.y < before.y);
    });
}

#[test]
fn a_star_that_hits_a_cloud_is_back_at_once_and_the_cloud_rises_and_falls_again() {
    let mut game = scene("", &["..p", "...", "...", "..N"]);
    assert!(matches!(throw(&mut game), Event::Hit { .. }) && has_his_star(&game));
    assert!((270.0..=280.0).contains(&rise(&mut game)));
    let before = clouds_of(&game)[0];
    wait(&mut game, 60);
    assert!(clouds_of(&game)[0].abs_diff_eq(before + Vec2::Y * 55.0, 0.01));
}

#[test]
fn a_star_that_leaves_the_screen_is_back_at_once() {
    let mut game = scene("", &["N"]);
    assert_eq!(throw(&mut game), Event::Missed { x: 40.0 });
    // It has 494 px to fly, at a little over 23 px a tick.
    assert!(has_his_star(&game) && game.star().1.ticks_since_throw == 22);
}
