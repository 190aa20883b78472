//! The code that plays Luxor: the bots, the prover, and its part in the review.

mod aiming;
mod bot;
mod bounds;
mod falling;
mod policy;

use glam::Vec2;

use super::{
    LevelKind, Luxor,
    puzzle::{Move, Outcome, Search},
};
use crate::{
    Buttons, Input, Playable, Session,
    session::rating,
    solver::{
        Solver,
        bot::NewBot,
        prover::{self, KeepGoing, Progress, SearchResult},
        review::Reviewer,
    },
};

/// Trying every shot in one position of a puzzle is about as much work as this many ticks.
const TICKS_A_POSITION: u64 = 20;
/// Ticks from when a puzzle's shot is loaded until a proof fires it, so that the proof can be followed.
const PAUSE_TICKS: u32 = 45;
/// How many spheres of a lost track mark where it was lost.
const LOSS_SPHERES: usize = 6;

pub(crate) static SOLVER: Solver = Solver::of::<bot::LuxorBot>(prove).with_reviewer(Reviewer {
    score_bound: |level, _| bounds::highest_score(level),
    loss_places,
    ..Reviewer::NONE
});

/// The fewest shots that solve a puzzle, by a search through every way to play it. Nothing, if the level is no puzzle,
/// it cannot be solved, or the search is stopped.
pub fn fewest_shots(level: &Playable, keep_going: KeepGoing) -> Option<usize> {
    match (LevelKind::of(level) == LevelKind::Puzzle).then(|| solve(level, keep_going))? {
        Outcome::Solved(moves) => Some(moves.len()),
        Outcome::Impossible | Outcome::Stopped => None,
    }
}

fn prove(
    level: &Playable,
    new_bot: NewBot,
    seed: u64,
    least_score: u32,
    keep_going: KeepGoing,
) -> SearchResult {
    if LevelKind::of(level) == LevelKind::Puzzle {
        match solve(level, keep_going) {
            Outcome::Solved(moves) => {
                // Without the pauses it scores more for its time.
                let runs = [PAUSE_TICKS, 0].into_iter().map(|pause| play(level, seed, &moves, pause));
                let mut wins = runs.filter(|run| run.score() >= least_score);
                if let Some(mut result) = wins.find_map(|run| SearchResult::of_win(&run)) {
                    let shots = if moves.len() == 1 { "shot" } else { "shots" };
                    result.reason += &format!("; it takes {} {shots}, and no fewer", moves.len());
                    return result;
                }
            }
            Outcome::Impossible if rating::target(level).is_none() => {
                return SearchResult::unbeatable(
                    "no way of playing the given shots clears the line".to_owned(),
                );
            }
            Outcome::Impossible => {}
            Outcome::Stopped => {
                return SearchResult::undecided(
                    "there are too many ways to play it to try them all".to_owned(),
                    None,
                );
            }
        }
    }
    prover::search::<policy::LuxorPolicy>(level, new_bot, seed, least_score, keep_going)
}

fn solve(level: &Playable, keep_going: KeepGoing) -> Outcome {
    let mut progress = Progress::default();
    Search::exhaustive(level).shortest(&mut || {
        progress.ticks += TICKS_A_POSITION;
        keep_going(progress)
    })
}

fn play(level: &Playable, seed: u64, moves: &[Move], pause: u32) -> Session {
    let mut session = Session::start(level, seed);
    for &Move { x, swaps } in moves {
        (0..pause).for_each(|_| session.tick(Input::mouse_at(x)));
        session.tick(Input { pressed: Buttons::PRIMARY | bot::swap_if(swaps), ..Input::mouse_at(x) });
        while !session.is_over()
            && session.game::<Luxor>().is_some_and(|game| game.state.shooter.loaded.is_none())
        {
            session.tick(Input::IDLE);
        }
    }
    session
}

/// The foremost spheres of the track that was lost, or of all the tracks of a puzzle.
fn loss_places(session: &Session) -> Vec<Vec2> {
    let Some(game) = session.game::<Luxor>() else { return Vec::new() };
    let is_puzzle = LevelKind::of(session.level()) == LevelKind::Puzzle;
    let lanes = (0..game.tracks.lanes.len()).filter(|&lane| is_puzzle || lane == game.foremost_lane());
    let foremost = lanes.flat_map(|lane| {
        game.state.chains[lane]
            .spheres_from_front()
            .take(LOSS_SPHERES)
            .map(move |it| game.place_of(lane, it.slot))
    });
    foremost.collect()
}
