//! Falling Sky for the prover: a ninja who never stops to think, and never misjudges.

use super::{Cloud, FallingSky, bot_targeting};
use crate::{
    Buttons, Input,
    ecs::components::{Gravity, Position, Velocity},
    games::survival::{GROUND_Y, pickups},
    solver::prover::{Attempt, SearchPolicy},
};

const MOVE_TICKS: u32 = 90;
/// In each move it leaves alone the clouds that pay no bonus, or else those above so many pixels or more.
const LOWEST_HEIGHT: f32 = 200.0;
/// In every other move it picks some share of its clouds by chance, which is at most this.
const MOST_RANDOM_SHARE: f32 = 0.4;
/// What a cloud with a second to go takes from a position's heuristic.
const DANGER_WEIGHT: f32 = 0.05;

#[derive(Default)]
pub(super) struct FallingSkyPolicy;

impl SearchPolicy for FallingSkyPolicy {
    type Game = FallingSky;

    const BREADTH: u32 = 2;

    fn unbeatable_reason(game: &FallingSky, target: Option<u32>) -> Option<String> {
        game.scoring.unbeatable_reason(target)
    }

    fn play(&mut self, attempt: &mut Attempt<FallingSky>) -> Option<()> {
        let any_height = attempt.rng.between(LOWEST_HEIGHT, GROUND_Y);
        let wants_bonus = attempt.least_score > 0 || attempt.rng.chance(0.5);
        let height = if wants_bonus { attempt.game().tuning.bonus_height } else { any_height };
        let random_share = attempt.rng.either_way(MOST_RANDOM_SHARE);
        let mut target = None;
        for _ in 0..MOVE_TICKS {
            let seen = bot_targeting::below(height, attempt.game());
            let known = seen.iter().find(|cloud| Some(cloud.id) == target);
            let by_chance = || attempt.rng.chance(random_share).then(|| attempt.rng.pick(&seen)).flatten();
            let cloud =
                known.or_else(by_chance).or_else(|| bot_targeting::most_urgent(&seen, attempt.game()));
            target = cloud.map(|cloud| cloud.id);
            let game = attempt.game();
            let place = cloud.map(|cloud| cloud.x).or_else(|| pickups::to_fetch(&game.state.entities));
            let run = place.map_or(Buttons::NONE, |x| game.key_toward(x));
            // It throws at any cloud that it passes beneath.
            let is_throwing = seen.iter().any(|cloud| cloud.can_be_hit(game));
            attempt.tick(Input {
                pressed: if is_throwing { Buttons::PRIMARY } else { Buttons::NONE },
                ..Input::hold(run)
            })?;
        }
        Some(())
    }

    fn progress(game: &FallingSky) -> f32 {
        game.progress()
    }

    /// The sum is of whole numbers, since one of floats would depend on the order of the entities.
    fn heuristic(game: &FallingSky) -> f32 {
        let mut clouds = game.state.entities.query::<(&Cloud, &Position, &Velocity, &Gravity)>();
        let dangers = clouds.iter().map(|(cloud, position, Velocity(velocity), gravity)| {
            let rise = velocity.y.min(0.0) * velocity.y.min(0.0) / (2.0 * gravity.acceleration);
            let seconds = 0.5 + (cloud.kind.clearance(position.now) + rise).max(0.0) / gravity.top_speed;
            (1_000.0 / (seconds * seconds)) as u32
        });
        -DANGER_WEIGHT * dangers.sum::<u32>() as f32 / 1_000.0
    }
}
