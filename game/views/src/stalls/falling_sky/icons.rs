//! The picture of each thing that a level may hold.

use fairground_ui::draw::Sprite;

use crate::{api::Element, data::falling_sky::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    Some(match element {
        Element::Piece("plain") => art::PLAIN[0],
        Element::Piece("heavy") => art::HEAVY[0],
        Element::Piece("drifting") => art::DRIFTING[0],
        Element::Piece("splitting") => art::SPLITTING[0],
        Element::Piece("small") => art::SMALL[0],
        _ => return None,
    })
}
