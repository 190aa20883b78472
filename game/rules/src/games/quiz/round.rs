//! The questions of one round, and how they went.

use serde::{Deserialize, Serialize};

use super::declaration::Tuning;
use crate::{Level, level::Question, rng::Rng};

/// The most answers on show. A question that has more offers the right one among a few of the others.
pub const MOST_SHOWN: usize = 4;

/// A question as it is dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionCard {
    /// Its index in the level.
    pub question: usize,
    /// For each slot, the index of its answer in the question.
    pub answers: Vec<usize>,
    /// The slots in the order in which they are shown. Inputs name slots, so this changes no run.
    pub shown: Vec<usize>,
}

impl QuestionCard {
    fn deal(question: usize, texts: &[String], rng: &mut Rng) -> Self {
        let mut answers: Vec<usize> = sample((1..texts.len()).collect(), MOST_SHOWN - 1, rng);
        answers.insert(rng.below(answers.len() + 1), 0);
        let mut shown: Vec<usize> = (0..answers.len()).collect();
        shown.sort_by_key(|&slot| rank(&texts[answers[slot]]));
        Self { question, answers, shown }
    }

    /// Where a slot is shown, counted from 0.
    pub fn place_of(&self, slot: usize) -> usize {
        self.shown.iter().position(|&shown| shown == slot).unwrap_or(slot)
    }

    /// Where the right answer is.
    pub fn right_slot(&self) -> usize {
        self.answers.iter().position(|&answer| answer == 0).unwrap_or(0)
    }
}

/// An answer that speaks of the others comes after them, and "None of the above" after "All of the above".
fn rank(answer: &str) -> u8 {
    let words = answer.trim().trim_end_matches(['.', '!']).to_lowercase();
    match words.strip_suffix(" of the above").or_else(|| words.strip_suffix(" of these")) {
        Some("all" | "both") => 1,
        Some("none" | "neither") => 2,
        _ => 0,
    }
}

/// How a question went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TurnResult {
    /// Its points were won, and are safe unless an animal is loose.
    Right,
    /// Its points were won, stolen and won back.
    Caught,
    /// Its points were won, and the animal got away with them.
    Stolen,
    /// The answer was wrong.
    Wrong,
    /// The countdown ran out.
    TimedOut,
}

impl TurnResult {
    /// Whether the player has its points.
    pub fn is_kept(self) -> bool {
        matches!(self, Self::Right | Self::Caught)
    }
}

/// One round.
#[derive(Serialize, Deserialize)]
pub struct Round {
    /// In the order of asking. No question is in it twice.
    pub cards: Vec<QuestionCard>,
    /// One for each card that has been answered.
    pub results: Vec<TurnResult>,
    /// With streak bonuses.
    pub score: u32,
}

impl Round {
    /// A list that is shorter than the round's length makes a shorter round.
    pub(super) fn deal(questions: &[Question], tuning: &Tuning, rng: &mut Rng) -> Self {
        let (all, length) = (0..questions.len(), tuning.round_length);
        let chosen: Vec<usize> =
            if tuning.is_in_order { all.take(length).collect() } else { sample(all.collect(), length, rng) };
        let cards = chosen.into_iter().map(|index| QuestionCard::deal(index, &questions[index].answers, rng));
        Self { cards: cards.collect(), results: Vec::new(), score: 0 }
    }

    /// How many questions' points the player has.
    pub fn kept(&self) -> usize {
        self.results.iter().filter(|result| result.is_kept()).count()
    }

    /// How many of the latest questions in a row those are.
    pub fn streak(&self) -> u32 {
        self.results.iter().rev().take_while(|result| result.is_kept()).count() as u32
    }
}

/// For a round of Advanced in which every question's points are kept.
pub(super) fn most_points(level: &Level) -> u32 {
    let tuning = Tuning::of(level);
    let streaks = 0..tuning.round_length.min(level.questions.len()) as u32;
    streaks.map(|streak| tuning.points + tuning.streak_bonus * streak).fold(0, u32::saturating_add)
}

/// Up to `count` of the items, in a random order.
pub(super) fn sample(mut items: Vec<usize>, count: usize, rng: &mut Rng) -> Vec<usize> {
    (0..count.min(items.len())).map(|_| items.swap_remove(rng.below(items.len()))).collect()
}
