//! The levels that ship inside the program.

use fairground_rules::{Level, Playable, registry};

const LEVELS: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// A level that ships with the game.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// Such as `luxor/first-steps`.
    pub id: &'static str,
    /// Its RON text.
    pub source: &'static str,
    /// How hard the bots find it, from 0 to 100. The test that reviews every level keeps its game's table true.
    pub difficulty: Option<u32>,
}

impl BuiltIn {
    /// Every one, game by game in the order of the menu.
    pub fn all() -> impl Iterator<Item = Self> {
        registry::all().flat_map(|game| Self::of_game(game.id))
    }

    /// One game's levels, in the order of play.
    pub fn of_game(game: &str) -> impl Iterator<Item = Self> {
        LEVELS.iter().copied().filter(move |level| level.game() == game)
    }

    /// The level with this id.
    pub fn find(id: &str) -> Option<Self> {
        LEVELS.iter().copied().find(|level| level.id == id)
    }

    /// The same, or the first level of the game with this id.
    pub fn find_or_first(id: &str) -> Option<Self> {
        Self::find(id).or_else(|| Self::of_game(id).next())
    }

    /// The level that follows it in its game.
    pub fn next(self) -> Option<Self> {
        Self::of_game(self.game()).skip_while(|level| level.id != self.id).nth(1)
    }

    /// The level itself.
    ///
    /// # Panics
    /// If a broken level was built in, which the tests of the rules rule out.
    pub fn load(self) -> Playable {
        let level = Level::parse(self.source).unwrap_or_else(|error| panic!("{}: {error}", self.id));
        registry::playable(level).unwrap_or_else(|problems| panic!("{}: {problems}", self.id))
    }

    fn game(self) -> &'static str {
        self.id.split_once('/').map_or(self.id, |(game, _)| game)
    }
}
