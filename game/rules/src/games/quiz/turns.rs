//! The flow of a round: the choice of mode, then each question from its asking to its review.

use serde::{Deserialize, Serialize};

use super::{Choice, Event, MOST_SHOWN, Mode, Phase, Quiz, TurnResult};
use crate::TICKS_PER_SECOND;

/// How one question stands.
#[derive(Default, Serialize, Deserialize)]
pub struct Turn {
    /// Its place in the round, from 0.
    pub number: usize,
    /// Ticks left to answer in, if the clock is running.
    pub countdown: Option<u32>,
    /// The slots that a lifeline has struck out.
    pub struck: [bool; MOST_SHOWN],
    /// The percentage of the crowd that favours each slot, once it has been asked.
    pub votes: Option<[u32; MOST_SHOWN]>,
    /// The slot that the player chose.
    pub picked: Option<usize>,
    /// What the answer scored, with its streak bonus.
    pub points: u32,
}

pub(super) fn choose_mode(game: &mut Quiz, choice: Option<Choice>) {
    if let Some(Choice::Pick(slot)) = choice
        && let Some(&mode) = Mode::ALL.get(slot)
    {
        game.state.mode = mode;
        if mode == Mode::Advanced {
            game.state.lifelines.fill(game.tuning.lifelines);
        }
        ask(game, 0);
    }
}

pub(super) fn answer_or_count_down(game: &mut Quiz, choice: Option<Choice>) {
    match choice {
        Some(Choice::Pick(slot)) if game.open_slots().any(|open| open == slot) => answer(game, slot),
        _ => count_down(game),
    }
}

pub(super) fn move_on(game: &mut Quiz, choice: Option<Choice>) {
    let gives_up = choice == Some(Choice::GiveUp) && game.can_give_up();
    if choice != Some(Choice::Next) && !gives_up {
        return;
    }
    let next = game.state.turn.number + 1;
    if next < game.state.round.cards.len() && !gives_up {
        ask(game, next);
    } else {
        game.events.push(Event::Ended);
        game.enter(Phase::Over);
    }
}

fn ask(game: &mut Quiz, number: usize) {
    let countdown = (game.state.mode == Mode::Advanced).then_some(game.tuning.countdown_ticks);
    game.state.turn = Turn { number, countdown, ..Turn::default() };
    game.events.push(Event::Asked);
    game.enter(Phase::Asking);
}

fn answer(game: &mut Quiz, slot: usize) {
    game.state.turn.picked = Some(slot);
    if slot != game.card().right_slot() {
        return fail(game, TurnResult::Wrong, Event::Wrong { slot });
    }
    let (state, tuning) = (&mut game.state, &game.tuning);
    let is_advanced = state.mode == Mode::Advanced;
    let points = tuning.points + if is_advanced { tuning.streak_bonus * state.round.streak() } else { 0 };
    state.turn.points = points;
    state.round.score += points;
    state.round.results.push(TurnResult::Right);
    game.events.push(Event::Right { slot, points });
    let has_animal = is_advanced && state.rng.chance(tuning.animal_chance);
    game.enter(if has_animal { Phase::Warning } else { Phase::Reviewing });
}

fn count_down(game: &mut Quiz) {
    let Some(ticks) = &mut game.state.turn.countdown else { return };
    *ticks -= 1;
    if *ticks == 0 {
        fail(game, TurnResult::TimedOut, Event::TimedOut);
    } else if ticks.is_multiple_of(TICKS_PER_SECOND) {
        game.events.push(Event::Counted(*ticks / TICKS_PER_SECOND));
    }
}

fn fail(game: &mut Quiz, result: TurnResult, event: Event) {
    game.state.round.results.push(result);
    game.events.push(event);
    game.enter(Phase::Reviewing);
}
