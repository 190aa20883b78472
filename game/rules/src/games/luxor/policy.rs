//! Luxor for the prover: a shooter that is anywhere at once and fires as soon as it is loaded.

use super::{
    Ammo, DIAMETER, Lane, Luxor, PowerUp, RADIUS, SHOOTER_Y,
    bot_aiming::AimTable,
    scoring::{SPHERE_POINTS, STREAK_POINTS},
};
use crate::{
    Buttons, Input,
    geometry::{FIELD, Rect},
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

    /// Spheres go only by a shot, or when one train runs into another. So with one train to a track, nothing
    /// scores if no shot can touch a track, and a track that not even a colour clear reaches is never cleared.
    fn unbeatable_reason(game: &Luxor, target: Option<u32>) -> Option<String> {
        let shot_reach = Rect::new(0.0, -RADIUS, FIELD.max.x, SHOOTER_Y + RADIUS).grown(DIAMETER as f32);
        let power_up_reach = Rect::around(FIELD.center(), FIELD.size().length(), FIELD.size().length());
        let mut lanes = game.tracks.lanes.iter().zip(&game.state.chains);
        if game.tuning.trains > 1 {
            None
        } else if !game.tracks.lanes.iter().any(|lane| comes_out_in(lane, shot_reach)) {
            Some("no shot can reach a sphere".to_owned())
        } else {
            let hidden = lanes.position(|(lane, chain)| {
                chain.sphere_count() > 0 && !comes_out_in(lane, power_up_reach.grown(DIAMETER as f32))
            });
            hidden.filter(|_| target.is_none()).map(|lane| format!("no shot can reach track {}", lane + 1))
        }
    }

    fn play(&mut self, attempt: &mut Attempt<Luxor>) -> Option<()> {
        let mut pause: usize = attempt.rng.below(SHORTEST_PAUSE_TICKS);
        for _ in 0..MOVE_TICKS {
            pause = pause.saturating_sub(1);
            let token = attempt
                .game()
                .state
                .entities
                .leftmost::<PowerUp>(|at| (CATCH_HEIGHT..SHOOTER_Y).contains(&at.y));
            let shot = (pause == 0).then(|| shoot(attempt)).flatten();
            if shot.is_some() {
                pause = SHORTEST_PAUSE_TICKS + attempt.rng.below(LONGEST_PAUSE_TICKS);
            }
            attempt.tick(shot.or(token.map(Input::mouse_at)).unwrap_or(Input::IDLE))?;
        }
        Some(())
    }

    fn progress(game: &Luxor) -> f32 {
        game.net_progress()
    }

    fn expected_points(game: &Luxor) -> f32 {
        spheres_left(game) * SPHERE_POINTS as f32
            + STREAK_TO_COME * game.state.score.streak as f32 * STREAK_POINTS as f32
    }

    fn heuristic(game: &Luxor) -> f32 {
        let lanes = game.tracks.lanes.iter().zip(&game.state.chains);
        let shares = lanes.filter_map(|(lane, chain)| Some((chain.front()? / lane.curve.length()) as f32));
        let danger = shares.fold(0.0, f32::max);
        game.net_progress() - DANGER_WEIGHT * danger * danger
    }
}

/// Fires the better of the two spheres, if one is loaded.
fn shoot(attempt: &mut Attempt<Luxor>) -> Option<Input> {
    let shooter = &attempt.game().state.shooter;
    let (loaded, next) = (shooter.loaded?, shooter.next);
    let table = AimTable::of(attempt.game());
    // A sphere that is shot into the chain scores when it goes, so the last few are fed while points are lacking.
    let (score, left) = (attempt.game().state.score.points as f32, spheres_left(attempt.game()));
    let is_short = left < LAST_FEW && score + left * (SPHERE_POINTS as f32) < attempt.least_score as f32;
    // A bomb is as good against any colour.
    let choices = if is_short && attempt.rng.chance(0.5) { [Ammo::Bomb; 2] } else { [loaded, next] };
    let [kept, swapped] = choices.map(|ammo| table.best(ammo, |_| attempt.rng.between(0.0, SCORE_NOISE)));
    let (aim, swap) =
        if swapped.worth > kept.worth { (swapped, Buttons::SECONDARY) } else { (kept, Buttons::NONE) };
    Some(Input {
        pressed: Buttons::PRIMARY | swap,
        ..Input::mouse_at(aim.x + attempt.rng.either_way(AIM_NOISE))
    })
}

fn spheres_left(game: &Luxor) -> f32 {
    (1.0 - game.net_progress()) * game.tuning.spheres as f32
}

/// Whether any of a lane may lie in `area` and outside its tunnels. A curve is straight between its samples.
fn comes_out_in(lane: &Lane, area: Rect) -> bool {
    lane.curve.chords().any(|[(start, from), (end, to)]| {
        let tunnel = lane.tunnels.get(lane.tunnels.partition_point(|tunnel| tunnel.end <= start));
        let is_covered =
            tunnel.is_some_and(|tunnel| tunnel.start <= start && end.min(lane.curve.length()) <= tunnel.end);
        !is_covered && area.grown(from.distance(to)).contains(from)
    })
}
