//! Boards on which no snake can eat enough, wherever the apples grow.

use std::collections::{BTreeMap, BTreeSet};

use super::{Board, Cell, Difficulty, Direction, Ground, Snake};

/// The snake's ways are followed through so many cells in all. A board that offers more is left to the search.
const MOST_VISITS: usize = 4_000;

/// Why the level cannot be cleared, if that is certain.
pub(super) fn reason(game: &Snake, target: Option<u32>) -> Option<String> {
    let (board, length) = (&game.board, game.state.body.segments.len());
    let needed = fewest_apples(game, target);
    let room = longest_body(board).saturating_sub(length);
    if room < needed {
        return Some(format!(
            "it takes {needed} apples, and no snake on this board can grow by more than {room}"
        ));
    }
    let steps = steps_to_a_crash(game).filter(|&steps| steps < needed)?;
    Some(format!("it takes {needed} apples, and the snake crashes after {steps} steps at most"))
}

/// For the easiest goal, for a full board or for the target score.
fn fewest_apples(game: &Snake, target: Option<u32>) -> usize {
    let Snake { state, free_cells, tuning, .. } = game;
    let goals =
        Difficulty::WITH_GOALS.map(|difficulty| tuning.own_params.unwrap_or(game.params_of(difficulty)).goal);
    let to_target = target.map(|target| target.div_ceil(tuning.apple_points));
    let counts = goals.into_iter().chain([to_target]).flatten().map(|count| count as usize);
    counts.fold(free_cells.count() + state.apples.len(), usize::min)
}

/// A body is a path that visits no cell twice. So only its two ends can lie in dead ends, and where no portal
/// breaks the pattern, it lies on the dark and light squares of a chessboard by turns.
fn longest_body(board: &Board) -> usize {
    let floor = || board.cells().filter(|&(_, ground)| ground == Ground::Floor).map(|(cell, _)| cell);
    let (cells, portals) = (floor().count(), board.portals.iter().filter(|ends| !ends.is_empty()).count());
    let dead_ends = floor().filter(|&cell| board.is_dead_end(cell)).count();
    let dark = floor().filter(|cell| (cell.column + cell.row) % 2 == 0).count();
    let by_turns = if portals == 0 { 2 * dark.min(cells - dark) + 1 } else { usize::MAX };
    by_turns.min(cells + portals - dead_ends.saturating_sub(2))
}

/// The most steps that a snake could take, if it has nowhere to turn round. Each eats one apple at most. Of its body,
/// only what is yet to leave the place where it was laid is in the way.
fn steps_to_a_crash(Snake { board, state, .. }: &Snake) -> Option<usize> {
    let from_the_tail = state.body.segments.iter().rev().map(|segment| segment.cell);
    let steps_to_leave: BTreeMap<Cell, usize> = from_the_tail.zip(0..).collect();
    let mut heads: BTreeSet<(Cell, Direction)> = BTreeSet::from([(board.start, Direction::Right)]);
    let (mut steps, mut visits) = (0_usize, 0_usize);
    while visits < MOST_VISITS {
        let ways = heads.into_iter().flat_map(|(cell, heading)| heading.onward().map(|way| (cell, way)));
        heads = ways.filter_map(|(cell, way)| Some((board.beyond(cell, way)?, way))).collect();
        heads.retain(|(cell, _)| steps_to_leave.get(cell).is_none_or(|&wait| wait <= steps));
        if heads.is_empty() {
            return Some(steps);
        }
        (steps, visits) = (steps + 1, visits + heads.len());
    }
    None
}
