//! Snake's rules, played out on small boards. A grid of text sets each scene.

mod core_rules;
mod edge_cases;
mod mazes_and_portals;

use super::{
    Direction::{Down, Left, Right, Up},
    *,
};
use crate::{registry, testing};

const OPEN: &str = "......... ......... ..S...... ......... .........";

/// Rows are parted by spaces.
fn draft(settings: &str, grid: &str) -> Level {
    testing::draft("snake", &format!("settings: {{{settings}}}, {}", testing::grid(grid)))
}

fn start(settings: &str, grid: &str) -> Snake {
    Snake::start(&registry::playable(draft(settings, grid)).unwrap(), 1)
}

/// A snake that is about to take its first step. The only apples are at the `a`s of the grid, and no more
/// grow. One lies off the board, so that it is never full.
fn scene_with(settings: &str, grid: &str) -> Snake {
    let mut game = start(&format!(r#""apples": 99, {settings}"#), &grid.replace('a', "."));
    let level = draft("", grid);
    let apples = level.cells().filter(|cell| cell.2 == 'a').map(|(x, y, _)| Cell::new(x as i32, y as i32));
    game.mark_all(false);
    game.state.apples = apples.chain([Cell::new(-9, -9)]).map(|cell| (cell, 0)).collect();
    game.mark_all(true);
    (game.tuning.apples_at_once, game.state.phase, game.state.stride) = (0, Phase::Moving, 0.0);
    game
}

fn scene(grid: &str) -> Snake {
    scene_with("", grid)
}

fn press(game: &mut Snake, direction: Direction) {
    game.tick(Input::press(steering::button(direction)));
}

fn choose(game: &mut Snake, difficulty: Difficulty) {
    game.tick(Input::choose(difficulty.choice()));
}

/// Keeps up an input until the snake has taken this many steps, or the run has ended.
fn steps_with(game: &mut Snake, steps: usize, input: Input) {
    for _ in 0..steps {
        let before = game.state.body.head();
        while game.state.body.head() == before && game.status() == Status::Playing {
            game.tick(input);
        }
    }
}

fn steps(game: &mut Snake, steps: usize) {
    steps_with(game, steps, Input::IDLE);
}

/// One step in each direction.
fn go(game: &mut Snake, directions: &[Direction]) {
    for &direction in directions {
        press(game, direction);
        steps(game, 1);
    }
}

fn mouse_on(game: &Snake, column: i32, row: i32) -> Input {
    let origin = game.layout.origin(game.state.body.head().cell.center());
    Input::IDLE.pointing_at(origin + Cell::new(column, row).center() * game.layout.cell)
}

fn cells(game: &Snake) -> Vec<(i32, i32)> {
    game.state.body.cells().map(|cell| (cell.column, cell.row)).collect()
}

fn obstacle(game: &Snake) -> Option<Obstacle> {
    if let Phase::Crashed(crash) = game.state.phase { Some(crash.obstacle) } else { None }
}

/// One row, with an apple on every cell ahead of the snake.
fn feast(apples: usize) -> Snake {
    start(r#""apples_at_once": 1000"#, &format!("..S{}", ".".repeat(apples)))
}
