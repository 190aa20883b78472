//! How each game looks and sounds: one folder each, and the registry that lists them.

use fairground_rules::games::quiz::declaration::SIGN_IN;
use fairground_ui::draw::Sprite;

use crate::{
    api::{Element, Stall},
    decorations,
};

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

/// The picture of something that a stall's levels may hold, decorations included.
pub fn icon(stall: &Stall, element: Element) -> Option<Sprite> {
    let decoration = if let Element::Piece(kind) = element { decorations::icon(kind) } else { None };
    decoration.or_else(|| (stall.icon)(element))
}

/// Whether a scored run of a level comes only after signing in. An author may leave that out.
pub fn needs_sign_in(level: &fairground_rules::Playable) -> bool {
    of(level).needs_sign_in && level.settings.get(&SIGN_IN)
}
