//! Apples: eating one, growing another, and the win.

use super::{Event, Phase, Snake};

pub(super) fn eat(Snake { state, events, tuning, .. }: &mut Snake) {
    let at = state.body.head().cell;
    if state.apples.remove(&at).is_some() {
        state.eaten += 1;
        events.push(Event::Ate { at, points: tuning.apple_points });
    }
}

/// Brings the apples up to their number, as far as there is room. Every free cell is as likely as another.
pub(super) fn grow(Snake { board, free_cells, state, events, tuning, .. }: &mut Snake) {
    while state.apples.len() < tuning.apples_at_once && free_cells.count() > 0 {
        let at = free_cells.nth_free(board, state.rng.below(free_cells.count()) as u32);
        free_cells.mark(board, at, true);
        state.apples.insert(at, state.timer);
        events.push(Event::AppleGrew { at });
    }
}

/// Comes after [`grow`], so a board with no apple on it is a full one.
pub(super) fn check_win(Snake { state, events, .. }: &mut Snake) {
    let is_done = state.params.goal.is_some_and(|goal| state.eaten >= goal) || state.apples.is_empty();
    if is_done && state.phase == Phase::Moving {
        state.phase = Phase::Won;
        events.push(Event::Won);
    }
}
