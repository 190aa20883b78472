//! Scenes are a list of words and a row of guesses.

mod core_rules;
mod edge_cases;
mod scoring_and_languages;

use super::{
    Choice, DEAL_TICKS, Slot, WordScramble,
    declaration::{LETTERS, Letters},
};
use crate::{Input, Level, Session, registry, testing};

fn level(words: &[&str]) -> Level {
    let words: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
    Level { game: "word-scramble".to_owned(), name: "Test".to_owned(), words, ..Level::default() }
}

/// What `check` says of a list.
fn problems(words: &[&str]) -> Vec<String> {
    testing::problems(&level(words))
}

struct Table(Session);

impl Table {
    /// A run at tick zero.
    fn new(words: &[&str], seed: u64) -> Self {
        Self(Session::start(&registry::playable(level(words)).unwrap(), seed))
    }

    /// A run of this word, with its dashes laid.
    fn of(word: &str) -> Self {
        Self::new(&[word], 1).wait(DEAL_TICKS)
    }

    /// The same in a list with such letters.
    fn with_letters(word: &str, letters: Letters) -> Self {
        let mut level = level(&[word]);
        level.settings.set(&LETTERS, letters);
        Self(Session::start(&registry::playable(level).unwrap(), 1)).wait(DEAL_TICKS)
    }

    fn wait(mut self, ticks: u32) -> Self {
        (0..ticks).for_each(|_| self.0.tick(Input::IDLE));
        self
    }

    fn choose(mut self, choice: Choice) -> Self {
        self.0.tick(choice.input());
        self
    }

    fn guess(self, letters: &str) -> Self {
        letters.chars().map(Choice::Letter).fold(self, Self::choose)
    }

    fn game(&self) -> &WordScramble {
        self.0.game().unwrap()
    }

    fn word(&self) -> String {
        self.game().word().iter().collect()
    }

    fn offered(&self) -> String {
        self.game().word_list.alphabet.iter().collect()
    }

    /// The word as it is seen, with `_` for a dash.
    fn shown(&self) -> String {
        let seen = |slot: Slot| match slot {
            Slot::Dash => '_',
            Slot::Found(character) | Slot::Given(character) => {
                self.game().word_list.letters.capital(character)
            }
        };
        self.game().slots().map(seen).collect()
    }
}
