//! The basic rules. The splash, the sign-in and the endings are tested with the stall.

use super::*;

/// How many of 200 rounds have an animal after their first answer.
fn animals_after(mode: Mode, is_right: bool) -> usize {
    let level = level("", 20, 4);
    let has_animal = |seed: &u64| {
        let mut game = begin(mode, &level, *seed);
        answer(&mut game, is_right);
        wait(&mut game, 2 * TICKS_PER_SECOND);
        game.animal().is_some()
    };
    (0..200).filter(has_animal).count()
}

#[test]
fn basic_has_no_animal_no_countdown_no_lifelines_and_no_streak_bonus() {
    assert_eq!(animals_after(Mode::Basic, true), 0);
    let mut game = scene(Mode::Basic, "");
    wait(&mut game, 120 * TICKS_PER_SECOND);
    assert!(Lifeline::ALL.iter().all(|&lifeline| !game.can_use(lifeline)));
    play(&mut game, "+++");
    assert_eq!(game.score(), 300);
}

#[test]
fn in_advanced_an_animal_may_appear_at_random_after_a_right_answer() {
    assert!((70..110).contains(&animals_after(Mode::Advanced, true)));
    assert_eq!(animals_after(Mode::Advanced, false), 0);
}

#[test]
fn an_animal_caught_in_time_leaves_the_points() {
    let mut game = chase(1);
    wait(&mut game, TICKS_PER_SECOND);
    swing_true(&mut game);
    assert_eq!(
        (game.score(), &game.state.round.results[..], game.animal()),
        (100, &[TurnResult::Caught][..], None)
    );
}

#[test]
fn an_animal_not_caught_in_time_takes_that_questions_points_and_no_others() {
    let mut game = chase(1);
    swing_true(&mut game);
    choose(&mut game, Choice::Next);
    answer(&mut game, true);
    assert_eq!(game.score(), 220);
    wait(&mut game, 8 * TICKS_PER_SECOND);
    assert_eq!((game.score(), game.state.round.kept(), game.state.round.streak()), (100, 1, 0));
}
