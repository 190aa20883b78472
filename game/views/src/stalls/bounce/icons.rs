//! The picture of each thing that a level may hold.

use fairground_ui::draw::Sprite;

use crate::{api::Element, data::bounce::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    Some(match element {
        Element::Piece("balloon") => art::BALLOON[0],
        Element::Piece("wall") => art::WALL,
        Element::Piece("bumper") => art::BUMPER,
        Element::Piece("trapeze") => art::BAR,
        Element::Piece("fan") => art::FAN[0],
        Element::Piece("hoop") => art::HOOP_FRONT,
        Element::Piece("start") => art::NINJA_CHEER,
        _ => return None,
    })
}
