//! The most words, each of the greatest length, over the most letters.

use fairground_rules::{
    Level,
    games::word_scramble::{LONGEST_WORD, MOST_LETTERS},
    limits,
    rng::Rng,
};

pub fn level() -> Level {
    let alphabets = ['a'..='z', 'α'..='ρ', 'σ'..='ω', 'а'..='я', 'à'..='ö'];
    let letters: Vec<char> = alphabets.into_iter().flatten().take(MOST_LETTERS).collect();
    let mut rng = Rng::new(1);
    let mut word = || (0..LONGEST_WORD).filter_map(|_| rng.pick(&letters)).collect::<String>();
    let words = (0..limits::LIST_ITEMS).map(|_| word()).collect();
    Level { game: "word-scramble".to_owned(), name: "Large".to_owned(), words, ..Level::default() }
}
