//! Word Scramble: find a word letter by letter before six misses take the figure apart.
//!
//! Only the screen knows which words a player has met, so it may hand a run its word as a [`Choice`].
//! A run that is handed none plays the word of its seed.

mod bot;
mod check;
pub mod declaration;
mod guesses;
mod input_codes;
pub mod letters;
mod policy;
mod scoring;
#[cfg(test)]
mod tests;
mod word_list;

use serde::{Deserialize, Serialize};

pub use check::word_error;
pub use declaration::DECLARATION;
pub use guesses::{Guess, Part, Slot};
pub use input_codes::Choice;
pub use word_list::WordList;

use crate::{
    Digest, Game, Input, Level, Snapshot, Status,
    rng::Rng,
    session::{Rules, SnapshotError},
    solver::{Solver, prover, review::Reviewer},
};
use declaration::Tuning;

/// Characters in a word, spaces and marks included.
pub const LONGEST_WORD: usize = 48;
/// Letters on offer in one level. Vietnamese needs 93.
pub const MOST_LETTERS: usize = 96;
/// How long a run waits to be handed its word. It is several of the slowest frames.
pub const DEAL_TICKS: u32 = 30;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<WordScramble>(&DECLARATION);
pub(crate) static SOLVER: Solver = Solver::of::<bot::WordScrambleBot>(
    prover::search::<policy::WordScramblePolicy>,
)
.with_reviewer(Reviewer { score_bound: |level, _| Some(scoring::most_points(level)), ..Reviewer::NONE });

/// One run.
pub struct WordScramble {
    /// The level's words and letters.
    pub word_list: WordList,
    /// All that ticking changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    tuning: Tuning,
    /// Draws the word. It is never advanced, so the draw is the same whenever it is made.
    word_rng: Rng,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// Ticks played.
    pub tick: u32,
    /// The word, once there is one.
    pub deal: Option<Deal>,
    /// The guesses that counted, in order.
    pub guesses: Vec<Guess>,
    status: Status,
    rng: Rng,
}

/// Which word is played, and since when.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Deal {
    /// Its place in the [`WordList`].
    pub word: usize,
    /// When its dashes were laid.
    pub tick: u32,
}

/// Something to be seen or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    Dealt,
    Hit { letter: char, points: u32 },
    Miss { letter: char, part: Part },
    AlreadyShown(char),
}

impl Game for WordScramble {
    fn start(level: &Level, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            word_list: WordList::of(level),
            events: Vec::new(),
            tuning: Tuning::of(level),
            word_rng: Rng::new(rng.seed()),
            state: State { tick: 0, deal: None, guesses: Vec::new(), status: Status::Playing, rng },
        }
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        self.state.tick += 1;
        let choice = Choice::in_input(input);
        self.deal(choice);
        if let Some(Choice::Letter(letter)) = choice {
            let letters = self.word_list.letters;
            guesses::guess(self, letters.key(letters.fold(letter)));
            self.check_end();
        }
    }

    fn status(&self) -> Status {
        self.state.status
    }

    fn score(&self) -> u32 {
        let bonus =
            if self.state.status == Status::Won { self.part_points() + self.speed_points() } else { 0 };
        scoring::letter_points(self) + bonus
    }

    fn digest(&self) -> Digest {
        let State { guesses, rng, .. } = &self.state;
        let misses = guesses.iter().filter(|guess| guess.cost.is_some()).count();
        Digest::of_counts([guesses.len() as i32, misses as i32], Some(rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn state_text(&self) -> ron::Result<String> {
        crate::text::with_field_names(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        snapshot.restore_into(&mut self.state, &mut self.events)
    }
}

impl WordScramble {
    /// The answer, folded. It is empty until the word is dealt.
    pub fn word(&self) -> &[char] {
        self.state.deal.and_then(|deal| self.word_list.words.get(deal.word)).map_or(&[], Vec::as_slice)
    }

    /// Which of so many words this run's seed picks, counted from 0.
    pub fn random_index(&self, words: usize) -> usize {
        self.word_rng.clone().below(words)
    }

    /// The word as the player sees it.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.word().iter().map(|&character| match (letters::is_letter(character), self.hit_on(character)) {
            (false, _) => Slot::Given(character),
            (true, Some(_)) => Slot::Found(character),
            (true, None) => Slot::Dash,
        })
    }

    /// The guess that found a letter.
    pub fn hit_on(&self, letter: char) -> Option<Guess> {
        self.guesses_of(letter).find(|guess| guess.cost.is_none())
    }

    /// Every guess of a letter that counted: one hit, or any number of misses.
    pub fn guesses_of(&self, letter: char) -> impl Iterator<Item = Guess> {
        let letter = self.word_list.letters.key(letter);
        self.state.guesses.iter().copied().filter(move |guess| guess.letter == letter)
    }

    /// The guess that took a part.
    pub fn loss_of(&self, part: Part) -> Option<Guess> {
        self.state.guesses.iter().copied().find(|guess| guess.cost == Some(part))
    }

    /// The parts that the figure still has.
    pub fn parts_left(&self) -> impl Iterator<Item = Part> {
        Part::ALL.into_iter().filter(|&part| self.loss_of(part).is_none())
    }

    /// How many guesses were wrong, each repeat included.
    pub fn misses(&self) -> usize {
        Part::ALL.len() - self.parts_left().count()
    }

    /// What the parts that are left add to a win.
    pub fn part_points(&self) -> u32 {
        self.tuning.part_points * self.parts_left().count() as u32
    }

    /// What speed adds to a win at this moment.
    pub fn speed_points(&self) -> u32 {
        (self.tuning.speed_points as f32 * self.speed_share()).round() as u32
    }

    /// The share of the points for speed that has not yet run down.
    pub fn speed_share(&self) -> f32 {
        let spent = self.state.deal.map_or(0, |deal| self.state.tick - deal.tick);
        self.tuning.speed_ticks.saturating_sub(spent) as f32 / self.tuning.speed_ticks as f32
    }

    fn deal(&mut self, choice: Option<Choice>) {
        let words = self.word_list.words.len();
        let word = match choice {
            _ if self.state.deal.is_some() => return,
            None if self.state.tick < DEAL_TICKS => return,
            Some(Choice::Word(word)) if word < words => word,
            _ => self.random_index(words),
        };
        self.state.deal = Some(Deal { word, tick: self.state.tick });
        self.events.push(Event::Dealt);
    }

    fn check_end(&mut self) {
        if self.parts_left().next().is_none() {
            self.state.status = Status::Lost;
        } else if self.slots().all(|slot| slot != Slot::Dash) {
            self.state.status = Status::Won;
        }
    }
}
