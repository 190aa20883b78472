//! Decides whether a level can be won: a [`ReachableSet`] may rule that out, and otherwise a search looks for the win.

mod after_losses;
mod best_clear;
pub(super) mod objective_order;
pub(super) mod reachable;
mod route;
mod score_run;
mod side_rooms;
pub(super) mod simulation;
mod target_run;
pub(super) mod unbeatable;
mod unreached_carrots;
pub(super) mod visit_times;

use super::{
    Cell, Platformer, Tile, area_of,
    search::{Budget, Cancelled, Destination, LaunchMap, Risk, SearchParams},
};
use crate::{
    Buttons, Game, Playable, Session,
    session::rating,
    solver::{
        bot::NewBot,
        prover::{KeepGoing, SearchResult, Verdict},
    },
};
use after_losses::Run;
use best_clear::BestClear;
use objective_order::{BestAttempt, reach};
use reachable::{Lives, ReachableSet};
use route::Route;
use side_rooms::ScoreSearch;
use simulation::Simulation;
use unbeatable::Blocker;

/// The searches for a win, from the one whose play looks best to the one that finds most.
const WIN_SEARCHES: [SearchParams; 5] = [
    SearchParams { give_up_after: 300_000, ..SearchParams::HUMAN },
    SearchParams { risk: Risk::Medium, give_up_after: 600_000, tries_at_random: true, ..SearchParams::HUMAN },
    SearchParams {
        risk: Risk::High,
        stride_ticks: 4,
        place_grain: 8.0,
        give_up_after: 3_000_000,
        tries_at_random: true,
        ..SearchParams::HUMAN
    },
    SearchParams { risk: Risk::Any, give_up_after: 3_000_000, tries_at_random: true, ..SearchParams::HUMAN },
    SearchParams {
        risk: Risk::Medium,
        stride_ticks: 2,
        place_grain: 3.0,
        speed_grain: 60.0,
        heart_cost: Some(200),
        give_up_after: 16_000_000,
        tries_at_random: true,
        ..SearchParams::HUMAN
    },
];
/// So many of those are over within a moment.
const SHORT_SEARCHES: usize = 2;
/// The search for how far a run gets in a level that cannot be won.
const BEST_ATTEMPT_SEARCH: SearchParams = SearchParams { give_up_after: 200_000, ..SearchParams::HUMAN };

/// What has been found out so far, which stands whenever the search is cancelled.
#[derive(Default)]
struct Findings {
    /// Why no run wins, if that is certain.
    blocker: Option<String>,
    /// Whether no single run wins, but one that goes on from a checkpoint might.
    needs_a_loss: bool,
    best_clear: BestClear,
    best_attempt: BestAttempt,
    unreached: Vec<Cell>,
    /// The runs of a win that goes on from a checkpoint.
    win_after_losses: Option<Vec<Run>>,
}

impl Findings {
    fn new(level: &Playable, least_score: u32) -> Self {
        Self { best_clear: BestClear::new(rating::target(level), least_score), ..Self::default() }
    }

    fn is_settled(&self) -> bool {
        self.best_clear.inputs.is_some() || self.blocker.is_some()
    }
}

