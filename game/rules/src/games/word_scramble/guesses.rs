//! Guesses, and the parts that wrong ones cost.

use serde::{Deserialize, Serialize};

use super::{Event, WordScramble, scoring};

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
    /// One of those on offer.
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

pub(super) fn guess(game: &mut WordScramble, letter: char) {
    if game.word_list.place_of(letter).is_none() {
        return;
    }
    if game.hit_on(letter).is_some() {
        return game.events.push(Event::AlreadyShown(letter));
    }
    let cost = if game.word_list.is_in(letter, game.word()) { None } else { draw_part(game) };
    let score_before = scoring::letter_points(game);
    game.state.guesses.push(Guess { letter, tick: game.state.tick, cost });
    game.events.push(match cost {
        Some(part) => Event::Miss { letter, part },
        None => Event::Hit { letter, points: scoring::letter_points(game) - score_before },
    });
}

fn draw_part(game: &mut WordScramble) -> Option<Part> {
    let parts: Vec<Part> = game.parts_left().collect();
    game.state.rng.pick(&parts).copied()
}
