//! Guesses, and the parts that wrong ones cost.

use serde::{Deserialize, Serialize};

use super::{Event, WordScramble, letters};

/// A part of the figure. Left and right are as the player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Part {
    LeftLeg,
    RightLeg,
    LeftArm,
    RightArm,
    Body,
    Head,
}

impl Part {
    /// All six.
    pub const ALL: [Self; 6] =
        [Self::LeftLeg, Self::RightLeg, Self::LeftArm, Self::RightArm, Self::Body, Self::Head];
}

/// A guess that counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess {
    /// Folded.
    pub letter: char,
    /// When it was made.
    pub tick: u32,
    /// The part that it took, if it was a miss.
    pub cost: Option<Part>,
}

/// One place in the word, as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// A letter that has not been found.
    Dash,
    /// One that has.
    Found(char),
    /// A space, a digit or a mark, which nobody has to guess.
    Given(char),
}

impl WordScramble {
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

    pub(super) fn guess(&mut self, letter: char) {
        if self.word_list.place_of(letter).is_none() {
            return;
        }
        if self.hit_on(letter).is_some() {
            return self.events.push(Event::AlreadyShown(letter));
        }
        let cost = if self.word().contains(&letter) { None } else { self.draw_part() };
        let score_before = self.letter_points();
        self.state.guesses.push(Guess { letter, tick: self.state.tick, cost });
        self.events.push(match cost {
            Some(part) => Event::Miss { letter, part },
            None => Event::Hit { letter, points: self.letter_points() - score_before },
        });
    }

    fn draw_part(&mut self) -> Option<Part> {
        let parts: Vec<Part> = self.parts_left().collect();
        self.state.rng.pick(&parts).copied()
    }
}
