//! What is kept from one word to the next: the words that have come up, and the streak.

use std::collections::BTreeSet;

use fairground_rules::{games::word_scramble::WordScramble, text::Format};
use fairground_storage::{Stored, fingerprint};
use serde::{Deserialize, Serialize};

/// Past this the list that was played longest ago is forgotten. So many of the longest lists fit in a file.
const MOST_LISTS: usize = 32;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WordHistory {
    format: Format<1>,
    pub streak: Streak,
    /// The latest last.
    lists: Vec<ListHistory>,
}

impl Stored for WordHistory {
    const FILE: &'static str = "word-scramble.ron";
}

/// Wins in a row, over all lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Streak {
    pub wins: u32,
    pub best: u32,
    /// Whether a word has had a miss and no ending. To take another word then is to give that one up.
    pub is_at_stake: bool,
}

/// The words of one list that have come up since it was last used up.
#[derive(Serialize, Deserialize)]
struct ListHistory {
    /// A fingerprint of the words, so that a list with a new name or new settings is still the same list.
    list: String,
    /// Places in the lexicon, the latest last.
    used: Vec<usize>,
}

impl WordHistory {
    /// Picks by the run's seed among the words that have not come up, and counts that one as used.
    pub fn deal(&mut self, game: &WordScramble) -> usize {
        if self.streak.is_at_stake {
            self.streak.settle(false);
        }
        let words = &game.word_list.words;
        let mut history = self.take_history(fingerprint(&String::from_iter(words.join(&'\n'))));
        let mut fresh = unused(words.len(), &history.used);
        if fresh.is_empty() {
            // A new round does not open with the word that closed the last.
            let latest = history.used.last().copied().filter(|_| words.len() > 1);
            fresh = unused(words.len(), latest.as_slice());
            history.used.clear();
        }
        let word = fresh[game.random_index(fresh.len())];
        history.used.push(word);
        self.lists.push(history);
        self.lists.drain(..self.lists.len().saturating_sub(MOST_LISTS));
        word
    }

    fn take_history(&mut self, list: String) -> ListHistory {
        let place = self.lists.iter().position(|history| history.list == list);
        place.map_or(ListHistory { list, used: Vec::new() }, |place| self.lists.remove(place))
    }
}

impl Streak {
    /// Counts a word that has ended.
    pub fn settle(&mut self, has_won: bool) {
        let wins = if has_won { self.wins.saturating_add(1) } else { 0 };
        *self = Self { wins, best: self.best.max(wins), is_at_stake: false };
    }
}

fn unused(words: usize, used: &[usize]) -> Vec<usize> {
    let used: BTreeSet<usize> = used.iter().copied().collect();
    (0..words).filter(|word| !used.contains(word)).collect()
}

#[cfg(test)]
mod tests {
    use fairground_rules::{Game, Level};

    use super::*;

    fn run(words: &[&str], seed: u64) -> WordScramble {
        let words: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
        WordScramble::start(&Level { words, ..Level::default() }, seed)
    }

    #[test]
    fn each_round_uses_every_word_once_and_no_word_comes_twice_running() {
        let mut history = WordHistory::default();
        let dealt: Vec<usize> = (0..90).map(|seed| history.deal(&run(&["a", "b", "c"], seed))).collect();
        assert!(dealt.chunks(3).all(|round| unused(3, round).is_empty()));
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn only_the_lists_played_most_lately_are_remembered() {
        let mut history = WordHistory::default();
        let favourite = run(&["a", "b"], 1);
        for number in 0..2 * MOST_LISTS + 2 {
            history.deal(&favourite);
            history.deal(&run(&[&format!("word {number}")], 1));
        }
        assert_eq!((history.lists.len(), history.lists[MOST_LISTS - 2].used.len()), (MOST_LISTS, 2));
    }
}
