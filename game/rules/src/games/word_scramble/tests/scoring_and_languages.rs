//! Handing over the word, the score, and lists in other languages.

use super::{Choice, DEAL_TICKS, Table};
use crate::{Status, TICKS_PER_SECOND, games::word_scramble::scoring};

const LIST: [&str; 4] = ["ant", "bear", "camel", "donkey"];
const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

#[test]
fn a_run_plays_the_word_that_it_is_handed_and_its_replay_does_too() {
    for (index, word) in LIST.into_iter().enumerate() {
        let table = Table::new(&LIST, 1).wait(DEAL_TICKS - 1).choose(Choice::Word(index));
        assert_eq!(table.word(), word);
        assert_eq!(Table(table.0.replay().run()).word(), word);
    }
}

#[test]
fn a_run_that_is_handed_no_word_plays_the_one_of_its_seed_whether_it_waits_or_guesses() {
    for seed in 0..10 {
        let fresh = || Table::new(&LIST, seed);
        let drawn = LIST[fresh().game().random_index(LIST.len())];
        assert_eq!([fresh().wait(DEAL_TICKS).word(), fresh().guess("z").word()], [drawn; 2]);
    }
}

#[test]
fn every_word_is_worth_the_same_in_shares_of_its_dashes() {
    assert_eq!(Table::of("array").guess("r").0.score(), 400);
    assert_eq!(Table::of("array").guess("rzzzzzz").0.score(), 400);
    assert_eq!(scoring::letter_points(Table::of("cat").guess("cat").game()), 1_000);
}

#[test]
fn a_win_adds_points_for_each_part_left_and_for_speed() {
    let after = |seconds: u32, guesses: &str| {
        Table::of("ox").wait(seconds * TICKS_PER_SECOND).guess(guesses).0.score()
    };
    assert_eq!([after(0, "ox"), after(45, "ox"), after(200, "ox")], [4_450, 4_225, 4_000]);
    assert_eq!(after(200, "zzox"), 3_000);
}

#[test]
fn case_matters_neither_in_the_list_nor_in_a_guess() {
    assert_eq!(Table::of("Élan").guess("éLaN").0.status(), Status::Won);
}

#[test]
fn the_letters_offered_are_the_lists_alphabets_and_its_other_letters() {
    assert_eq!(Table::of("ox").offered(), LATIN);
    assert_eq!(Table::new(&["Größe", "café"], 1).offered(), format!("{LATIN}ßéö"));
    assert_eq!(Table::of("ЁЖ").offered(), "абвгдежзийклмнопрстуфхцчшщъыьэюяё");
    assert_eq!(Table::of("φως").offered(), "αβγδεζηθικλμνξοπρστυφχψω");
}

#[test]
fn accented_and_non_latin_words_can_be_won() {
    for (word, guesses, shown) in [
        ("Straße", "straẞe", "STRAßE"),
        ("σεισμός", "Σειμό", "ΣΕΙΣΜΌΣ"),
        ("Їжак", "їЖак", "ЇЖАК"),
        ("İzmir", "izmr", "IZMIR"),
        ("kız", "kız", "KıZ"),
    ] {
        let table = Table::of(word).guess(guesses);
        assert_eq!(
            (table.shown().as_str(), table.0.status(), table.game().misses()),
            (shown, Status::Won, 0)
        );
    }
}

#[test]
fn a_combining_accent_is_one_letter_with_the_letter_before_it() {
    assert_eq!(Table::of("CAFE\u{301}").guess("é").shown(), "___É");
    assert_eq!(Table::of("Vie\u{323}\u{302}t").guess("ệ").shown(), "__Ệ_");
}

#[test]
fn spaces_hyphens_apostrophes_and_digits_are_shown_from_the_start() {
    assert_eq!(Table::of("  jack-o’-lantern \t no. 9 ").shown(), "____-_’-_______ __. 9");
    assert_eq!(Table::of("it's a").guess("itsa").0.status(), Status::Won);
}

#[test]
fn in_a_turkish_list_each_i_has_its_own_capital() {
    let table = Table::with_letters("Ilık iş", super::Letters::Turkish).guess("I");
    assert_eq!(table.shown(), "I_I_ __");
    let table = table.guess("is");
    assert_eq!((table.shown().as_str(), table.game().misses()), ("I_I_ İ_", 1));
}

#[test]
fn a_letter_finds_its_accented_forms_but_not_a_languages_own_letters() {
    use super::Letters::{Joined, Separate, Spanish};
    assert_eq!(Table::with_letters("θάλασσα", Joined).guess("α").shown(), "_Ά_Α__Α");
    assert_eq!(Table::with_letters("θάλασσα", Separate).guess("α").shown(), "___Α__Α");
    assert_eq!(Table::with_letters("чайник", Joined).guess("и").shown(), "____И_");
    let table = Table::with_letters("cañón", Spanish).guess("nÓ");
    assert_eq!((table.shown().as_str(), table.offered().as_str()), ("___ÓN", "abcdefghijklmnopqrstuvwxyzñ"));
}
