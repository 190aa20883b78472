//! Snake: eat apples and grow, and run into neither a wall nor yourself.

mod apples;
mod board;
mod body;
mod bot;
mod check;
mod cycle;
pub mod declaration;
mod difficulty;
mod free_cells;
pub(crate) mod generator;
mod layout;
mod pathfinding;
mod policy;
mod review;
mod steering;
#[cfg(test)]
mod tests;
mod unbeatable;

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

pub use board::{Board, Cell, Direction, Ground};
pub use body::{Body, Crash, Obstacle, Segment};
pub use declaration::DECLARATION;
pub use difficulty::{Difficulty, DifficultyParams};
pub use layout::Layout;

use crate::{
    Digest, Game, Input, Level, Snapshot, Status, TICKS_PER_SECOND,
    rng::Rng,
    session::{Rules, SnapshotError},
    solver::{Solver, prover},
};
use declaration::Tuning;
use free_cells::FreeCells;

/// For the registry.
pub(crate) static RULES: Rules = Rules::of::<Snake>(&DECLARATION);
pub(crate) static SOLVER: Solver =
    Solver::of::<bot::SnakeBot>(prover::search::<policy::SnakePolicy>).with_reviewer(review::REVIEWER);

/// A run of Snake.
pub struct Snake {
    /// The walls and portals.
    pub board: Board,
    /// Where the board lies on the field.
    pub layout: Layout,
    /// All that changes.
    pub state: State,
    /// What happened in the latest tick.
    pub events: Vec<Event>,
    /// Follows from the board and the state, and is as large as the board, so no snapshot holds it.
    free_cells: FreeCells,
    tuning: Tuning,
}

/// All that ticking changes.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// How far the run has got.
    pub phase: Phase,
    /// The goal and the speed. They are Normal's until a difficulty is chosen.
    pub params: DifficultyParams,
    /// The snake.
    pub body: Body,
    /// Each apple, with the reading of the timer at which it appeared.
    pub apples: BTreeMap<Cell, u32>,
    /// Apples eaten.
    pub eaten: u32,
    /// The timer: ticks for which the snake has moved.
    pub timer: u32,
    /// The cell under the mouse, while the player steers with it.
    pub aim: Option<Cell>,
    /// Turns that wait for a step, the oldest first.
    pub turns: VecDeque<Direction>,
    /// The share of the latest step that has passed.
    stride: f32,
    rng: Rng,
}

/// The stages of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The difficulty menu is up.
    Choosing,
    /// The snake waits for this many ticks more.
    Ready(u32),
    /// It is on its way.
    Moving,
    /// It has eaten its goal, or filled the board.
    Won,
    /// It is dead.
    Crashed(Crash),
}

/// Something to show or sound once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Event {
    SetOff,
    Turned,
    Ate { at: Cell, points: u32 },
    AppleGrew { at: Cell },
    Warped { from: Cell, to: Cell },
    Crashed,
    Won,
}

impl Game for Snake {
    fn start(level: &Level, seed: u64) -> Self {
        let (board, tuning) = (Board::new(level), Tuning::of(level));
        let state = State {
            phase: if tuning.own_params.is_some() {
                Phase::Ready(tuning.ready_ticks)
            } else {
                Phase::Choosing
            },
            params: tuning.own_params.unwrap_or(tuning.normal),
            body: Body::laid_on(&board, tuning.start_length),
            apples: BTreeMap::new(),
            eaten: 0,
            timer: 0,
            aim: None,
            turns: VecDeque::new(),
            stride: 1.0,
            rng: Rng::new(seed),
        };
        let (layout, free_cells) = (Layout::of(&board), FreeCells::of(&board));
        let mut game = Self { board, layout, state, events: Vec::new(), free_cells, tuning };
        game.mark_all(true);
        apples::grow(&mut game);
        game
    }

    fn tick(&mut self, input: Input) {
        self.events.clear();
        steering::read_input(self, input);
        difficulty::choose(self, input);
        difficulty::count_down(self);
        if body::keep_pace(self) {
            let heading = steering::next_heading(self);
            body::step(self, heading);
            apples::eat(self);
            apples::grow(self);
            apples::check_win(self);
        }
    }

    fn status(&self) -> Status {
        match self.state.phase {
            Phase::Choosing | Phase::Ready(_) | Phase::Moving => Status::Playing,
            Phase::Won => Status::Won,
            Phase::Crashed(_) => Status::Lost,
        }
    }

    fn score(&self) -> u32 {
        self.state.eaten * self.tuning.apple_points + self.time_bonus()
    }

    fn digest(&self) -> Digest {
        let Cell { column, row } = self.state.body.head().cell;
        Digest::of_counts([column, row], Some(&self.state.rng))
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn state_text(&self) -> ron::Result<String> {
        crate::text::with_field_names(&self.state)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), SnapshotError> {
        let state: State = snapshot.read()?;
        self.mark_all(false);
        self.state = state;
        self.mark_all(true);
        self.events.clear();
        Ok(())
    }
}

impl Snake {
    /// Whole seconds on the timer.
    pub fn seconds(&self) -> u32 {
        self.state.timer / TICKS_PER_SECOND
    }

    /// The points for a win within the level's par.
    pub fn time_bonus(&self) -> u32 {
        let spared = self.tuning.par_seconds.saturating_sub(self.seconds());
        if self.state.phase == Phase::Won { spared * self.tuning.second_points } else { 0 }
    }

    /// How far the head had got from its last cell to its present one, `seconds_later` than this tick.
    /// Just before a step this is a little below 0.
    pub fn stride(&self, seconds_later: f32) -> f32 {
        match self.state.phase {
            Phase::Moving | Phase::Won => {
                (self.state.stride + seconds_later * self.state.params.speed).min(1.0)
            }
            Phase::Choosing | Phase::Ready(_) | Phase::Crashed(_) => 1.0,
        }
    }

    /// The way that the snake will go next, as far as the keys have said.
    pub fn intent(&self) -> Direction {
        self.state.turns.front().copied().unwrap_or(self.state.body.head().heading)
    }

    /// What a difficulty means on this level.
    pub fn params_of(&self, difficulty: Difficulty) -> DifficultyParams {
        match difficulty {
            Difficulty::Easy => self.tuning.easy,
            Difficulty::Normal => self.tuning.normal,
            Difficulty::Hard => self.tuning.hard,
            Difficulty::Infinite(speed) => DifficultyParams { goal: None, speed: speed as f32 },
        }
    }

    /// Tells `free_cells` about every cell of the snake and every apple.
    fn mark_all(&mut self, is_taken: bool) {
        for cell in self.state.body.cells().chain(self.state.apples.keys().copied()) {
            self.free_cells.mark(&self.board, cell, is_taken);
        }
    }
}
