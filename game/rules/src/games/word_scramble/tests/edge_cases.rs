//! Input that means nothing, and lists that could not be shown or won.

use super::{Choice, Table, level, problems};
use crate::{games::word_scramble::LONGEST_WORD, registry};

#[test]
fn a_character_that_is_not_on_offer_costs_nothing() {
    assert_eq!(Table::of("ice-cream").guess("7 -éж\0").game().state.guesses, []);
}

#[test]
fn the_word_cannot_be_changed_once_it_is_dealt() {
    assert_eq!(Table::new(&["ant", "bee"], 1).choose(Choice::Word(0)).choose(Choice::Word(1)).word(), "ant");
}

#[test]
fn a_word_beyond_the_list_gives_way_to_the_word_of_the_seed() {
    assert_eq!(Table::new(&["ant"], 1).choose(Choice::Word(1)).word(), "ant");
}

#[test]
fn a_word_that_could_not_be_shown_or_won_is_an_error_with_its_place_and_a_remedy() {
    assert_eq!(
        problems(&["fine", " ", "4-2", "猫", "q\u{301}"]),
        [
            "word 2: ` ` has no letter to guess; add some, or remove it",
            "word 3: `4-2` has no letter to guess; add some, or remove it",
            "word 4: `猫` has a character, U+732B, that the game cannot draw; use Latin, Greek or Cyrillic letters",
            "word 5: `q\u{301}` has an accent, U+0301, that cannot be joined to its letter; \
             write the accented letter as one character, or leave the accent out",
        ]
    );
}

#[test]
fn a_word_or_an_alphabet_too_large_for_the_screen_is_refused_by_its_limit() {
    assert!(problems(&[&"a".repeat(LONGEST_WORD)]).is_empty());
    assert!(problems(&[&"a".repeat(LONGEST_WORD + 1)])[0].contains("49 characters, past the limit of 48"));
    assert!(problems(&["a", "α", "я", "àáâãäåæçèéêëìí"]).is_empty());
    assert!(problems(&["a", "α", "я", "àáâãäåæçèéêëìíî"])[0].contains("97 letters"));
}

#[test]
fn a_repeated_word_is_a_warning_and_comes_up_no_more_often() {
    let list = ["café", "tea", "CAFE\u{301}"];
    assert_eq!(problems(&list), ["word 3: `CAFE\u{301}` is the same as word 1; remove one of them"]);
    assert_eq!(Table::new(&list, 1).game().word_list.words.len(), 2);
}

#[test]
fn a_list_full_of_errors_names_only_the_first_hundred() {
    assert_eq!(registry::problems(&level(&[""; 5_000])).errors().count(), 100);
}
