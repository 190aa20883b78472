//! A player who knows some of the list, and sees only the dashes and the marked letters.

use super::{Choice, Slot, WordScramble, letters::is_letter};
use crate::{
    Input, Session,
    rng::Rng,
    solver::bot::{Bot, Skill},
    time::ticks,
};

pub(super) struct WordScrambleBot {
    skill: Skill,
    rng: Rng,
    /// Ticks spent on the next guess so far.
    thought: u32,
}

impl Bot for WordScrambleBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(seed), thought: 0 }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<WordScramble>().filter(|game| game.state.deal.is_some()) else {
            return Input::IDLE;
        };
        self.thought += 1;
        if self.thought < ticks(self.skill.between(5.0, 1.5)) {
            return Input::IDLE;
        }
        self.thought = 0;
        self.choose(game).map_or(Input::IDLE, |letter| Choice::Letter(letter).input())
    }
}

impl WordScrambleBot {
    /// The commonest untried letter in the words that fit and come to mind, or failing any, in the whole list.
    fn choose(&mut self, game: &WordScramble) -> Option<char> {
        let slots: Vec<Slot> = game.slots().collect();
        let is_untried = |letter: char| is_letter(letter) && game.guesses_of(letter).next().is_none();
        let recall = self.skill.between(0.03, 1.0) * self.skill.between(0.3, 1.0);
        let in_mind = game.word_list.words.iter().filter(|word| fits(word, &slots, is_untried));
        commonest(game, in_mind.filter(|_| self.rng.chance(recall)), is_untried)
            .or_else(|| commonest(game, game.word_list.words.iter(), is_untried))
    }
}

fn fits(word: &[char], slots: &[Slot], is_untried: impl Fn(char) -> bool) -> bool {
    word.len() == slots.len()
        && word.iter().zip(slots).all(|(&character, &slot)| match slot {
            Slot::Dash => is_untried(character),
            Slot::Found(shown) | Slot::Given(shown) => character == shown,
        })
}

/// The untried letter that is in the most of these words.
fn commonest<'a>(
    game: &WordScramble,
    words: impl Iterator<Item = &'a Vec<char>>,
    is_untried: impl Fn(char) -> bool,
) -> Option<char> {
    let words: Vec<&Vec<char>> = words.collect();
    let untried = game.word_list.alphabet.iter().copied().filter(|&letter| is_untried(letter));
    let counts = untried
        .map(|letter| (words.iter().filter(|word| game.word_list.is_in(letter, word)).count(), letter));
    counts.max().filter(|&(count, _)| count > 0).map(|(_, letter)| letter)
}
