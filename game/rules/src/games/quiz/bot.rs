//! A contestant who knows a share of the answers, takes time to read, and chases with an unsteady hand.

use glam::Vec2;

use super::{Choice, Lifeline, Mode, Phase, Quiz};
use crate::{
    Buttons, Input, Session, TICK_SECONDS,
    rng::Rng,
    solver::bot::{Bot, Skill},
    time::ticks,
};

/// It swings when it believes the animal to be within this share of the net's reach.
const SWING_REACH: f32 = 0.5;

pub(super) struct QuizBot {
    skill: Skill,
    rng: Rng,
    /// The question that it last read, and whether it knows the answer.
    recall: Option<(usize, bool)>,
    /// How far from the animal it believes the animal to be.
    aim_error: Vec2,
}

impl Bot for QuizBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(!seed), recall: None, aim_error: Vec2::ZERO }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<Quiz>() else { return Input::IDLE };
        let (waited, reading_ticks) = (game.state.phase_ticks, ticks(self.skill.between(5.0, 1.5)));
        let is_due = waited > 0 && waited.is_multiple_of(reading_ticks);
        match game.state.phase {
            Phase::Choosing if is_due => {
                let mode =
                    if self.skill.level < Skill::PRACTISED.level { Mode::Basic } else { Mode::Advanced };
                Choice::Pick(mode as usize).into()
            }
            Phase::Asking if is_due => self.answer(game).into(),
            Phase::Chasing if waited > ticks(self.skill.between(0.9, 0.3)) => self.chase(game),
            Phase::Reviewing if is_due => Choice::Next.into(),
            _ => Input::IDLE,
        }
    }
}

impl QuizBot {
    fn answer(&mut self, game: &Quiz) -> Choice {
        let turn = &game.state.turn;
        if self.recall.is_none_or(|(number, _)| number != turn.number) {
            self.recall = Some((turn.number, self.rng.chance(self.skill.between(0.35, 0.9))));
        }
        if self.recall == Some((turn.number, true)) {
            return Choice::Pick(game.card().right_slot());
        }
        let open: Vec<usize> = game.open_slots().collect();
        if let Some(votes) = turn.votes {
            return Choice::Pick(open.into_iter().max_by_key(|&slot| votes[slot]).unwrap_or(0));
        }
        let help = [Lifeline::Crowd, Lifeline::Halve].into_iter().find(|&lifeline| game.can_use(lifeline));
        help.map_or_else(|| Choice::Pick(open[self.rng.below(open.len())]), Choice::Use)
    }

    fn chase(&mut self, game: &Quiz) -> Input {
        let Some(((_, animal, _), (net, hand))) = game.animal().zip(game.net()) else { return Input::IDLE };
        let aim = animal.now + self.aim_error;
        let hand = hand.now.move_towards(aim, self.skill.between(350.0, 900.0) * TICK_SECONDS);
        if net.recovery_ticks > 0 || hand.distance(aim) > game.tuning.net_reach * SWING_REACH {
            return Input::IDLE.pointing_at(hand);
        }
        let spread = self.skill.between(160.0, 40.0);
        self.aim_error = Vec2::new(self.rng.either_way(spread), self.rng.either_way(spread));
        Input::press(Buttons::PRIMARY).pointing_at(hand)
    }
}
