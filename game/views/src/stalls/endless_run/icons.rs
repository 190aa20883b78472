//! The picture of each thing that a level may hold.

use fairground_rules::{games::endless_run::declaration::Pattern, level::Named};
use fairground_ui::draw::Sprite;

use crate::{api::Element, assets::endless_run::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    let Element::Piece(name) = element else { return None };
    Pattern::named(name).map(blade)
}

pub(super) fn blade(pattern: Pattern) -> Sprite {
    match pattern {
        Pattern::Single => art::BLADE[0],
        Pattern::Aimed => art::BLADE[1],
        Pattern::Wall => art::BLADE[2],
        Pattern::Fan => art::BLADE[3],
        Pattern::Stairs => art::BLADE[4],
        Pattern::Firepot => art::FIREPOT,
        Pattern::Arrow => art::ARROW,
    }
}
