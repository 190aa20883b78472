//! What holds under default settings.

use super::*;
use crate::geometry::FIELD;

#[test]
fn a_new_shuriken_falls_from_the_top_every_three_seconds_at_a_random_x() {
    let mut game = unharmed(start("", ""));
    assert_eq!(shurikens_of(&game), []);
    let mut thrown = throws(wait(&mut game, 1));
    let first = shurikens_of(&game)[0];
    thrown.extend(throws(wait(&mut game, 60)));
    assert!(first.y < 0.0 && shurikens_of(&game)[0].abs_diff_eq(first + Vec2::Y * 280.0, 0.01));

    thrown.extend(throws(wait(&mut game, 3_600)));
    assert!(thrown.len() == 21 && thrown.windows(2).all(|pair| pair[1].0 - pair[0].0 == 180));
    assert!(thrown.iter().all(|throw| (0.0..FIELD.max.x).contains(&throw.1)));
    assert!(thrown.iter().any(|throw| throw.1 < 300.0) && thrown.iter().any(|throw| throw.1 > 980.0));
}

#[test]
fn a_shuriken_that_touches_the_ground_is_removed() {
    let mut game = scene(NO_ROCK, &["....*", "N...."]);
    wait(&mut game, 20);
    assert!(GROUND_Y - shurikens_of(&game)[0].y < SHURIKEN_RADIUS + 5.0);
    assert_eq!(wait(&mut game, 1), [(21, Event::Grounded { x: 360.0 })]);
    assert_eq!((shurikens_of(&game), game.status()), (vec![], Status::Playing));
}

#[test]
fn one_rock_rolls_from_right_to_left_and_then_returns_to_the_right() {
    let (mut game, mut path) = (unharmed(start("", "")), Vec::<Vec2>::new());
    testing::hold(&mut game, Buttons::NONE, 300, |game| path.extend(places::<Rock>(&game.state.entities)));
    assert!(path.len() == 300 && path.iter().all(|at| at.y == GROUND_Y - ROCK_RADIUS));
    let rightward: Vec<&[Vec2]> = path.windows(2).filter(|step| step[1].x >= step[0].x).collect();
    assert!(matches!(rightward[..], [[from, to]] if from.x < 0.0 && to.x > FIELD.max.x));
}

#[test]
fn the_left_and_right_arrows_move_the_ninja() {
    for (arrow, side) in [(Buttons::LEFT, -1.0), (Buttons::RIGHT, 1.0)] {
        let mut game = start("", "");
        hold(&mut game, arrow, 30);
        assert!((game.state.ninja.x() - START_X) * side > 200.0);
    }
}

#[test]
fn up_makes_him_jump_in_a_parabola() {
    let (mut game, mut heights) = (start("", ""), Vec::<f32>::new());
    game.tick(Input::press(Buttons::UP));
    testing::hold(&mut game, Buttons::NONE, 47, |game| {
        heights.push(GROUND_Y - game.state.ninja.position.now.y)
    });
    assert_eq!((heights[22], heights[46]), (180.0, 0.0));
    assert!(heights.windows(3).all(|three| (three[0] - 2.0 * three[1] + three[2] + 0.625).abs() < 0.001));
}

#[test]
fn a_touch_from_a_shuriken_ends_the_game() {
    let mut game = scene(NO_ROCK, &["*", ".", "N"]);
    wait(&mut game, 60);
    assert_eq!((game.status(), game.state.mode.death_cause), (Status::Lost, Some(DeathCause::Shuriken)));
}

#[test]
fn a_touch_from_the_rock_ends_and_stops_the_game() {
    let mut session = crate::Session::start(&testing::level("endless-run", "", ""), 1);
    (0..180).for_each(|_| session.tick(Input::IDLE));
    let end = session.snapshot();
    assert_eq!(session.game::<EndlessRun>().unwrap().state.mode.death_cause, Some(DeathCause::Rock));
    session.tick(Input::press(Buttons::LEFT));
    assert_eq!((session.status(), session.snapshot()), (Status::Lost, end));
}
