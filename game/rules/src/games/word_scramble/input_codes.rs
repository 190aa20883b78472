//! What an input's `choice` means in this game. The numbers are part of the replay format.

use crate::Input;

/// A number below this is a letter's code point, and any other counts words from here.
const FIRST_WORD: u32 = char::MAX as u32 + 1;

/// Something picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A guess, in either case.
    Letter(char),
    /// The word to play, by its place in the [`WordList`](super::Lexicon). It counts only until there is one.
    Word(usize),
}

impl Choice {
    /// Its number.
    pub fn code(self) -> u32 {
        match self {
            Self::Letter(letter) => letter.into(),
            Self::Word(index) => FIRST_WORD.saturating_add(index as u32),
        }
    }

    /// An input that says this and no more.
    pub fn input(self) -> Input {
        Input::choose(self.code())
    }

    pub(super) fn in_input(input: Input) -> Option<Self> {
        let code = input.choice?;
        match code.checked_sub(FIRST_WORD) {
            Some(index) => Some(Self::Word(index as usize)),
            None => char::from_u32(code).map(Self::Letter),
        }
    }
}
