//! The quiz for the prover: a contestant who knows every answer, and whose net is always on the animal.

use super::{Choice, Mode, Phase, Quiz};
use crate::{
    Buttons, Input, TICKS_PER_SECOND,
    solver::prover::{Attempt, SearchPolicy},
};

#[derive(Default)]
pub(super) struct QuizPolicy;

impl SearchPolicy for QuizPolicy {
    type Game = Quiz;

    fn play(&mut self, attempt: &mut Attempt<Quiz>) -> Option<()> {
        // Basic cannot be lost by one who knows the answers, but only Advanced pays for a streak.
        let mode = if attempt.least_score > 0 { Mode::Advanced } else { Mode::Basic };
        // No question or verdict ignores presses for this long, and no countdown is over so soon.
        let wait = if attempt.game().state.phase == Phase::Chasing { 1 } else { TICKS_PER_SECOND };
        let hesitation = attempt.rng.below(TICKS_PER_SECOND as usize / 4) as u32;
        attempt.hold(Input::IDLE, wait + hesitation)?;
        let game = attempt.game();
        attempt.tick(match game.state.phase {
            Phase::Choosing => Choice::Pick(mode as usize).into(),
            Phase::Asking => Choice::Pick(game.card().right_slot()).into(),
            Phase::Reviewing => Choice::Next.into(),
            _ => game.animal().map_or(Input::IDLE, |(_, at, _)| {
                Input::press(Buttons::PRIMARY).pointing_at(at.blended(2.0))
            }),
        })
    }

    fn progress(game: &Quiz) -> f32 {
        game.state.round.kept() as f32 / game.state.round.cards.len() as f32
    }
}
