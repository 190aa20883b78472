//! Properties of the quiz on random lists, and what its levels hold.

use std::collections::BTreeSet;

use fairground_rules::{
    Game, Level, Playable, Status, TICKS_PER_SECOND,
    games::quiz::{CHASE_AREA, Choice, Mode, Quiz, declaration, declaration::Theme},
    level::Question,
    registry,
    solver::bot::Skill,
};
use proptest::prelude::*;

use crate::{any_play, seeded, shipped};

/// Up to 15 questions of 2 to 6 answers, with many animals and no pauses, so that wild play gets far.
fn any_level() -> impl Strategy<Value = Playable> {
    prop::collection::vec(2..7_usize, 1..16).prop_map(|answer_counts| {
        let questions = answer_counts.into_iter().enumerate().map(|(number, count)| Question {
            text: number.to_string(),
            answers: (0..count).map(|answer| answer.to_string()).collect(),
            ..Question::default()
        });
        let mut level = Level { game: "quiz".to_owned(), questions: questions.collect(), ..Level::default() };
        level.settings.set(&declaration::SETTLE_SECONDS, 0.0);
        level.settings.set(&declaration::WARNING_SECONDS, 0.0);
        level.settings.set(&declaration::STREAK_BONUS, 0);
        level.settings.set(&declaration::ANIMAL_CHANCE, 0.8);
        level.settings.set(&declaration::ANIMAL_SPEED, 3_000.0);
        level.settings.set(&declaration::CATCH_SECONDS, 1.0);
        registry::playable(level).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_round_repeats_no_question_and_no_answer(level in any_level(), seed: u64) {
        let cards = Quiz::start(&level, seed).state.round.cards;
        let questions: BTreeSet<usize> = cards.iter().map(|card| card.question).collect();
        prop_assert_eq!(questions.len(), level.questions.len().min(10));
        for card in cards {
            let answers: BTreeSet<usize> = card.answers.iter().copied().collect();
            prop_assert_eq!(answers.len(), level.questions[card.question].answers.len().min(4));
            prop_assert!(answers.contains(&0));
        }
    }

    #[test]
    fn in_wild_play_the_score_is_that_of_the_kept_questions_and_the_animal_stays_in_sight(
        level in any_level(),
        seed: u64,
        inputs in any_play(400),
    ) {
        let mut game = Quiz::start(&level, seed);
        game.tick(Choice::Pick(Mode::Advanced as usize).into());
        for input in inputs {
            game.tick(input);
            prop_assert_eq!(game.score() as usize, 100 * game.state.round.kept());
            prop_assert!(game.open_slots().any(|slot| slot == game.card().right_slot()));
            prop_assert!(game.animal().is_none_or(|(_, position, _)| CHASE_AREA.grown(1.0).contains(position.now)));
        }
    }
}

#[test]
fn three_leagues_ship_each_with_its_own_theme_and_at_least_fifty_explained_questions() {
    let levels = shipped("quiz");
    let themes: Vec<Theme> = levels.iter().map(|level| level.settings.get(&declaration::THEME)).collect();
    assert_eq!(themes, [Theme::Afl, Theme::Nba, Theme::ALeague]);
    for level in levels {
        assert!(level.questions.len() >= 50, "{}", level.name);
        assert!(level.questions.iter().all(|question| !question.explanation.is_empty()), "{}", level.name);
    }
}

#[test]
fn a_bot_that_knows_more_wins_more() {
    let level = shipped("quiz").remove(0);
    let wins = |skill: Skill| {
        let is_won = |seed: &u64| {
            registry::play_bot(&level, *seed, skill, 600 * TICKS_PER_SECOND).status() == Status::Won
        };
        (0..40).filter(is_won).count()
    };
    assert!(wins(Skill::BEGINNER) < wins(Skill::PRACTISED) && wins(Skill::PRACTISED) < wins(Skill::EXPERT));
}

#[test]
fn no_explanation_names_the_answer_to_another_question_about_the_same_year() {
    let years = |text: &str| -> BTreeSet<String> {
        let numbers = text.split(|letter: char| !letter.is_ascii_digit());
        numbers.filter(|number| number.len() == 4).map(str::to_owned).collect()
    };
    for level in shipped("quiz") {
        for (one, other) in
            level.questions.iter().flat_map(|one| level.questions.iter().map(move |it| (one, it)))
        {
            let is_same_year =
                !years(&format!("{} {}", one.text, one.explanation)).is_disjoint(&years(&other.text));
            let is_named = one.text != other.text && one.explanation.contains(&other.answers[0]);
            assert!(!(is_named && is_same_year), "{:?} answers {:?}", one.explanation, other.text);
        }
    }
}
