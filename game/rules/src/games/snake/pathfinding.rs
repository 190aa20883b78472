//! Finding a way to the nearest apple that leaves a way out again.

use std::collections::VecDeque;

use super::{Board, Cell, Direction, Snake, body::landing};
use crate::rng::Rng;

/// Steps for which it plays safe before it goes for an apple whatever comes after.
const MOST_SAFE_STEPS: u32 = 200;
/// Open cells for each segment, past which there is surely a way on.
const AMPLE_ROOM: usize = 4;

/// A direction, and where it leads.
pub(super) type Step = (Direction, Cell);

/// Makes one plan after another.
#[derive(Default)]
pub(super) struct Planner {
    safe_steps: u32,
    path_finder: PathFinder,
}

impl Planner {
    /// The steps to an apple, the last one first, or else one safe step. It is empty if no way is open. `is_wanted`
    /// is told the reading of the timer at which an apple grew.
    pub fn plan(&mut self, game: &Snake, rng: &mut Rng, is_wanted: impl Fn(u32) -> bool) -> Vec<Step> {
        let (board, heading) = (&game.board, game.state.body.head().heading);
        let body: Vec<Cell> = game.state.body.cells().collect();
        let is_target = |cell: Cell, _| game.state.apples.get(&cell).is_some_and(|&grown| is_wanted(grown));
        let has_target = game.state.apples.values().any(|&grown| is_wanted(grown));
        let target = has_target.then(|| self.path_finder.search(board, &body, heading, is_target)).flatten();
        if let Some(plan) = target.map(|cell| self.path_finder.way_to(board, cell))
            && (self.safe_steps > MOST_SAFE_STEPS
                || self.path_finder.room_after(game, &body, &plan) == usize::MAX)
        {
            self.safe_steps = 0;
            return plan;
        }
        self.safe_steps += 1;
        let open = heading.onward().into_iter().filter_map(|way| Some((way, landing(game, way).ok()?)));
        let rated =
            open.map(|step| ((self.path_finder.room_after(game, &body, &[step]), rng.below(8)), step));
        Vec::from_iter(rated.max_by_key(|&(rating, _)| rating).map(|(_, step)| step))
    }
}

/// Breadth-first search that knows the body will have moved on. Its table is kept from one search to the
/// next, so that a search costs what it visits and not the size of the board.
#[derive(Default)]
struct PathFinder {
    /// By slot.
    nodes: Vec<Node>,
    search: u32,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The search that wrote it. To any other it is blank.
    search: u32,
    /// The first step on which the body is out of the way.
    free_from: u32,
    /// The step that led here: its direction, and where it began.
    way_in: Option<Step>,
}

impl PathFinder {
    /// The nearest cell that is a goal, which is told the cell and whether the body lies there now.
    fn search(
        &mut self,
        board: &Board,
        body: &[Cell],
        heading: Direction,
        mut is_goal: impl FnMut(Cell, bool) -> bool,
    ) -> Option<Cell> {
        self.nodes.resize(board.slots(), Node::default());
        self.search += 1;
        for (free_from, &cell) in (1..).zip(body.iter().rev()) {
            self.node(board, cell).free_from = free_from;
        }
        // Never coming back to the head keeps every way in free of loops.
        self.node(board, body[0]).free_from = u32::MAX;
        let mut frontier: VecDeque<(Cell, Direction, u32)> = VecDeque::from([(body[0], heading, 1)]);
        while let Some((from, heading, step)) = frontier.pop_front() {
            for (way, cell) in
                heading.onward().into_iter().filter_map(|way| Some((way, board.beyond(from, way)?)))
            {
                let node = self.node(board, cell);
                if node.way_in.is_none() && node.free_from <= step {
                    node.way_in = Some((way, from));
                    if is_goal(cell, node.free_from > 0) {
                        return Some(cell);
                    }
                    frontier.push_back((cell, way, step + 1));
                }
            }
        }
        None
    }

    /// The steps by which the latest search came to a cell, the last one first.
    fn way_to(&self, board: &Board, mut cell: Cell) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        while let Some((way, from)) = self.nodes[board.slot(cell)].way_in {
            steps.push((way, std::mem::replace(&mut cell, from)));
        }
        steps
    }

    /// The cells left to a snake that has followed a plan, or `usize::MAX` if it could go on for ever.
    fn room_after(&mut self, game: &Snake, body: &[Cell], plan: &[Step]) -> usize {
        let (heading, end) = plan[0];
        let length = body.len() + usize::from(game.state.apples.contains_key(&end));
        let moved: Vec<Cell> =
            plan.iter().map(|step| step.1).chain(body.iter().copied()).take(length).collect();
        let mut open_cells: usize = 0;
        let way_out = self.search(&game.board, &moved, heading, |_, is_own_trail| {
            open_cells += 1;
            is_own_trail || open_cells > AMPLE_ROOM * length
        });
        if way_out.is_some() { usize::MAX } else { open_cells }
    }

    fn node(&mut self, board: &Board, cell: Cell) -> &mut Node {
        let node = &mut self.nodes[board.slot(cell)];
        if node.search != self.search {
            *node = Node { search: self.search, ..Node::default() };
        }
        node
    }
}
