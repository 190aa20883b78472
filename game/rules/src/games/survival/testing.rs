//! What the tests of both games set their scenes with.

use std::collections::BTreeMap;

use glam::Vec2;
use hecs::{Component, World};

use super::GROUND_Y;
use crate::{
    Buttons, Game, Input, Playable,
    ecs::{Id, components::Position},
    testing,
};

/// The side of one character of a scene.
pub const CELL: f32 = 80.0;
/// Settings that keep the level's own source out of a scene.
pub const QUIET: &str = r#""from_seconds": 3600"#;

pub fn level(game: &str, settings: &str, pieces: &str) -> Playable {
    testing::playable(game, &format!("settings: {{{settings}}}, pieces: [{pieces}]"))
}

/// Each character of a scene with the middle of its cell. The last row stands on the ground.
pub fn cells(rows: &[&str]) -> Vec<(char, Vec2)> {
    let mut cells: Vec<(char, Vec2)> = Vec::new();
    for (row, text) in rows.iter().rev().enumerate() {
        let y = GROUND_Y - (row as f32 + 0.5) * CELL;
        let place = |column: usize| Vec2::new((column as f32 + 0.5) * CELL, y);
        cells.extend(text.chars().enumerate().map(|(column, symbol)| (symbol, place(column))));
    }
    cells
}

/// Holds some buttons for so many ticks or until the run ends, as a session would, and calls `watch` after each.
pub fn hold<G: Game>(game: &mut G, buttons: Buttons, ticks: u32, watch: impl FnMut(&mut G)) {
    testing::play(game, testing::kept_up(Input::hold(buttons), ticks), watch);
}

/// Where each entity with a `T` is, oldest first.
pub fn places<T: Component>(world: &World) -> Vec<Vec2> {
    let mut query = world.query::<(&Id, &Position)>().with::<&T>();
    let sorted: BTreeMap<&Id, &Position> = query.iter().collect();
    sorted.values().map(|position| position.now).collect()
}
