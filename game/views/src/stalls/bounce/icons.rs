//! The picture of each thing that a level may hold.

use fairground_rules::{games::bounce::declaration::ArenaPiece, level::Named};
use fairground_ui::draw::Sprite;

use crate::{api::Element, assets::bounce::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    let Element::Piece(name) = element else { return None };
    Some(match ArenaPiece::named(name)? {
        ArenaPiece::Balloon => art::BALLOON[0],
        ArenaPiece::Wall => art::WALL,
        ArenaPiece::Bumper => art::BUMPER,
        ArenaPiece::Trapeze => art::BAR,
        ArenaPiece::Fan => art::FAN[0],
        ArenaPiece::Hoop => art::HOOP_FRONT,
        ArenaPiece::Start => art::NINJA_CHEER,
    })
}
