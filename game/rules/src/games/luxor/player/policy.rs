//! Luxor for the prover: a shooter that is anywhere at once and fires as soon as it is loaded.

use super::{aiming::AimTable, bot::swap_if, bounds, falling};
use crate::{
    Buttons, Input,
    games::luxor::{
        Ammo, Luxor, SHOOTER_Y,
        boss::HIT_POINTS,
        scoring::{SPHERE_POINTS, STREAK_POINTS},
        tally,
    },
    solver::prover::{Attempt, SearchPolicy},
};

const MOVE_TICKS: u32 = 60;
/// Between shots it waits for up to so many ticks, to let the last one land.
const SHORTEST_PAUSE_TICKS: usize = 6;
const LONGEST_PAUSE_TICKS: usize = 60;
/// The most that chance adds to the worth of a place.
const SCORE_NOISE: f32 = 1.5;
/// Pixels by which chance moves a shot, which decides on which side of a sphere it goes in.
const AIM_NOISE: f32 = 5.0;
/// A power-up at this height is about to meet the shooter's wings.
const CATCH_HEIGHT: f32 = SHOOTER_Y - 45.0;
/// A missile this near to coming down is dodged.
const DODGE_HEIGHT: f32 = 16.0;
/// What a chain at the very end of its track takes from a position's heuristic.
const DANGER_WEIGHT: f32 = 0.3;
/// The matches for which a streak is expected to go on.
const STREAK_TO_COME: f32 = 2.0;
/// Spheres that are few enough to be kept going without danger.
const LAST_FEW: f32 = 24.0;

#[derive(Default)]
pub(super) struct LuxorPolicy;

impl SearchPolicy for LuxorPolicy {
    type Game = Luxor;

    const BREADTH: u32 = 2;

    fn unbeatable_reason(game: &Luxor, target: Option<u32>) -> Option<String> {
        bounds::unbeatable_reason(game, target)
    }

    fn play(&mut self, attempt: &mut Attempt<Luxor>) -> Option<()> {
        let mut pause: usize = attempt.rng.below(SHORTEST_PAUSE_TICKS);
        for _ in 0..MOVE_TICKS {
            pause = pause.saturating_sub(1);
            let game = attempt.game();
            let here = game.state.shooter.position.now.x;
            let wanted = falling::to_catch(game, CATCH_HEIGHT..SHOOTER_Y, f32::INFINITY).unwrap_or(here);
            let refuge = falling::safe_place(game, wanted, DODGE_HEIGHT);
            // It waits no longer than the reload when the line is about to be lost.
            let longest_pause = if game.is_in_danger(game.foremost_lane()) { 1 } else { LONGEST_PAUSE_TICKS };
            let shot = (pause == 0 && refuge == wanted).then(|| shoot(attempt)).flatten();
            if shot.is_some() {
                pause = SHORTEST_PAUSE_TICKS + attempt.rng.below(longest_pause);
            }
            attempt
                .tick(shot.or((refuge != here).then(|| Input::mouse_at(refuge))).unwrap_or(Input::IDLE))?;
        }
        Some(())
    }

    fn progress(game: &Luxor) -> f32 {
        game.net_progress()
    }

    fn expected_points(game: &Luxor) -> f32 {
        let of_boss = game.boss().map_or(0, |boss| boss.health * HIT_POINTS);
        let of_tally = tally::of(game).map_or(0, |tally| tally.bonus() - tally.time_points);
        (game.marbles_left() as u32 * SPHERE_POINTS + of_boss + of_tally) as f32
            + STREAK_TO_COME * game.state.score.streak as f32 * STREAK_POINTS as f32
    }

    fn heuristic(game: &Luxor) -> f32 {
        let danger = game.share_covered(game.foremost_lane()).max(0.0);
        game.net_progress() - DANGER_WEIGHT * danger * danger
    }
}

/// Fires the better of the two spheres, if one is loaded.
fn shoot(attempt: &mut Attempt<Luxor>) -> Option<Input> {
    let loaded = attempt.game().state.shooter.loaded?;
    let mut rng = attempt.rng.fork();
    let game = attempt.game();
    let (next, table) = (game.next_ammo().unwrap_or(loaded), AimTable::of(game));
    // With no par, a sphere that is shot into the chain scores when it goes, so the last few are fed while points are
    // lacking.
    let (score, left) = (game.state.score.points as f32, game.marbles_left() as f32);
    let is_short = game.tuning.par_ticks.is_none()
        && left < LAST_FEW
        && score + left * (SPHERE_POINTS as f32) < attempt.least_score as f32;
    // A bomb is as good against any colour.
    let choices = if is_short && rng.chance(0.5) { [Ammo::Bomb; 2] } else { [loaded, next] };
    let [kept, swapped] = choices.map(|ammo| table.best(ammo, |_| rng.between(0.0, SCORE_NOISE)));
    let swaps = swapped.worth > kept.worth;
    let aim = if swaps { swapped } else { kept };
    Some(Input {
        pressed: Buttons::PRIMARY | swap_if(swaps),
        ..Input::mouse_at(aim.x + rng.either_way(AIM_NOISE))
    })
}
