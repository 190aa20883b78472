//! The picture of each thing that a level may hold.

use fairground_ui::draw::Sprite;

use crate::{api::Element, assets::luxor::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    Some(match element {
        Element::Track => art::DUNES_TRACK,
        Element::Span("tunnel") => art::DUNES_TUNNEL,
        Element::Span("bridge") => art::DUNES_BRIDGE,
        _ => return None,
    })
}
