//! Snake for the prover: it never turns late, and strays by chance, so that the apples grow elsewhere. On a
//! crowded board it keeps to a cycle.

use super::{
    Difficulty, Phase, Snake, body,
    cycle::Cycle,
    pathfinding::{Planner, Step},
    steering, unbeatable,
};
use crate::{
    Input,
    solver::prover::{Attempt, SearchPolicy},
};

/// A move may begin with up to so many steps that lead nowhere in particular.
const LONGEST_DETOUR: usize = 12;
const DETOUR_CHANCE: f32 = 0.4;
/// A move ends with an apple, or after so many plans.
const MOST_PLANS: usize = 400;
/// What each second that has passed takes from a position's heuristic, in apples.
const TIME_WEIGHT: f32 = 0.01;
/// A board is crowded if the winning snake covers more than this share of it.
const CROWDED: f32 = 0.5;

#[derive(Default)]
pub(super) struct SnakePolicy {
    planner: Planner,
    cycle: Option<Cycle>,
    /// It changes with each new beginning, since a maze may have no cycle that is long enough.
    keeps_to_cycle: bool,
}

impl SnakePolicy {
    /// The next step round, while the way is open and leads to an apple.
    fn step_round(&mut self, game: &Snake) -> Option<Step> {
        self.keeps_to_cycle.then_some(())?;
        let (board, cycle) = (&game.board, self.cycle.get_or_insert_with(|| Cycle::of(&game.board)));
        game.state.apples.keys().find_map(|&apple| cycle.onward(board, apple))?;
        let head = game.state.body.head();
        let way = cycle.onward(board, head.cell).filter(|&way| way != head.heading.opposite())?;
        Some((way, body::landing(game, way).ok()?))
    }
}

impl SearchPolicy for SnakePolicy {
    type Game = Snake;

    fn unbeatable_reason(game: &Snake, target: Option<u32>) -> Option<String> {
        unbeatable::reason(game, target)
    }

    fn play(&mut self, attempt: &mut Attempt<Snake>) -> Option<()> {
        if attempt.game().state.phase == Phase::Choosing {
            return attempt.tick(Input::choose(difficulty_for(attempt.game(), attempt.least_score).choice()));
        }
        let eaten = attempt.game().state.eaten;
        if attempt.game().state.timer == 0 {
            self.keeps_to_cycle = !self.keeps_to_cycle && is_crowded(attempt.game());
        }
        let detour = if attempt.rng.chance(DETOUR_CHANCE) { attempt.rng.below(LONGEST_DETOUR) } else { 0 };
        let mut rng = attempt.rng.fork();
        for plans in 0..MOST_PLANS {
            let plan = match self.step_round(attempt.game()) {
                Some(step) => vec![step],
                None => self.planner.plan(attempt.game(), &mut rng, |_| plans >= detour),
            };
            // With no way open, it goes on into whatever is there.
            let ways =
                plan.iter().rev().map(|step| step.0).chain(plan.is_empty().then(|| attempt.game().intent()));
            for way in ways {
                let head = attempt.game().state.body.head();
                attempt.tick(if way == head.heading {
                    Input::IDLE
                } else {
                    Input::press(steering::button(way))
                })?;
                while attempt.game().state.body.head() == head {
                    attempt.tick(Input::IDLE)?;
                }
            }
            if attempt.game().state.eaten > eaten {
                break;
            }
        }
        Some(())
    }

    fn progress(game: &Snake) -> f32 {
        game.state.eaten as f32 / apples_to_win(game)
    }

    fn heuristic(game: &Snake) -> f32 {
        (game.state.eaten as f32 - TIME_WEIGHT * game.state.timer as f32 * crate::TICK_SECONDS)
            / apples_to_win(game)
    }
}

fn apples_to_win(Snake { state, free_cells, .. }: &Snake) -> f32 {
    let to_fill_the_board = state.eaten + (free_cells.count() + state.apples.len()) as u32;
    state.params.goal.unwrap_or(u32::MAX).min(to_fill_the_board) as f32
}

fn is_crowded(game: &Snake) -> bool {
    let length = game.state.body.segments.len() as f32;
    length + apples_to_win(game)
        > CROWDED * (length + (game.free_cells.count() + game.state.apples.len()) as f32)
}

/// The shortest that is worth a score.
fn difficulty_for(game: &Snake, score: u32) -> Difficulty {
    let goals =
        Difficulty::WITH_GOALS.map(|difficulty| (game.params_of(difficulty).goal.unwrap_or(0), difficulty));
    let enough = goals.into_iter().filter(|&(goal, _)| goal * game.tuning.apple_points >= score);
    enough.min_by_key(|&(goal, _)| goal).map_or(Difficulty::Hard, |(_, difficulty)| difficulty)
}
