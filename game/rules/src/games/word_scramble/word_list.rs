//! A level's words as they are played, and the letters that suit them.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::letters::{fold, is_letter, spell};

/// Each is offered whole if a list uses any of it, so that the letters on offer give nothing away.
const ALPHABETS: [RangeInclusive<char>; 3] = ['a'..='z', 'α'..='ω', 'а'..='я'];

/// What follows from a level's list.
pub struct WordList {
    /// Each different word once, folded, in the order of the list.
    pub words: Vec<Vec<char>>,
    /// The letters on offer, sorted.
    pub alphabet: Vec<char>,
}

impl WordList {
    pub(super) fn of(list: &[String]) -> Self {
        let mut seen: BTreeSet<Vec<char>> = BTreeSet::new();
        let words: Vec<Vec<char>> =
            list.iter().map(|text| spell(text)).filter(|word| seen.insert(word.clone())).collect();
        let mut letters: BTreeSet<char> = BTreeSet::new();
        letters.extend(words.iter().flatten().filter(|&&character| is_letter(character)));
        for alphabet in ALPHABETS {
            if letters.range(alphabet.clone()).next().is_some() {
                letters.extend(alphabet.map(fold));
            }
        }
        Self { words, alphabet: letters.into_iter().collect() }
    }

    /// A folded letter's place among those on offer.
    pub fn place_of(&self, letter: char) -> Option<usize> {
        self.alphabet.binary_search(&letter).ok()
    }
}
