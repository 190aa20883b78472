//! The picture of each thing that a level may hold.

use fairground_rules::{games::falling_sky::declaration::CloudKind, level::Named};
use fairground_ui::draw::Sprite;

use crate::{api::Element, assets::falling_sky::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    let Element::Piece(name) = element else { return None };
    Some(match CloudKind::named(name)? {
        CloudKind::Plain => art::PLAIN[0],
        CloudKind::Heavy => art::HEAVY[0],
        CloudKind::Drifting => art::DRIFTING[0],
        CloudKind::Splitting => art::SPLITTING[0],
        CloudKind::Small => art::SMALL[0],
        CloudKind::Thunder => art::THUNDER[0],
        CloudKind::Diving => art::DIVING[0],
    })
}
