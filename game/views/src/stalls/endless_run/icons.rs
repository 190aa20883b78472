//! The picture of each thing that a level may hold.

use fairground_ui::draw::Sprite;

use crate::{api::Element, data::endless_run::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    Some(match element {
        Element::Piece("single") => art::BLADE[0],
        Element::Piece("aimed") => art::BLADE[1],
        Element::Piece("wall") => art::BLADE[2],
        Element::Piece("fan") => art::BLADE[3],
        Element::Piece("stairs") => art::BLADE[4],
        _ => return None,
    })
}
