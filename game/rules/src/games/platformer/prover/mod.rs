//! Decides whether a level can be won: a [`ReachableSet`] may rule that out, and otherwise a search looks for the win.

mod objective_order;
pub(super) mod reachable;
mod score_run;
mod simulation;
mod unbeatable;
mod unreached_carrots;
mod visit_times;

use std::ops::Range;

use super::{
    Cell, Platformer, Tile, area_of,
    search::{Budget, Cancelled, Destination, LaunchMap, Risk, SearchParams},
};
use crate::{
    Game, Playable, Session,
    level::medals,
    solver::{
        bot::NewBot,
        prover::{KeepGoing, SearchResult, Verdict},
    },
};
use objective_order::{BestAttempt, Completed, reach};
use reachable::{Lives, ReachableSet};
use score_run::ScoreRun;
use simulation::Simulation;
use unbeatable::Blocker;
use visit_times::VisitTimes;

/// The searches for a win, from the one whose play looks best to the one that finds most.
const WIN_SEARCHES: [SearchParams; 5] = [
    SearchParams::HUMAN,
    SearchParams { risk: Risk::Medium, heart_cost: Some(300), ..SearchParams::HUMAN },
    SearchParams {
        risk: Risk::Medium,
        stride_ticks: 4,
        place_grain: 8.0,
        give_up_after: 4_000_000,
        ..SearchParams::HUMAN
    },
    SearchParams {
        risk: Risk::High,
        stride_ticks: 3,
        place_grain: 6.0,
        speed_grain: 90.0,
        heart_cost: Some(100),
        give_up_after: 8_000_000,
        ..SearchParams::HUMAN
    },
    SearchParams {
        risk: Risk::Medium,
        stride_ticks: 2,
        place_grain: 3.0,
        speed_grain: 60.0,
        heart_cost: Some(200),
        give_up_after: 16_000_000,
        ..SearchParams::HUMAN
    },
];
/// The search for how far a run gets in a level that cannot be won.
const BEST_ATTEMPT_SEARCH: SearchParams = SearchParams { give_up_after: 200_000, ..SearchParams::HUMAN };

/// What has been found out so far, which stands whenever the search is cancelled.
#[derive(Default)]
struct Findings {
    /// Why no run wins, if that is certain.
    blocker: Option<String>,
    /// Whether no single run wins, but one that goes on from a checkpoint might.
    needs_a_loss: bool,
    /// The win, or else the best attempt.
    best_attempt: BestAttempt,
    unreached: Vec<Cell>,
}

pub(super) fn prove(
    level: &Playable,
    _: NewBot,
    seed: u64,
    least_score: u32,
    keep_going: KeepGoing,
) -> SearchResult {
    let (mut findings, mut session) = (Findings::default(), Session::start(level, seed));
    let reason = match decide(level, least_score, &mut findings, &mut Budget::new(keep_going)) {
        _ if findings.needs_a_loss => {
            "it cannot be won without a loss, but going on from a checkpoint may win it"
        }
        Ok(()) => "no search found a way, though one may exist",
        Err(Cancelled) => "no way was found in time",
    };
    simulation::play_inputs(&findings.best_attempt.inputs, &mut session);
    let result = SearchResult::of_win(&session).unwrap_or_else(|| match findings.blocker {
        Some(reason) => SearchResult {
            verdict: Verdict::Unbeatable,
            ..SearchResult::undecided(reason, Some(session.replay()))
        },
        None => SearchResult::undecided(reason.to_owned(), Some(session.replay())),
    });
    SearchResult {
        unreached: findings.unreached.iter().map(|&cell| area_of(cell).center()).collect(),
        ..result
    }
}

