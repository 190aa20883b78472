//! What counts as a letter, and as the same letter. The rules hold every letter in its small form.

use unicode_normalization::{UnicodeNormalization, char::decompose_canonical};

use super::declaration::Letters;

/// Unicode counts these as accented, and no language that has them does.
const NEVER_JOINED: &str = "йїўѓќ";

impl Letters {
    /// The form in which a character is held: its small one, and `σ` for the `ς` that ends a Greek word.
    pub fn fold(self, character: char) -> char {
        match character.to_lowercase().next().unwrap_or(character) {
            'i' if character == 'I' && self == Self::Turkish => 'ı',
            'ς' => 'σ',
            small => small,
        }
    }

    /// The form in which a folded character is shown: its capital, unless that would be taken for some
    /// other letter, as the `SS` of `ß` would.
    pub fn capital(self, character: char) -> char {
        let mut upper = character.to_uppercase();
        match (upper.next(), upper.next()) {
            _ if character == 'i' && self == Self::Turkish => 'İ',
            (Some(capital), None) if self.fold(capital) == character && can_be_drawn(capital) => capital,
            _ => character,
        }
    }

    /// The letter whose guess finds a folded character.
    pub fn key(self, character: char) -> char {
        let own = match self {
            _ if character.is_ascii() => return character,
            Self::Separate => return character,
            Self::Joined => "",
            Self::Turkish => "çğöşü",
            Self::Spanish => "ñ",
            Self::Nordic => "åäö",
        };
        let mut plain: Option<char> = None;
        if !own.contains(character) && !NEVER_JOINED.contains(character) {
            decompose_canonical(character, |part| plain = plain.or(Some(part)));
        }
        plain.unwrap_or(character)
    }

    /// A word as it is played: folded, with its accents joined to their letters and its spaces tidied.
    pub fn spell(self, text: &str) -> Vec<char> {
        let tidied = text.split_whitespace().collect::<Vec<&str>>().join(" ");
        let fold = |character: char| self.fold(character);
        match self {
            _ if tidied.is_ascii() => tidied.chars().map(fold).collect(),
            // A dot that is written after `I` decides which letter it is.
            Self::Turkish => tidied.nfc().map(fold).collect(),
            _ => tidied.chars().map(fold).nfc().collect(),
        }
    }
}

/// Whether a folded character must be guessed. Spaces, digits and punctuation are shown from the start.
pub fn is_letter(character: char) -> bool {
    character.is_lowercase()
}

/// Whether the game's font has a character that stands by itself: Latin, Greek, Cyrillic or punctuation.
pub fn can_be_drawn(character: char) -> bool {
    match character {
        ' '..='~' | '¡'..='¬' | '®'..='\u{2ff}' | '\u{2012}'..='\u{2022}' | '…' => true,
        '\u{386}'..='\u{527}'
        | '\u{1e00}'..='\u{1e9b}'
        | '\u{1ea0}'..='\u{1ef9}'
        | '\u{1f00}'..='\u{1ffc}' => character.is_alphabetic(),
        _ => false,
    }
}
