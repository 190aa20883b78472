//! Endless Run for the prover: a ninja who picks by chance among the plans that nothing in sight would spoil.

use super::{
    EndlessRun,
    collisions::HURTBOX,
    forecast::{Forecast, HORIZON, Plan},
    rocks,
};
use crate::{
    TICK_SECONDS,
    games::survival::pickups,
    geometry::FIELD,
    solver::prover::{Attempt, SearchPolicy},
};

const MOVE_TICKS: u32 = 24;
/// With no safe plan among so many, it takes the one that lives longest.
const MOST_PLANS: usize = 60;
/// So many of the first go for a pick-up.
const PICKUP_PLANS: usize = 8;
const JUMP_CHANCE: f32 = 0.6;
/// Pixels by which a jump must fall short for that to be certain. It allows for a fast rock's last step.
const SHORTFALL: f32 = 10.0;

#[derive(Default)]
pub(super) struct EndlessRunPolicy;

impl SearchPolicy for EndlessRunPolicy {
    type Game = EndlessRun;

    fn unbeatable_reason(game: &EndlessRun, target: Option<u32>) -> Option<String> {
        let scoring = &game.scoring;
        let is_too_soon = |ticks: u32| !scoring.may_be_cleared_by(ticks, target);
        scoring.unbeatable_reason(target).or_else(|| {
            crushed_by(game).is_some_and(is_too_soon).then(|| "the ninja cannot jump over a rock".to_owned())
        })
    }

    fn play(&mut self, attempt: &mut Attempt<EndlessRun>) -> Option<()> {
        let plan = choose(attempt);
        (0..MOVE_TICKS).try_for_each(|tick| {
            let game = attempt.game();
            attempt.tick(plan.input(&game.state.ninja, tick, &game.movement))
        })
    }

    fn progress(game: &EndlessRun) -> f32 {
        game.progress()
    }
}

fn choose(attempt: &mut Attempt<EndlessRun>) -> Plan {
    let forecast = Forecast::of(attempt.game(), 0);
    let mut best = (f32::MIN, Plan { x: attempt.game().state.ninja.x(), jump_in: None });
    let pickup = pickups::to_fetch(&attempt.game().state.entities);
    for count in 0..MOST_PLANS {
        let jump_in = attempt.rng.chance(JUMP_CHANCE).then(|| attempt.rng.below(HORIZON as usize) as u32);
        let anywhere = attempt.rng.between(0.0, FIELD.max.x);
        let plan = Plan { x: pickup.filter(|_| count < PICKUP_PLANS).unwrap_or(anywhere), jump_in };
        let safety = forecast.safety(plan, attempt.game(), best.0);
        if safety > 0.0 {
            return plan;
        } else if safety > best.0 {
            best = (safety, plan);
        }
    }
    best.1
}

/// The tick by which a rock has surely struck. One that does not bounce sweeps the whole of the ground, and
/// the pace never slows it, so only a jump gets him past it.
fn crushed_by(EndlessRun { tuning, movement, .. }: &EndlessRun) -> Option<u32> {
    let clearing_height = rocks::ROCK_RADIUS + rocks::HAZARD.radius + HURTBOX.radius + HURTBOX.from.y;
    let has_rolling_rock = tuning.rocks > u32::from(tuning.rock_bounce > 0.0);
    // The first rock sets out at once, and any other within a lap.
    let laps = if tuning.rock_bounce > 0.0 { 2.0 } else { 1.0 };
    (has_rolling_rock && movement.jump_height + SHORTFALL <= clearing_height)
        .then(|| (laps * rocks::LAP / tuning.rock_speed / TICK_SECONDS) as u32 + 1)
}
