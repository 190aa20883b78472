//! What the tests of every game set their scenes with.

use crate::{Game, Input, Level, Playable, Status, registry};

/// A level, sound or not, from the text of its further fields.
pub fn draft(game: &str, fields: &str) -> Level {
    Level::parse(&format!(r#"(format: 1, game: "{game}", name: "Test", {fields})"#)).unwrap()
}

/// The same, for one with no errors.
pub fn playable(game: &str, fields: &str) -> Playable {
    registry::playable(draft(game, fields)).unwrap()
}

/// The `grid` field, from rows that are parted by white space.
pub fn grid(rows: &str) -> String {
    format!("grid: {:?}", Vec::from_iter(rows.split_whitespace()))
}

/// What `check` says of a level.
pub fn problems(level: &Level) -> Vec<String> {
    registry::problems(level).0.iter().map(ToString::to_string).collect()
}

/// Gives one input for each tick until the run ends, as a session would, and calls `watch` after each.
pub fn play<G: Game>(game: &mut G, inputs: impl IntoIterator<Item = Input>, mut watch: impl FnMut(&mut G)) {
    for input in inputs {
        if game.status() == Status::Playing {
            game.tick(input);
            watch(game);
        }
    }
}

/// An input for so many ticks.
pub fn kept_up(input: Input, ticks: u32) -> impl Iterator<Item = Input> {
    std::iter::repeat_n(input, ticks as usize)
}
