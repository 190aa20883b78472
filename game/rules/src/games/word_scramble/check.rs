//! The problems that only a list of words can have.

use super::{
    LONGEST_WORD, MOST_LETTERS, WordList,
    declaration::LETTERS,
    letters::{can_be_drawn, is_letter},
};
use crate::{
    Level,
    level::{Place, Problems, duplicates},
    text::quote,
};

/// Errors, and likewise repeats, that are named before the rest are passed over.
const MOST_NAMED: usize = 100;

pub(super) fn check(level: &Level, problems: &mut Problems) {
    let letters = level.settings.get(&LETTERS);
    let words: Vec<Vec<char>> = level.words.iter().map(|text| letters.spell(text)).collect();
    let errors = words.iter().enumerate().filter_map(|(index, word)| Some((index, word_error(word)?)));
    for (index, (cause, remedy)) in errors.take(MOST_NAMED) {
        problems.error(Place::Word(index), format!("{} {cause}", quote(&level.words[index])), remedy);
    }
    if problems.has_errors() {
        return;
    }
    let repeated =
        duplicates(&words, |word| word).enumerate().filter_map(|(index, first)| Some((index, first?)));
    for (index, first) in repeated.take(MOST_NAMED) {
        let cause = format!("{} is the same as word {}", quote(&level.words[index]), first + 1);
        problems.warn(Place::Word(index), cause, "remove one of them");
    }
    let letters = WordList::of(level).alphabet.len();
    if letters > MOST_LETTERS {
        problems.error(
            Place::TopLevel("words"),
            format!("they call for {letters} letters to choose from, past the limit of {MOST_LETTERS}"),
            "give each language a level of its own",
        );
    }
}

/// Why a word, as it is played, could not be shown or won, and what to do.
pub fn word_error(word: &[char]) -> Option<(String, &'static str)> {
    if word.len() > LONGEST_WORD {
        Some((format!("has {} characters, past the limit of {LONGEST_WORD}", word.len()), "shorten it"))
    } else if let Some(&character) = word.iter().find(|&&character| !can_be_drawn(character)) {
        let code = format!("U+{:04X}", u32::from(character));
        Some(if ('\u{300}'..='\u{36f}').contains(&character) {
            (
                format!("has an accent, {code}, that cannot be joined to its letter"),
                "write the accented letter as one character, or leave the accent out",
            )
        } else {
            (
                format!("has a character, {code}, that the game cannot draw"),
                "use Latin, Greek or Cyrillic letters",
            )
        })
    } else {
        let has_letters = word.iter().copied().any(is_letter);
        (!has_letters).then(|| ("has no letter to guess".to_owned(), "add some, or remove it"))
    }
}
