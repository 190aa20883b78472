//! The tool that works on a list of words.

use super::{Draft, Edit, Splice};

impl Draft {
    /// Puts another word in the place of one, or none. Its hint follows.
    pub fn replace_word(&mut self, index: usize, word: Option<String>) {
        let old = self.level().words[index].clone();
        self.apply(Edit::Words(Splice { at: index, removed: 1, added: word.iter().cloned().collect() }));
        let level = self.level();
        let Some(hint) = level.hints.get(&old).cloned() else { return };
        let unhinted = word.filter(|word| !level.hints.contains_key(word));
        if !level.words.contains(&old) {
            self.apply(Edit::Hint(old, None));
        }
        unhinted.into_iter().for_each(|word| self.apply(Edit::Hint(word, Some(hint.clone()))));
    }
}
