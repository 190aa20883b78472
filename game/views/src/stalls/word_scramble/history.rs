//! What is kept from one word to the next: the words that have come up, and the streak.

use std::collections::BTreeSet;

use fairground_rules::{games::word_scramble::WordScramble, text::Format};
use fairground_storage::{Stored, fingerprint};
use serde::{Deserialize, Serialize};

/// Past this the list that was played longest ago is forgotten. So many of the longest lists fit in a file.
const MOST_LISTS: usize = 32;

/// The save file of Word Scramble.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WordHistory {
    format: Format<1>,
    /// The wins so far.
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
    /// Those since the last loss.
    pub wins: u32,
    /// The most that there have been.
    pub best: u32,
    /// Whether a word has had a miss and no ending. To take another word then is to give that one up.
    pub is_at_stake: bool,
}

/// The words of one list that have come up since it was last used up.
#[derive(Clone, Serialize, Deserialize)]
struct ListHistory {
    /// A fingerprint of the words, so that a list with a new name or new settings is still the same list.
    list: String,
    /// Places in the word list, the latest last.
    used: Vec<usize>,
}

/// A word that has been picked from a list.
pub(super) struct Deal {
    /// Its place in the word list.
    pub word: usize,
    list: String,
    /// Whether every word of the list had come up.
    starts_round: bool,
}

impl WordHistory {
    /// Picks by the run's seed among the words that have not come up.
    pub(super) fn pick(&self, game: &WordScramble) -> Deal {
        let words = &game.word_list.words;
        let list = fingerprint(&String::from_iter(words.join(&'\n')));
        let used = self.lists.iter().find(|history| history.list == list).map_or(&[][..], |it| &it.used);
        let mut fresh = unused(words.len(), used);
        let starts_round = fresh.is_empty();
        if starts_round {
            // A new round does not open with the word that closed the last.
            fresh = unused(words.len(), used.last().copied().filter(|_| words.len() > 1).as_slice());
        }
        Deal { word: fresh[game.random_index(fresh.len())], list, starts_round }
    }

    /// Counts a word as used, and gives up any that is at stake.
    pub(super) fn record(&mut self, deal: &Deal) {
        if self.streak.is_at_stake {
            self.streak.settle(false);
        }
        let earlier = self.lists.extract_if(.., |history| history.list == deal.list).next();
        let mut used = earlier.filter(|_| !deal.starts_round).map_or_else(Vec::new, |history| history.used);
        used.push(deal.word);
        self.lists.push(ListHistory { list: deal.list.clone(), used });
        self.lists.drain(..self.lists.len().saturating_sub(MOST_LISTS));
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

    fn deal(history: &mut WordHistory, game: &WordScramble) -> usize {
        let deal = history.pick(game);
        history.record(&deal);
        deal.word
    }

    #[test]
    fn each_round_uses_every_word_once_and_no_word_comes_twice_running() {
        let mut history = WordHistory::default();
        let dealt: Vec<usize> =
            (0..90).map(|seed| deal(&mut history, &run(&["a", "b", "c"], seed))).collect();
        assert!(dealt.chunks(3).all(|round| unused(3, round).is_empty()));
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn only_the_lists_played_most_lately_are_remembered() {
        let mut history = WordHistory::default();
        let favourite = run(&["a", "b"], 1);
        for number in 0..2 * MOST_LISTS + 2 {
            deal(&mut history, &favourite);
            deal(&mut history, &run(&[&format!("word {number}")], 1));
        }
        assert_eq!((history.lists.len(), history.lists[MOST_LISTS - 2].used.len()), (MOST_LISTS, 2));
    }
}
