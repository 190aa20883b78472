//! Which way the snake goes: keys queue turns, and the mouse leads it.

use super::{Cell, Direction, Phase, Snake, body};
use crate::{Buttons, Input};

/// Enough for a double turn and one more. Beyond that, keys would act too long after they were pressed.
const MOST_QUEUED: usize = 3;
/// The snake turns once the mouse is this many times further aside than ahead. At 1 it would zigzag
/// along every diagonal.
const TURN_RATIO: f32 = 2.0;

pub(super) fn button(direction: Direction) -> Buttons {
    match direction {
        Direction::Right => Buttons::RIGHT,
        Direction::Down => Buttons::DOWN,
        Direction::Left => Buttons::LEFT,
        Direction::Up => Buttons::UP,
    }
}

pub(super) fn read_input(Snake { layout, state, .. }: &mut Snake, input: Input) {
    if state.phase == Phase::Choosing {
        return;
    }
    let head = state.body.head();
    state.aim = input.pointer().map(|pointer| layout.cell_under(pointer, head.cell.center()));
    for turn in Direction::ALL.into_iter().filter(|&turn| input.pressed.any(button(turn))) {
        // While the snake waits, a second key is a change of mind and not a second turn.
        if state.phase != Phase::Moving {
            state.turns.clear();
        }
        let last = state.turns.back().copied().unwrap_or(head.heading);
        if turn != last && turn != last.opposite() && state.turns.len() < MOST_QUEUED {
            state.turns.push_back(turn);
        }
    }
}

/// Takes one turn from the queue, or else follows the mouse, or else goes straight on.
pub(super) fn next_heading(game: &mut Snake) -> Direction {
    let queued = game.state.turns.pop_front();
    queued.or_else(|| turn_toward(game, game.state.aim?)).unwrap_or(game.state.body.head().heading)
}

/// The mouse never turns the snake into something, so it follows a wall until there is a way through.
/// It does let the snake run into what lies squarely between the two.
fn turn_toward(game: &Snake, aim: Cell) -> Option<Direction> {
    let head = game.state.body.head();
    let reach = |direction: Direction| (aim.center() - head.cell.center()).dot(direction.vector());
    let is_open = |direction: Direction| body::landing(game, direction).is_ok();
    let [ahead, sides @ ..] = head.heading.onward();
    sides.into_iter().filter(|&side| is_open(side)).find(|&side| {
        let is_squarely_behind = reach(side) == 0.0 && reach(ahead) < 0.0;
        let is_called = reach(side) > 0.0 && (reach(side) > TURN_RATIO * reach(ahead) || !is_open(ahead));
        is_called || is_squarely_behind
    })
}
