//! Faults that other snakes have shipped with.

use super::*;
use crate::Buttons;

#[test]
fn two_quick_turns_are_taken_a_step_apart_and_never_reverse_the_snake() {
    let mut game = scene(OPEN);
    press(&mut game, Up);
    press(&mut game, Left);
    steps(&mut game, 2);
    assert_eq!((game.status(), cells(&game)), (Status::Playing, vec![(1, 1), (2, 1), (2, 2)]));
}

#[test]
fn the_key_for_straight_back_does_nothing() {
    let mut game = scene(OPEN);
    go(&mut game, &[Left]);
    assert_eq!(cells(&game)[0], (3, 2));
}

#[test]
fn hammering_one_key_does_not_delay_the_next_turn() {
    let mut game = scene(OPEN);
    [Up, Up, Up, Right].into_iter().for_each(|direction| press(&mut game, direction));
    steps(&mut game, 2);
    assert_eq!(cells(&game)[0], (3, 1));
}

#[test]
fn a_key_that_is_held_from_the_menu_steers_nothing() {
    let mut game = start("", OPEN);
    press(&mut game, Down);
    choose(&mut game, Difficulty::Easy);
    steps_with(&mut game, 1, Input::hold(Buttons::DOWN));
    assert_eq!(cells(&game)[0], (3, 2));
}

#[test]
fn the_last_free_cell_gets_the_apple_and_eating_it_wins() {
    let mut game = start(r#""apples_at_once": 1, "start_length": 5"#, ".S. ...");
    choose(&mut game, Difficulty::Infinite(5));
    steps(&mut game, 1);
    assert_eq!((game.status(), cells(&game).len()), (Status::Won, 6));
}
