//! Which letters of a list are the same, by the language that its words seem to be in.

use fairground_rules::games::word_scramble::declaration::Letters;

/// `Separate` for words with no accents, since that is what a level has unless it says otherwise.
pub(super) fn guess<'a>(words: impl Iterator<Item = &'a str>) -> Letters {
    let words: Vec<&str> = words.collect();
    let text: String = words.iter().copied().filter(|word| !word.is_ascii()).collect();
    // A borrowed word or a slip does not decide it.
    let has = |letters: &str| {
        let count = words
            .iter()
            .filter(|word| !word.is_ascii() && word.contains(|it: char| letters.contains(it)))
            .count();
        count > 0 && 100 * count >= words.len()
    };
    if has("ıİğĞ") {
        Letters::Turkish
    } else if has("ñÑ") {
        Letters::Spanish
    } else if has("åÅäÄöÖ") && !has("üÜß") {
        Letters::Nordic
    } else if Letters::Joined.spell(&text).into_iter().any(|letter| Letters::Joined.key(letter) != letter) {
        Letters::Joined
    } else {
        Letters::Separate
    }
}
