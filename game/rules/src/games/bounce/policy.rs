//! Circus Bounce for the prover: a trampoline that is anywhere at once, and never misses.

use super::{Bounce, forecast, forecast::ForecastEnd, stars, unbeatable};
use crate::{
    Input,
    solver::prover::{Attempt, SearchPolicy},
};

#[derive(Default)]
pub(super) struct BouncePolicy;

impl SearchPolicy for BouncePolicy {
    type Game = Bounce;

    const BREADTH: u32 = 6;

    fn unbeatable_reason(game: &Bounce, target: Option<u32>) -> Option<String> {
        match target {
            Some(_) => None,
            None if game.arena.balloons == 0 => {
                Some("it has no balloons; add one, or set `target_score`".to_owned())
            }
            None => {
                let at = game.arena.fixtures[unbeatable::unreachable_balloon(game)?].at;
                Some(format!("the ninja can never reach the balloon at ({:.0}, {:.0})", at.x, at.y))
            }
        }
    }

    /// Takes him on some part of the bed, and follows his flight until just before it ends.
    fn play(&mut self, attempt: &mut Attempt<Bounce>) -> Option<()> {
        let game = attempt.game();
        let half_width = game.state.trampoline.half_width;
        let x = ending(game).landing.unwrap_or(game.ninja().1.at.x);
        let stand = x + attempt.rng.either_way(half_width);
        attempt.tick(Input::mouse_at(stand))?;
        for _ in attempt.game().state.tick + 1..ending(attempt.game()).tick {
            attempt.tick(stars::at_the_bed(attempt.game()).map_or(Input::IDLE, Input::mouse_at))?;
        }
        Some(())
    }

    fn progress(game: &Bounce) -> f32 {
        (game.arena.balloons - game.state.balloons_left) as f32 / game.arena.balloons.max(1) as f32
    }
}

/// Where the present flight ends. Nothing that the player does can change that.
fn ending(game: &Bounce) -> ForecastEnd {
    forecast::follow(game, game.ninja().1, game.state.tick, game.tuning.escape_ticks, |_| {})
}
