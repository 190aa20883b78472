//! Properties of Word Scramble, on any list and on those that ship.

use fairground_rules::{
    Level, Playable, Session, Status,
    games::word_scramble::{Choice, WordScramble, declaration::Letters},
    registry,
    session::rating,
    solver::bot::Skill,
};
use proptest::{prelude::*, sample::Index};

use crate::{seeded, shipped};

fn game(session: &Session) -> &WordScramble {
    session.game().unwrap()
}

/// Plays a word by missing so many times, and then choosing each of its letters as it is shown.
fn solved(level: &Playable, word: usize, misses: usize, ticks_of_thought: u32) -> Session {
    let mut session = Session::start(level, 1);
    session.tick(Choice::Word(word).input());
    (0..ticks_of_thought).for_each(|_| session.tick(Default::default()));
    let answer = game(&session).word().to_vec();
    let wrong = game(&session).word_list.alphabet.iter().copied().find(|letter| !answer.contains(letter));
    for letter in wrong.into_iter().cycle().take(misses).chain(answer) {
        session.tick(Choice::Letter(Letters::Separate.capital(letter)).input());
    }
    session
}

#[test]
fn six_lists_ship_with_a_hundred_words_or_more_and_every_word_can_be_won() {
    let levels = shipped("word-scramble");
    assert_eq!(levels.len(), 6);
    for level in levels {
        assert!(level.words.len() >= 100, "{}", level.name);
        assert!((0..level.words.len()).all(|word| solved(&level, word, 0, 0).status() == Status::Won));
    }
}

#[test]
fn medals_go_by_misses_alone_on_the_lists_that_ship() {
    for level in shipped("word-scramble") {
        for ticks in [0, 6_000] {
            let medals =
                [0, 1, 2, 3, 4, 5, 6].map(|misses| rating::medals(&solved(&level, 0, misses, ticks)));
            assert_eq!(medals, [3, 3, 2, 2, 1, 1, 0], "{}", level.name);
        }
    }
}

#[test]
fn a_better_bot_wins_more_words() {
    let level = shipped("word-scramble").remove(0);
    let wins = |skill: Skill| {
        (0..40)
            .filter(|&seed| registry::play_bot(&level, seed, skill, 20_000).status() == Status::Won)
            .count()
    };
    assert!(wins(Skill::BEGINNER) < wins(Skill::PRACTISED) && wins(Skill::EXPERT) == 40);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_list_is_refused_or_can_be_won_without_a_miss(
        words in prop::collection::vec("[a-zA-Z '-]{0,4}[À-ɏΆ-ԧḀ-ῼ]{0,3}[\u{300}-\u{303}]?|.{1,2}", 1..3),
        which: Index,
    ) {
        let level = Level { game: "word-scramble".to_owned(), words, ..Level::default() };
        if let Ok(level) = registry::playable(level) {
            let session = solved(&level, which.index(level.words.len()), 0, 0);
            prop_assert_eq!((session.status(), game(&session).misses()), (Status::Won, 0));
        }
    }

    #[test]
    fn each_wrong_guess_costs_one_part_and_the_score_never_falls(seed: u64, guesses in "[a-z]{1,30}") {
        let level = Level { game: "word-scramble".to_owned(), words: vec!["fairground".to_owned()], ..Level::default() };
        let (mut session, mut misses) = (Session::start(&registry::playable(level).unwrap(), seed), 0);
        for letter in guesses.chars() {
            let score = session.score();
            misses += usize::from(!session.is_over() && !"fairground".contains(letter));
            session.tick(Choice::Letter(letter).input());
            prop_assert_eq!(game(&session).misses(), misses);
            prop_assert_eq!(session.status() == Status::Lost, misses == 6);
            prop_assert!(session.score() >= score);
        }
    }
}
