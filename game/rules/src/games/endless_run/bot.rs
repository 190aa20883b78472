//! An Endless Run player that glances at the screen now and then, picks a place to stand and a moment to
//! jump, and is a little off with both.

use super::{
    EndlessRun,
    forecast::{Forecast, HORIZON, Plan, SAFE_CLEARANCE},
};
use crate::{
    Input, Session,
    games::survival::pickups,
    geometry::FIELD,
    rng::Rng,
    solver::bot::{Bot, Skill},
};

/// Pixels between the places that it considers.
const PLACE_SPACING: usize = 32;
/// Ticks between the moments at which it considers jumping.
const JUMP_SPACING: usize = 7;
/// Where it would rather stand: clear of the walls, and far from where rocks come in.
const HOME_X: f32 = 540.0;
/// Pixels from a pick-up within which its plan will fetch it.
const PICKUP_REACH: f32 = 45.0;

pub(super) struct EndlessRunBot {
    skill: Skill,
    rng: Rng,
    plan: Plan,
    ticks_to_replan: u32,
}

impl Bot for EndlessRunBot {
    fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(!seed), plan: Plan { x: HOME_X, jump_in: None }, ticks_to_replan: 0 }
    }

    fn input(&mut self, session: &Session) -> Input {
        let Some(game) = session.game::<EndlessRun>() else { return Input::IDLE };
        if self.ticks_to_replan == 0 {
            self.ticks_to_replan = self.skill.between(36.0, 10.0) as u32;
            self.think(game);
        }
        self.ticks_to_replan -= 1;
        let input = self.plan.input(&game.state.ninja, 0, &game.movement);
        self.plan.jump_in = self.plan.jump_in.and_then(|ticks| ticks.checked_sub(1));
        input
    }
}

impl EndlessRunBot {
    fn think(&mut self, game: &EndlessRun) {
        let forecast = Forecast::of(game, self.skill.reaction_ticks());
        let mut best = (forecast.safety(self.plan, game, f32::MIN), None);
        if let Some(x) =
            pickups::to_fetch(&game.state.entities).filter(|x| (x - self.plan.x).abs() > PICKUP_REACH)
            && forecast.safety(Plan { x, ..self.plan }, game, f32::MIN) >= SAFE_CLEARANCE
        {
            best = (SAFE_CLEARANCE, Some(Plan { x, ..self.plan }));
        }
        for plan in plans(game.state.ninja.x()) {
            if best.0 >= SAFE_CLEARANCE {
                break;
            }
            let safety = forecast.safety(plan, game, best.0);
            if safety > best.0 {
                best = (safety, Some(plan));
            }
        }
        if let Some(Plan { x, jump_in }) = best.1 {
            let (aside, late) = (self.skill.between(40.0, 2.0), self.skill.between(9.0, 0.0));
            let error_ticks = self.rng.either_way(late).round() as i32;
            self.plan = Plan {
                x: x + self.rng.either_way(aside),
                jump_in: jump_in.map(|ticks| ticks.saturating_add_signed(error_ticks)),
            };
        }
    }
}

/// Every plan, the most natural first: a short run toward home, and no jump.
fn plans(from_x: f32) -> impl Iterator<Item = Plan> {
    let mut places: Vec<f32> = (0..FIELD.max.x as usize).step_by(PLACE_SPACING).map(|x| x as f32).collect();
    let cost = |x: &f32| (x - from_x).abs() + 2.0 * (x - HOME_X).abs();
    places.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    let jumps = std::iter::once(None).chain((0..HORIZON).step_by(JUMP_SPACING).map(Some));
    places.into_iter().flat_map(move |x| jumps.clone().map(move |jump_in| Plan { x, jump_in }))
}
