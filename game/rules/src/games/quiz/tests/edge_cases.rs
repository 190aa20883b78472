//! Presses at awkward moments, and questions that cannot be asked.

use super::*;

#[test]
fn a_double_press_neither_skips_the_verdict_nor_answers_the_next_question() {
    let mut game = scene(Mode::Basic, "");
    answer(&mut game, true);
    game.tick(Choice::Next.into());
    assert_eq!(game.state.phase, Phase::Reviewing);
    choose(&mut game, Choice::Next);
    game.tick(Choice::Pick(0).into());
    assert_eq!((game.state.phase, game.score()), (Phase::Asking, 100));
}

#[test]
fn an_answer_that_is_missing_or_struck_out_cannot_be_picked() {
    let mut game = begin(Mode::Advanced, &level("", 5, 3), 1);
    choose(&mut game, Choice::Use(Lifeline::Halve));
    let struck = game.state.turn.struck.iter().position(|&is_struck| is_struck).unwrap();
    choose(&mut game, Choice::Pick(struck));
    choose(&mut game, Choice::Pick(3));
    assert_eq!(game.state.phase, Phase::Asking);
}

#[test]
fn halving_two_answers_is_refused_and_costs_nothing() {
    let mut game = begin(Mode::Advanced, &level("", 5, 2), 1);
    choose(&mut game, Choice::Use(Lifeline::Halve));
    assert_eq!((game.open_slots().count(), game.state.lifelines), (2, [1; 3]));
}

#[test]
fn an_answer_or_a_catch_on_the_very_last_tick_counts() {
    let mut game = scene(Mode::Advanced, NO_ANIMAL);
    wait(&mut game, 15 * TICKS_PER_SECOND - 1);
    answer(&mut game, true);
    assert_eq!(game.state.round.results, [TurnResult::Right]);

    let mut game = chase(1);
    wait(&mut game, 6 * TICKS_PER_SECOND - 1);
    swing_true(&mut game);
    assert_eq!((game.score(), &game.state.round.results[..]), (100, &[TurnResult::Caught][..]));
}

#[test]
fn a_faulty_question_is_named_with_its_cause_and_remedy() {
    let long = format!(r#"(text: "B", answers: ["{}", "y"])"#, "é".repeat(201));
    let cases = [
        (r#"(text: " ", answers: ["x", "y"])"#, true, "it asks nothing; write its `text`"),
        (r#"(text: "B", answers: [])"#, true, "it needs at least 2 answers; give the right one first"),
        (r#"(text: "B", answers: ["x", ""])"#, true, "answer 2 is blank; write it"),
        (&long, true, "an answer has 201 characters, too many to fit; shorten it to 200"),
        (r#"(text: "B", answers: ["x", "x "])"#, false, "the answer `x ` is given twice; remove one"),
        (r#"(text: "a", answers: ["x", "z"])"#, false, "it repeats question 1; remove one"),
    ];
    for (question, is_error, message) in cases {
        let problems = crate::registry::problems(&source(
            "",
            &format!(r#"(text: "A", answers: ["x", "y"]), {question}"#),
        ));
        assert_eq!((problems.0.len(), problems.has_errors()), (1, is_error), "{question}");
        assert!(problems.0[0].to_string().starts_with(&format!("question 2: {message}")), "{problems:?}");
    }
}
