//! Snake's part in the review.

use glam::Vec2;

use super::{DECLARATION, Snake};
use crate::{Playable, Session, solver::review::Reviewer};

pub(super) const REVIEWER: Reviewer =
    Reviewer { score_bound: |level, _| score_bound(level), loss_places, ..Reviewer::NONE };

/// The most apples that a run can eat, and the whole bonus for time.
fn score_bound(level: &Playable) -> Option<u32> {
    let session = Session::start(level, 0);
    let Snake { state, free_cells, tuning, board, .. } = session.game()?;
    // A body that lies in a portal leaves the floor free that it would have taken.
    let room = (free_cells.count() + state.apples.len() + board.portals.len()) as u32;
    let apples = tuning.own_params.and_then(|params| params.goal).map_or(room, |goal| goal.min(room));
    Some(apples.saturating_mul(tuning.apple_points).saturating_add(tuning.par_seconds * tuning.second_points))
}

fn loss_places(session: &Session) -> Vec<Vec2> {
    Vec::from_iter(
        session.game::<Snake>().map(|game| game.state.body.head().cell.center() * DECLARATION.cell_size),
    )
}
