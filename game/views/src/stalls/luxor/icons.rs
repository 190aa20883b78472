//! The picture of each thing that a level may hold.

use fairground_ui::draw::Sprite;

use super::worlds::DUNES;
use crate::api::Element;

pub(super) fn of(element: Element) -> Option<Sprite> {
    Some(match element {
        Element::Track => DUNES.bed,
        Element::Span("tunnel") => DUNES.tunnel.strip,
        Element::Span("bridge") => DUNES.bridge.strip,
        Element::Piece(_) => crate::assets::luxor::art::PUSHER[0],
        _ => return None,
    })
}