pub(super) fn prove(
    level: &Playable,
    _: NewBot,
    seed: u64,
    least_score: u32,
    keep_going: KeepGoing,
) -> SearchResult {
    let mut findings = Findings::new(level, least_score);
    let reason = match decide_with_losses(level, &mut findings, &mut Budget::new(keep_going)) {
        _ if findings.needs_a_loss => {
            "it cannot be won without a loss, but going on from a checkpoint may win it"
        }
        Ok(()) => "no search found a way, though one may exist",
        Err(Cancelled) => "no way was found in time",
    };
    let play = |level: &Playable, inputs: &[Buttons]| {
        let mut session = Session::start(level, seed);
        simulation::play_inputs(inputs, &mut session);
        session
    };
    let session = play(level, &findings.best_clear.inputs.unwrap_or(findings.best_attempt.inputs));
    let after_losses = |runs: Vec<Run>| {
        let sessions: Vec<Session> = runs.iter().map(|run| play(&run.level, &run.inputs)).collect();
        SearchResult::of_win_after_losses(&sessions)
    };
    let win = SearchResult::of_win(&session).or_else(|| after_losses(findings.win_after_losses?));
    let result = win.unwrap_or_else(|| match findings.blocker {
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

/// A win in one run is the better, so the long searches for one go on even when there is a win after losses.
fn decide_with_losses(
    level: &Playable,
    findings: &mut Findings,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    let (short, long) = WIN_SEARCHES.split_at(SHORT_SEARCHES);
    for searches in [short, long] {
        if !findings.needs_a_loss {
            decide(level, searches, findings, budget)?;
        }
        if findings.is_settled() {
            break;
        }
        if findings.best_clear.least_score == 0 && findings.win_after_losses.is_none() {
            let attempt = &findings.best_attempt.inputs;
            findings.win_after_losses = after_losses::find(level, attempt, searches, budget)?;
        }
    }
    Ok(())
}

/// Looks for a clear in one run, or rules one out.
fn decide(
    level: &Playable,
    searches: &[SearchParams],
    findings: &mut Findings,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    budget.spend(0)?;
    let game = Platformer::start(level, 0);
    let launches = LaunchMap::of(&game, budget)?;
    let reachable = ReachableSet::of(&game, &launches, Lives::One, budget)?;
    let may_touch = |cell: &Cell| reachable.as_ref().is_none_or(|reachable| reachable.may_touch(*cell));
    let all_carrots = game.map.find(Tile::Carrot).chain(game.map.golden_carrots.iter().copied());
    let (carrots, beyond): (Vec<Cell>, Vec<Cell>) = all_carrots.partition(may_touch);
    findings.unreached = beyond;
    findings.best_clear.ask_for_golden_carrots(&carrots, &game);
    let mut simulation = Simulation::new(game, &launches);
    match reachable.filter(|reachable| !reachable.has_goal(&simulation.game.map)) {
        Some(reachable) => decide_without_goal(&mut simulation, &reachable, &carrots, findings, budget),
        None => find_clear(&mut simulation, searches, &carrots, findings, budget),
    }
}

/// Only a target score can clear a level whose goal is out of reach.
fn decide_without_goal(
    simulation: &mut Simulation,
    reachable: &ReachableSet,
    carrots: &[Cell],
    findings: &mut Findings,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    let (game, target) = (&simulation.game, findings.best_clear.target);
    let may_clear_within = |reachable: &ReachableSet| {
        reachable.has_goal(&game.map) || target.is_some_and(|target| target <= reachable.most_score(game))
    };
    let may_clear = may_clear_within(reachable);
    if !may_clear && !game.map.checkpoints.is_empty() {
        let after_losses = ReachableSet::of(game, simulation.launches, Lives::Many, budget)?;
        findings.needs_a_loss = after_losses.as_ref().is_none_or(may_clear_within);
    }
    let Blocker { reason, edge } = Blocker::find(&game.map, reachable, budget)?;
    findings.blocker = Some(reason).filter(|_| !may_clear && !findings.needs_a_loss);
    let (edge, start) = (Destination::Cell(edge), simulation.save_point());
    reach(simulation, edge, None, BEST_ATTEMPT_SEARCH, &mut findings.best_attempt, budget)?;
    if may_clear {
        simulation.restore(&start);
        target_run::pick_carrots(simulation, carrots, edge, &mut findings.best_clear, budget)?;
    }
    Ok(())
}

/// Looks for a win, or for the target score if no win is easily found, and then for the carrots that the best run misses.
fn find_clear(
    simulation: &mut Simulation,
    searches: &[SearchParams],
    carrots: &[Cell],
    Findings { best_clear: best, best_attempt, unreached, .. }: &mut Findings,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    let (start, (easy, hard)) = (simulation.save_point(), searches.split_at(1));
    let mut is_won = false;
    for (searches, is_first) in [(easy, true), (hard, false)] {
        simulation.restore(&start);
        if let Some(win) = Route::through(&[], searches, simulation, best_attempt, budget)? {
            best.offer(simulation);
            ScoreSearch { simulation, start: &start, carrots, best }.raise(win, budget)?;
            is_won = true;
        }
        if is_first && best.target.is_some() && !best.is_enough() {
            simulation.restore(&start);
            target_run::pick_carrots(simulation, carrots, Destination::Goal, best, budget)?;
        }
        if is_won || best.is_enough() {
            break;
        }
    }
    if let Some(inputs) = &best.inputs {
        simulation.restore(&start);
        unreached.extend(unreached_carrots::unreached(simulation, inputs, carrots, budget)?);
    }
    Ok(())
}
