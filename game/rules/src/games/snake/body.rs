//! The snake itself: its pace, its steps, and what it can run into.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Direction, Event, Ground, Phase, Snake};
use crate::TICK_SECONDS;

/// One cell's worth of snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Segment {
    /// In a portal, this is the end that the snake comes out of.
    pub cell: Cell,
    /// The way that the head was going when it came here.
    pub heading: Direction,
    /// Whether it ate an apple here.
    pub has_fed: bool,
}

/// The snake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    /// The head first. Never empty.
    pub segments: VecDeque<Segment>,
    /// What the tail last left behind.
    pub vacated: Segment,
}

/// How the snake died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// The way that it tried to go.
    pub heading: Direction,
    /// What was there.
    pub obstacle: Obstacle,
}

/// What is deadly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    /// A wall, or the edge of the grid.
    Wall,
    /// Its own body.
    Body,
}

impl Body {
    /// Facing right, and trailing back from the start, round corners if it must, as far as there is floor.
    pub(super) fn laid_on(board: &Board, length: usize) -> Self {
        let mut last = Segment { cell: board.start, heading: Direction::Right, has_fed: false };
        let mut kept_clear = BTreeSet::from([last.cell, last.cell.toward(last.heading)]);
        let mut segments: VecDeque<Segment> = VecDeque::new();
        while segments.len() + 1 < length {
            let behind = |heading: Direction| (heading, last.cell.toward(heading.opposite()));
            // The head faces right, so its neck can only lie to its left.
            let ways = if segments.is_empty() { 1 } else { 3 };
            let mut places = last.heading.onward().map(behind).into_iter().take(ways);
            let Some((heading, cell)) = places
                .find(|&(_, cell)| board.ground(cell) == Some(Ground::Floor) && kept_clear.insert(cell))
            else {
                break;
            };
            segments.push_back(Segment { heading, ..last });
            last = Segment { cell, heading, has_fed: false };
        }
        segments.push_back(last);
        Self { segments, vacated: Segment { cell: last.cell.toward(last.heading.opposite()), ..last } }
    }

    /// The first segment.
    pub fn head(&self) -> Segment {
        self.segments[0]
    }

    /// Where it lies, the head first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.segments.iter().map(|segment| segment.cell)
    }

    fn tail(&self) -> Segment {
        self.segments[self.segments.len() - 1]
    }
}

/// Runs the timer, and says whether a step is due.
pub(super) fn keep_pace(Snake { state, .. }: &mut Snake) -> bool {
    if state.phase != Phase::Moving {
        return false;
    }
    state.timer = state.timer.saturating_add(1);
    state.stride += state.params.speed * TICK_SECONDS;
    let is_due = state.stride >= 1.0;
    state.stride = state.stride.fract();
    is_due
}

/// Where a step this way would land. The tail is no obstacle, since it moves on in the same step.
pub(super) fn landing(game: &Snake, heading: Direction) -> Result<Cell, Obstacle> {
    let Snake { board, free_cells, state, .. } = game;
    let cell = board.beyond(state.body.head().cell, heading).ok_or(Obstacle::Wall)?;
    let is_tail = board.slot(cell) == board.slot(state.body.tail().cell);
    if free_cells.is_taken(board, cell) && !is_tail && !state.apples.contains_key(&cell) {
        return Err(Obstacle::Body);
    }
    Ok(cell)
}

/// Moves the head on by a cell, and the tail too unless there is an apple in that cell.
pub(super) fn step(game: &mut Snake, heading: Direction) {
    let landing = landing(game, heading);
    let Snake { board, free_cells, state, events, .. } = game;
    let cell = match landing {
        Ok(cell) => cell,
        Err(obstacle) => {
            state.phase = Phase::Crashed(Crash { heading, obstacle });
            return events.push(Event::Crashed);
        }
    };
    events.extend((heading != state.body.head().heading).then_some(Event::Turned));
    events.extend(board.twin(cell).map(|from| Event::Warped { from, to: cell }));
    let has_fed = state.apples.contains_key(&cell);
    state.body.segments.push_front(Segment { cell, heading, has_fed });
    if let Some(tail) = state.body.segments.pop_back_if(|_| !has_fed) {
        free_cells.mark(board, tail.cell, false);
        state.body.vacated = tail;
    }
    free_cells.mark(board, cell, true);
}
