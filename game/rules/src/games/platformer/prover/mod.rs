//! Decides whether a level can be won: a [`Bound`] may rule that out, and otherwise a search looks for the win.

pub(super) mod bound;
mod carrots;
mod course;
mod journey;
mod obstacle;
mod tour;
mod trial;

use std::ops::Range;

use super::{
    Cell, Platformer, Tile, area_of,
    search::{Daring, Effort, End, Halt, Launches, Manner},
};
use crate::{
    Game, Playable, Session,
    level::medals,
    solver::{
        bot::NewBot,
        prover::{KeepGoing, SearchResult, Verdict},
    },
};
use bound::{Bound, Lives};
use course::Course;
use journey::{Furthest, Leg, journey};
use obstacle::Obstacle;
use tour::Tour;
use trial::Trial;

/// The searches for a win, from the one whose play looks best to the one that finds most.
const MANNERS: [Manner; 5] = [
    Manner::HUMAN,
    Manner { daring: Daring::Bold, heart_cost: Some(300), ..Manner::HUMAN },
    Manner { daring: Daring::Bold, stride_ticks: 4, place_grain: 8.0, stamina: 4_000_000, ..Manner::HUMAN },
    Manner {
        daring: Daring::Desperate,
        stride_ticks: 3,
        place_grain: 6.0,
        speed_grain: 90.0,
        heart_cost: Some(100),
        stamina: 8_000_000,
        ..Manner::HUMAN
    },
    Manner {
        daring: Daring::Bold,
        stride_ticks: 2,
        place_grain: 3.0,
        speed_grain: 60.0,
        heart_cost: Some(200),
        stamina: 16_000_000,
        ..Manner::HUMAN
    },
];
/// The search for how far a run gets in a level that cannot be won.
const IN_VAIN: Manner = Manner { stamina: 200_000, ..Manner::HUMAN };

/// What has been found out so far, which stands whenever patience runs out.
#[derive(Default)]
struct Notes {
    /// Why no run wins, if that is certain.
    obstacle: Option<String>,
    /// Whether no single run wins, but one that goes on from a checkpoint might.
    needs_a_loss: bool,
    /// The win, or else the best attempt.
    furthest: Furthest,
    unreached: Vec<Cell>,
}

pub(super) fn prove(
    level: &Playable,
    _: NewBot,
    seed: u64,
    least_score: u32,
    keep_going: KeepGoing,
) -> SearchResult {
    let (mut notes, mut session) = (Notes::default(), Session::start(level, seed));
    let reason = match investigate(level, least_score, &mut notes, &mut Effort::new(keep_going)) {
        _ if notes.needs_a_loss => {
            "it cannot be won without a loss, but going on from a checkpoint may win it"
        }
        Ok(()) => "no search found a way, though one may exist",
        Err(Halt) => "no way was found in time",
    };
    trial::perform(&notes.furthest.keys, &mut session);
    let finding = SearchResult::of_win(&session).unwrap_or_else(|| match notes.obstacle {
        Some(reason) => SearchResult {
            verdict: Verdict::Unbeatable,
            ..SearchResult::undecided(reason, Some(session.replay()))
        },
        None => SearchResult::undecided(reason.to_owned(), Some(session.replay())),
    });
    SearchResult {
        unreached: notes.unreached.iter().map(|&cell| area_of(cell).center()).collect(),
        ..finding
    }
}

