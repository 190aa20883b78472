//! The platformer's rules, played out on small grids.

mod adventure;
mod bot;
mod core_rules;
mod edge_cases;
mod enemy_pieces;
mod handling;
mod movement;
mod other_moves;
mod prover;
mod reachable;
mod review;
mod tiles_and_enemies;

use super::*;
use crate::{Buttons, Playable, registry, testing};

const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const JUMP: Buttons = Buttons::PRIMARY;
const FLAT: &str = "S............................G\n##############################";

/// `grid` has white space between its rows, and `more` is any further fields.
fn draft(grid: &str, more: &str) -> Level {
    testing::draft("platformer", &format!("{}, {more}", testing::grid(grid)))
}

fn scene_with(grid: &str, more: &str) -> Platformer {
    Platformer::start(&registry::playable(draft(grid, more)).unwrap(), 1)
}

fn scene(grid: &str) -> Platformer {
    scene_with(grid, "")
}

/// A ledge to start on, with a floor this many tiles below it that is made of `landing`.
fn cliff(tiles: usize, landing: &str) -> Platformer {
    scene(&format!("S.G {} #{landing}# ###", "#.# ".repeat(tiles - 1)).replacen("S.G", "..G S.#", 1))
}

/// Ticks as a session would, with the buttons going down in the first tick, and gives what happened.
fn hold(game: &mut Platformer, buttons: Buttons, ticks: u32) -> Vec<Event> {
    let mut events: Vec<Event> = Vec::new();
    let inputs = (0..ticks).map(|tick| if tick == 0 { Input::press(buttons) } else { Input::hold(buttons) });
    testing::play(game, inputs, |game| events.extend(&game.events));
    events
}

fn wait(game: &mut Platformer, ticks: u32) -> Vec<Event> {
    hold(game, Buttons::NONE, ticks)
}

/// Keeps buttons down until something is so, and counts the ticks.
fn hold_until(game: &mut Platformer, buttons: Buttons, is_done: impl Fn(&Platformer) -> bool) -> u32 {
    let mut ticks = 1..1_000;
    let done = ticks.find(|_| {
        game.tick(Input::hold(buttons));
        is_done(game)
    });
    done.expect("it happens within a thousand ticks")
}

/// Where the rabbit's feet are, in tiles.
fn feet(game: &Platformer) -> Vec2 {
    game.state.rabbit.feet.now / TILE
}

fn hearts(game: &Platformer) -> u8 {
    game.state.rabbit.hearts
}

fn is_in_air(game: &Platformer) -> bool {
    game.state.rabbit.footing == Footing::Air
}

fn is_hurt(game: &Platformer) -> bool {
    game.events.iter().any(|event| matches!(event, Event::Hurt(_)))
}

/// The tiles that a standing jump rises if its key is held for this many ticks.
fn jump_height(key: Buttons, ticks: u32) -> f32 {
    let mut game = scene(FLAT);
    hold(&mut game, key, ticks.min(18));
    hold_until(&mut game, if ticks > 18 { key } else { Buttons::NONE }, |game| {
        game.state.rabbit.velocity.y >= 0.0
    });
    1.0 - feet(&game).y
}

fn enemy_places(game: &Platformer) -> Vec<Vec2> {
    game.state
        .entities
        .query::<(&Enemy, &Position)>()
        .iter()
        .map(|(_, position)| position.now / TILE)
        .collect()
}
