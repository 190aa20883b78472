//! The platformer's part in the review: traps, tight jumps, the most that can be scored, and where runs are lost.

mod loss_places;
mod tight_jumps;
mod traps;

use super::{
    Platformer,
    prover::{
        reachable::{Enclosure, Lives, ReachableSet},
        unbeatable::Blocker,
    },
    search::{Budget, LaunchMap},
};
use crate::{
    Game, Playable, Session,
    session::rating,
    solver::{prover::KeepGoing, review::Reviewer},
};

pub(super) const REVIEWER: Reviewer = Reviewer {
    traps: traps::traps,
    is_trapped: Some(is_trapped),
    tight_jumps: tight_jumps::tight_jumps,
    unreachable_goal,
    score_bound,
    loss_places: loss_places::loss_places,
};

fn is_trapped(session: &Session, keep_going: KeepGoing) -> bool {
    let budget = &mut Budget::new(keep_going);
    let enclosure = |game: &Platformer| {
        let launches = LaunchMap::of(game, budget).ok()?;
        Enclosure::of_rabbit(game, &launches, rating::target(session.level()), budget).ok()?
    };
    session.game().and_then(enclosure).is_some()
}

fn unreachable_goal(level: &Playable, keep_going: KeepGoing) -> Option<String> {
    let (game, budget) = (Platformer::start(level, 0), &mut Budget::new(keep_going));
    let reachable = ever_reachable(&game, budget).filter(|reachable| !reachable.has_goal(&game.map))?;
    Some(Blocker::find(&game.map, &reachable, budget).ok()?.reason)
}

fn score_bound(level: &Playable, keep_going: KeepGoing) -> Option<u32> {
    let game = Platformer::start(level, 0);
    Some(ever_reachable(&game, &mut Budget::new(keep_going))?.most_score(&game))
}

/// Even by going on from checkpoints.
fn ever_reachable(game: &Platformer, budget: &mut Budget) -> Option<ReachableSet> {
    let launches = LaunchMap::of(game, budget).ok()?;
    ReachableSet::of(game, &launches, Lives::Many, budget).ok()?
}
