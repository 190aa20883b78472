//! The picture of each thing that a level may hold.

use fairground_rules::games::luxor::declaration::Placed;
use fairground_rules::level::Named;
use fairground_ui::draw::Sprite;

use super::worlds::DUNES;
use crate::{
    api::Element,
    assets::{luxor::art, luxor_bosses},
};

pub(super) fn of(element: Element) -> Option<Sprite> {
    Some(match element {
        Element::Track => DUNES.bed,
        Element::Span("tunnel") => DUNES.tunnel.strip,
        Element::Span("bridge") => DUNES.bridge.strip,
        Element::Piece(name) => match Placed::named(name)? {
            Placed::Wave => art::WAVE_FLAG,
            Placed::Mirror => art::ICON_MIRROR,
            Placed::Gate => art::ICON_GATE,
            Placed::Boss => luxor_bosses::art::SCORPION_GUARDED[0],
            Placed::Line => art::ICON_LINE,
            Placed::Shots => art::ICON_SHOTS,
        },
        _ => return None,
    })
}
