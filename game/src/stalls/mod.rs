//! How each game looks and sounds: one folder each, and the registry that lists them.

mod bounce;
mod cadence;
mod easel;
mod endless_run;
mod falling_sky;
mod flourish;
mod luxor;
mod ninja;
mod platformer;
mod quiz;
mod snake;
mod stall;
mod view;
mod word_scramble;

pub use easel::{Easel, Sketch};
pub use stall::{Element, Host, Loss, Mood, Stall};
pub use view::{AnyView, Attention, Cues, Opener, Scene, View, view_of};

/// Every stall, in the order of the midway.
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
