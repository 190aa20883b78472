//! The picture of each thing that a level may hold.

use fairground_rules::geometry::Rect;
use fairground_ui::draw::Sprite;

use super::camera::ART_CELL;
use crate::{api::Element, assets::snake::art};

/// The one place in the sample maze where four walls meet, so that it has no edge.
const SOLID_WALL: Rect = Rect::new(1.5 * ART_CELL, 1.5 * ART_CELL, ART_CELL, ART_CELL);

pub(super) fn of(element: Element) -> Option<Sprite> {
    Some(match element {
        Element::Tile('#') => art::WALLS[0].cropped(SOLID_WALL),
        Element::Tile('S') => art::HEAD,
        Element::Tile(pair @ '1'..='4') => art::PORTAL[pair as usize - '1' as usize],
        _ => return None,
    })
}
