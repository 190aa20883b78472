//! How each game looks and sounds: one folder each, and the registry that lists them.

use crate::api::Stall;

mod bounce;
mod endless_run;
mod falling_sky;
mod luxor;
pub mod platformer;
pub mod quiz;
pub mod snake;
mod survival;
pub mod word_scramble;

/// Every stall, in the order of the menu.
pub static ALL: &[&Stall] = &[
    &luxor::STALL,
    &platformer::STALL,
    &bounce::STALL,
    &snake::STALL,
    &endless_run::STALL,
    &falling_sky::STALL,
    &word_scramble::STALL,
    &quiz::STALL,
];

/// The stall of the game with this id.
pub fn find(game: &str) -> Option<&'static Stall> {
    ALL.iter().copied().find(|stall| stall.game.id == game)
}

/// The stall that a level is played in.
pub fn of(level: &fairground_rules::Playable) -> &'static Stall {
    of_game(level.declaration())
}

/// The stall of a game.
pub fn of_game(game: &fairground_rules::level::Declaration) -> &'static Stall {
    find(game.id).expect("a test holds the two registries to the same games")
}
