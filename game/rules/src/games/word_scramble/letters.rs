//! What counts as a letter, and as the same letter. The rules hold every letter in its small form.

use unicode_normalization::UnicodeNormalization;

/// The form in which a character is compared: its small one, and `σ` for the `ς` that ends a Greek word.
pub fn fold(character: char) -> char {
    match character.to_lowercase().next().unwrap_or(character) {
        'ς' => 'σ',
        small => small,
    }
}

/// The form in which a folded character is shown: its capital, unless that would be taken for some
/// other letter, as the `SS` of `ß` would.
pub fn capital(character: char) -> char {
    let mut upper = character.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some(capital), None) if fold(capital) == character && can_be_drawn(capital) => capital,
        _ => character,
    }
}

/// Whether a folded character must be guessed. Spaces, digits and punctuation are shown from the start.
pub fn is_letter(character: char) -> bool {
    character.is_lowercase()
}

/// A word as it is played: folded, with its accents joined to their letters and its spaces tidied.
pub fn spell(text: &str) -> Vec<char> {
    let tidied = text.split_whitespace().collect::<Vec<&str>>().join(" ");
    let folded = tidied.chars().map(fold);
    if tidied.is_ascii() { folded.collect() } else { folded.nfc().collect() }
}

/// Whether the game's font has a character that stands by itself: Latin, Greek, Cyrillic or punctuation.
pub(super) fn can_be_drawn(character: char) -> bool {
    match character {
        ' '..='~' | '¡'..='¬' | '®'..='\u{2ff}' | '\u{2012}'..='\u{2022}' | '…' => true,
        '\u{386}'..='\u{527}'
        | '\u{1e00}'..='\u{1e9b}'
        | '\u{1ea0}'..='\u{1ef9}'
        | '\u{1f00}'..='\u{1ffc}' => character.is_alphabetic(),
        _ => false,
    }
}