fn investigate(
    level: &Playable,
    least_score: u32,
    notes: &mut Notes,
    effort: &mut Effort,
) -> Result<(), Halt> {
    effort.spend(0)?;
    let game = Platformer::start(level, 0);
    let launches = Launches::of(&game, effort)?;
    let bound = Bound::of(&game, &launches, Lives::One, effort)?;
    let may_touch = |cell: &Cell| bound.as_ref().is_none_or(|bound| bound.may_touch(*cell));
    let (carrots, beyond): (Vec<Cell>, Vec<Cell>) = game.map.find(Tile::Carrot).partition(may_touch);
    notes.unreached = beyond;
    let mut trial = Trial { game, launches: &launches, keys: Vec::new() };
    let start = trial.mark();

    let Some(bound) = bound.as_ref().filter(|_| !trial.game.map.goals.iter().any(may_touch)) else {
        let Some(legs) = find_win(&mut trial, notes, effort)? else { return Ok(()) };
        let score = trial.game.score();
        trial.go_to(&start);
        raise_score(&mut trial, &legs, &carrots, score..least_score, notes, effort)?;
        notes.unreached.extend(carrots::unreached(&mut trial, &notes.furthest.keys, &carrots, effort)?);
        return Ok(());
    };
    // A level with a target score can be cleared without its goal.
    let target = level.settings.whole(&medals::TARGET_SCORE);
    let may_clear = may_clear_within(bound, &trial.game, target);
    if !may_clear && !trial.game.map.checkpoints.is_empty() {
        let after_losses = Bound::of(&trial.game, &launches, Lives::Many, effort)?;
        notes.needs_a_loss = after_losses.is_none_or(|bound| may_clear_within(&bound, &trial.game, target));
    }
    let Obstacle { reason, brink } = Obstacle::find(&trial.game.map, bound, effort)?;
    notes.obstacle = Some(reason).filter(|_| !may_clear && !notes.needs_a_loss);
    let legs = journey(&mut trial, End::Cell(brink), IN_VAIN, &mut notes.furthest, effort)?;
    if let Some(legs) = legs.filter(|_| may_clear) {
        notes.furthest.keys.clone_from(&trial.keys);
        let score = trial.game.score();
        trial.go_to(&start);
        raise_score(&mut trial, &legs, &carrots, score..target.max(least_score), notes, effort)?;
    }
    Ok(())
}

/// Whether a bound holds a goal, or carrots enough for the target score.
fn may_clear_within(bound: &Bound, game: &Platformer, target: u32) -> bool {
    let carrots = game.map.find(Tile::Carrot).filter(|&cell| bound.may_touch(cell)).count() as u32;
    let most_points = (game.state.carrots + carrots).saturating_mul(game.tuning.carrot_points);
    game.map.goals.iter().any(|&goal| bound.may_touch(goal)) || (1..=most_points).contains(&target)
}

/// Tries each manner from the start, and leaves the trial at the win.
fn find_win(trial: &mut Trial, notes: &mut Notes, effort: &mut Effort) -> Result<Option<Vec<Leg>>, Halt> {
    let start = trial.mark();
    for manner in MANNERS {
        trial.go_to(&start);
        if let Some(legs) = journey(trial, End::Goal, manner, &mut notes.furthest, effort)? {
            notes.furthest = Furthest { keys: trial.keys.clone(), share: 1.0 };
            return Ok(Some(legs));
        }
    }
    Ok(None)
}

/// Tours the noted run to close the `shortfall` from its score to the one wanted. The trial is at the start, before and after.
fn raise_score(
    trial: &mut Trial,
    legs: &[Leg],
    carrots: &[Cell],
    mut shortfall: Range<u32>,
    notes: &mut Notes,
    effort: &mut Effort,
) -> Result<(), Halt> {
    if shortfall.is_empty() {
        return Ok(());
    }
    let (start, course) = (trial.mark(), Course::of(trial, &notes.furthest.keys, effort)?);
    let mut treasures: Vec<Cell> = [carrots, &trial.game.map.spare_hearts].concat();
    treasures.sort_by_key(|&cell| course.tick_nearest(cell));
    // A tour that falls short may have lost a heart that it counted on, so the later ones fetch all that they can.
    for (manner, score) in MANNERS.into_iter().zip([shortfall.end, u32::MAX, u32::MAX]) {
        let tour = Tour { legs, course: &course, treasures: &treasures, score, manner };
        if !shortfall.is_empty() && tour.play(trial, effort)? && trial.game.score() > shortfall.start {
            shortfall.start = trial.game.score();
            notes.furthest.keys.clone_from(&trial.keys);
        }
        trial.go_to(&start);
    }
    Ok(())
}
