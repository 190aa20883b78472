//! The picture of each thing that a level may hold.

use fairground_rules::{
    games::platformer::{TILE, Tile, declaration::MapPiece},
    geometry::Rect,
    level::Named,
};
use fairground_ui::draw::Sprite;
use glam::Vec2;

use crate::{api::Element, assets::platformer::art};

pub(super) fn of(element: Element) -> Option<Sprite> {
    match element {
        Element::Tile(symbol) => of_tile(Tile::of(symbol)),
        Element::Piece(name) => Some(match MapPiece::named(name)? {
            MapPiece::Platform => art::DECK,
            MapPiece::Sign => art::SIGNPOST,
            _ => return None,
        }),
        _ => None,
    }
}

fn of_tile(tile: Tile) -> Option<Sprite> {
    let middle_cell = Rect::around(Vec2::ZERO, TILE, TILE);
    Some(match tile {
        Tile::Air => return None,
        Tile::Ground => art::MEADOW_GROUND.cropped(Rect::new(TILE, -2.0, TILE, TILE)),
        Tile::Plank => art::PLANK.cropped(middle_cell),
        Tile::Crumbling => art::SLAB[1].with_origin(middle_cell.min.with_x(0.0)),
        Tile::Spikes => art::SPIKES,
        Tile::Carrot => art::CARROT,
        Tile::Walker => art::HEDGEHOG[0],
        Tile::Start => art::RABBIT_IDLE[0],
        Tile::Goal => art::BURROW,
        Tile::Hopper => art::TOAD_SITTING,
        Tile::Flyer => art::WASP[0],
        Tile::Toadstool => art::TOADSTOOL[0],
        Tile::Spring => art::SPRING[1],
        Tile::Ladder => art::LADDER.cropped(middle_cell),
        Tile::Key => art::KEY,
        Tile::Door => art::DOOR,
        Tile::Heart => art::HEART,
        Tile::Checkpoint => art::FLAG[0],
        _ => return None,
    })
}
