//! A level's words as they are played, and the letters that suit them.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::{
    declaration::{LETTERS, Letters},
    letters::is_letter,
};
use crate::Level;

/// Each is offered whole if a list uses any of it, so that the letters on offer give nothing away.
const ALPHABETS: [RangeInclusive<char>; 3] = ['a'..='z', 'α'..='ω', 'а'..='я'];

/// What follows from a level's list.
pub struct WordList {
    /// Each different word once, folded, in the order of the list.
    pub words: Vec<Vec<char>>,
    /// The letters on offer, sorted.
    pub alphabet: Vec<char>,
    /// Which characters are the same letter.
    pub letters: Letters,
    /// Whether the words have no letter but A to Z.
    pub is_ascii: bool,
}

impl WordList {
    pub(super) fn of(level: &Level) -> Self {
        let letters = level.settings.get(&LETTERS);
        let mut seen: BTreeSet<Vec<char>> = BTreeSet::new();
        let words: Vec<Vec<char>> = level
            .words
            .iter()
            .map(|text| letters.spell(text))
            .filter(|word| seen.insert(word.clone()))
            .collect();
        let mut used: BTreeSet<char> = BTreeSet::new();
        used.extend(words.iter().flatten().filter(|&&character| is_letter(character)));
        let mut keys: BTreeSet<char> = used.iter().map(|&letter| letters.key(letter)).collect();
        for alphabet in ALPHABETS {
            if keys.range(alphabet.clone()).next().is_some() {
                keys.extend(alphabet.map(|letter| letters.fold(letter)));
            }
        }
        Self {
            words,
            alphabet: keys.into_iter().collect(),
            letters,
            is_ascii: used.iter().all(char::is_ascii),
        }
    }

    /// The place, among the letters on offer, of the one that finds a folded character.
    pub fn place_of(&self, character: char) -> Option<usize> {
        self.alphabet.binary_search(&self.letters.key(character)).ok()
    }

    /// Whether a guess of a letter on offer finds any of a word.
    pub(super) fn is_in(&self, letter: char, word: &[char]) -> bool {
        word.iter().any(|&character| self.letters.key(character) == letter)
    }
}