fn decide(
    level: &Playable,
    least_score: u32,
    findings: &mut Findings,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    budget.spend(0)?;
    let game = Platformer::start(level, 0);
    let launches = LaunchMap::of(&game, budget)?;
    let reachable = ReachableSet::of(&game, &launches, Lives::One, budget)?;
    let may_touch = |cell: &Cell| reachable.as_ref().is_none_or(|reachable| reachable.may_touch(*cell));
    let (carrots, beyond): (Vec<Cell>, Vec<Cell>) = game.map.find(Tile::Carrot).partition(may_touch);
    findings.unreached = beyond;
    let mut simulation = Simulation { game, launches: &launches, inputs: Vec::new() };
    let start = simulation.save_point();

    let Some(reachable) = reachable.as_ref().filter(|_| !simulation.game.map.goals.iter().any(may_touch))
    else {
        let Some(objectives_done) = find_win(&mut simulation, findings, budget)? else { return Ok(()) };
        let score = simulation.game.score();
        simulation.restore(&start);
        raise_score(&mut simulation, &objectives_done, &carrots, score..least_score, findings, budget)?;
        findings.unreached.extend(unreached_carrots::unreached(
            &mut simulation,
            &findings.best_attempt.inputs,
            &carrots,
            budget,
        )?);
        return Ok(());
    };
    // A level with a target score can be cleared without its goal.
    let target = level.settings.get(&medals::TARGET_SCORE);
    let may_clear = may_clear_within(reachable, &simulation.game, target);
    if !may_clear && !simulation.game.map.checkpoints.is_empty() {
        let after_losses = ReachableSet::of(&simulation.game, &launches, Lives::Many, budget)?;
        findings.needs_a_loss =
            after_losses.is_none_or(|reachable| may_clear_within(&reachable, &simulation.game, target));
    }
    let Blocker { reason, edge } = Blocker::find(&simulation.game.map, reachable, budget)?;
    findings.blocker = Some(reason).filter(|_| !may_clear && !findings.needs_a_loss);
    let objectives_done = reach(
        &mut simulation,
        Destination::Cell(edge),
        BEST_ATTEMPT_SEARCH,
        &mut findings.best_attempt,
        budget,
    )?;
    if let Some(objectives_done) = objectives_done.filter(|_| may_clear) {
        findings.best_attempt.inputs.clone_from(&simulation.inputs);
        let score = simulation.game.score();
        simulation.restore(&start);
        raise_score(
            &mut simulation,
            &objectives_done,
            &carrots,
            score..target.max(least_score),
            findings,
            budget,
        )?;
    }
    Ok(())
}

/// Whether a reachable set holds a goal, or carrots enough for the target score.
fn may_clear_within(reachable: &ReachableSet, game: &Platformer, target: u32) -> bool {
    let carrots = game.map.find(Tile::Carrot).filter(|&cell| reachable.may_touch(cell)).count() as u32;
    let most_points = (game.state.carrots + carrots).saturating_mul(game.tuning.carrot_points);
    game.map.goals.iter().any(|&goal| reachable.may_touch(goal)) || (1..=most_points).contains(&target)
}

/// Tries each of the searches from the start, and leaves the simulation at the win.
fn find_win(
    simulation: &mut Simulation,
    findings: &mut Findings,
    budget: &mut Budget,
) -> Result<Option<Vec<Completed>>, Cancelled> {
    let start = simulation.save_point();
    for params in WIN_SEARCHES {
        simulation.restore(&start);
        if let Some(objectives_done) =
            reach(simulation, Destination::Goal, params, &mut findings.best_attempt, budget)?
        {
            findings.best_attempt = BestAttempt { inputs: simulation.inputs.clone(), share: 1.0 };
            return Ok(Some(objectives_done));
        }
    }
    Ok(None)
}

/// Follows the best attempt again, fetching pickups to close the `shortfall` from its score to the one wanted. The
/// simulation is at the start, before and after.
fn raise_score(
    simulation: &mut Simulation,
    objectives_done: &[Completed],
    carrots: &[Cell],
    mut shortfall: Range<u32>,
    findings: &mut Findings,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    if shortfall.is_empty() {
        return Ok(());
    }
    let (start, visit_times) =
        (simulation.save_point(), VisitTimes::of(simulation, &findings.best_attempt.inputs, budget)?);
    let mut pickups: Vec<Cell> = [carrots, &simulation.game.map.spare_hearts].concat();
    pickups.sort_by_key(|&cell| visit_times.tick_nearest(cell));
    // A score run that falls short may have lost a heart that it counted on, so the later ones fetch all that they can.
    for (params, score) in WIN_SEARCHES.into_iter().zip([shortfall.end, u32::MAX, u32::MAX]) {
        let score_run =
            ScoreRun { objectives_done, visit_times: &visit_times, pickups: &pickups, score, params };
        if !shortfall.is_empty()
            && score_run.play(simulation, budget)?
            && simulation.game.score() > shortfall.start
        {
            shortfall.start = simulation.game.score();
            findings.best_attempt.inputs.clone_from(&simulation.inputs);
        }
        simulation.restore(&start);
    }
    Ok(())
}
