//! Putting errands in an order that gets somewhere: which keys to fetch, and which doors to spend them on.

use std::collections::BTreeSet;

use super::trial::{MOST_MARK_BYTES, Mark, Trial};
use crate::{
    Buttons, Snapshot, Status,
    games::platformer::{
        Cell, Platformer,
        search::{Effort, End, Errand, Field, Halt, Manner},
    },
};

/// It gives up once errands that led nowhere have cost the stamina of this many searches.
const MOST_FAILURES: u64 = 4;

/// An errand that was run, and the tick at which it was over.
pub type Leg = (Errand, u32);

/// A moment between errands, with those that are yet to be tried from it, the likeliest last.
struct Fork {
    mark: Mark,
    errands: Vec<Errand>,
}

/// The attempt that has come nearest to an end.
#[derive(Default)]
pub struct Furthest {
    pub keys: Vec<Buttons>,
    /// The share of the way that it has gone.
    pub share: f32,
}

/// Tries one order of errands after another, depth first, and leaves the trial at the end if it gets there.
pub fn journey(
    trial: &mut Trial,
    end: End,
    manner: Manner,
    furthest: &mut Furthest,
    effort: &mut Effort,
) -> Result<Option<Vec<Leg>>, Halt> {
    let through_doors = Errand { end, unlocks: true };
    let compass = trial.whole_field(through_doors, manner.daring, effort)?;
    let distance = |trial: &Trial| compass.distance_now(&trial.game, trial.launches);
    let Some(whole_way) = distance(trial) else { return Ok(None) };
    let mut forks: Vec<Fork> = vec![fork(trial, end, effort)?];
    let (mut legs, mut tried): (Vec<Leg>, BTreeSet<u64>) = Default::default();
    let mut wasted = 0;
    while let Some(Fork { mark, errands }) = forks.last_mut()
        && wasted < manner.stamina * MOST_FAILURES
    {
        let Some(errand) = errands.pop() else {
            forks.pop();
            legs.pop();
            continue;
        };
        trial.go_to(mark);
        let (spent, is_detour) = (effort.spent(), errand.end != end);
        let onward: Option<&Field> = is_detour.then_some(&compass);
        let is_run = if errand == through_doors || trial.game.map.doors.is_empty() {
            trial.follow(&compass, None, manner, effort)
        } else {
            trial.run(errand, onward, manner, effort)?
        };
        let share = distance(trial).map_or(0.0, |left| 1.0 - left as f32 / whole_way.max(1) as f32);
        if share > furthest.share {
            *furthest = Furthest { keys: trial.keys.clone(), share };
            effort.progress.best = effort.progress.best.max(share);
        }
        let leg = (errand, trial.game.state.tick);
        if is_run && (errand == Errand::to(end) || trial.game.state.status == Status::Won) {
            legs.push(leg);
            return Ok(Some(legs));
        }
        let has_room = forks.iter().map(|fork| fork.mark.bytes()).sum::<usize>() < MOST_MARK_BYTES;
        if is_run && has_room && tried.insert(standing(&trial.game)) {
            legs.push(leg);
            forks.push(fork(trial, end, effort)?);
        } else {
            wasted += effort.spent() - spent;
        }
    }
    effort.spend(0).map(|()| None)
}

fn fork(trial: &Trial, end: End, effort: &mut Effort) -> Result<Fork, Halt> {
    effort.spend((trial.game.map.keys.len() + trial.game.map.doors.len()) as u64)?;
    let errands = Errand::toward(end, &trial.game).into_iter().rev().collect();
    Ok(Fork { mark: trial.mark(), errands })
}

/// Equal for moments at which the same keys and doors have gone, and the rabbit is in the same cell.
fn standing(game: &Platformer) -> u64 {
    let is_gone = |cell: &&Cell| game.state.taken.contains(**cell);
    let gone: Vec<&Cell> = game.map.keys.iter().chain(&game.map.doors).filter(is_gone).collect();
    Snapshot::of(&(gone, game.state.rabbit.cell())).hash()
}
