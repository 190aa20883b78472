//! The three kinds of help in an Advanced round.

use serde::{Deserialize, Serialize};

use super::{Choice, Event, MOST_SHOWN, Quiz, round::sample};

/// The percentage of the crowd that shouts for its favourite. The rest pick any open answer.
const FAVOURITE_PERCENT: u32 = 35;

/// Help with one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lifeline {
    /// Strikes out all wrong answers but one.
    Halve,
    /// Shows how the crowd would vote. It is usually right.
    Crowd,
    /// Stops the countdown.
    TimeOut,
}

impl Lifeline {
    /// In the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Halve, Self::Crowd, Self::TimeOut];
}

pub(super) fn spend(game: &mut Quiz, choice: Option<Choice>) {
    if let Some(Choice::Use(lifeline)) = choice
        && game.can_use(lifeline)
    {
        game.state.lifelines[lifeline as usize] -= 1;
        game.events.push(Event::Used(lifeline));
        match lifeline {
            Lifeline::Halve => strike_out(game),
            Lifeline::Crowd => poll_crowd(game),
            Lifeline::TimeOut => game.state.turn.countdown = None,
        }
    }
}

fn wrong_slots(game: &Quiz) -> Vec<usize> {
    game.open_slots().filter(|&slot| slot != game.card().right_slot()).collect()
}

fn strike_out(game: &mut Quiz) {
    let wrong = wrong_slots(game);
    let count = wrong.len() - 1;
    for slot in sample(wrong, count, &mut game.state.rng) {
        game.state.turn.struck[slot] = true;
    }
}

fn poll_crowd(game: &mut Quiz) {
    let (right, wrong) = (game.card().right_slot(), wrong_slots(game));
    let open: Vec<usize> = game.open_slots().collect();
    let rng = &mut game.state.rng;
    let favourite =
        if rng.chance(game.tuning.crowd_accuracy) { right } else { wrong[rng.below(wrong.len())] };
    let mut votes = [0; MOST_SHOWN];
    votes[favourite] = FAVOURITE_PERCENT;
    (FAVOURITE_PERCENT..100).for_each(|_| votes[open[rng.below(open.len())]] += 1);
    game.state.turn.votes = Some(votes);
}
