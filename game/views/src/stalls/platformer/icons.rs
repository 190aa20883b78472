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
            MapPiece::Enemy => art::GOAT_STANDING,
            MapPiece::Rope => art::ROPE_ICON,
            MapPiece::ZipLine => art::ZIP_LINE_ICON,
            MapPiece::Cannon => art::CANNON_ICON,
            MapPiece::Chaser => art::WARNING,
            MapPiece::Boss => art::CROWN,
        }),
        _ => None,
    }
}

pub(super) fn of_tile(tile: Tile) -> Option<Sprite> {
    let middle_cell = Rect::around(Vec2::ZERO, TILE, TILE);
    Some(match tile {
        Tile::Air => return None,
        Tile::Ground => art::GROUND_ICON,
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
        Tile::GoldenCarrot => art::GOLDEN_CARROT,
        Tile::FalseWall => art::FALSE_WALL_ICON,
        Tile::HiddenPlank => art::HIDDEN_PLANK_ICON,
        Tile::Dandelion => art::DANDELION,
        Tile::WindLeft => art::GUST_LEFT,
        Tile::WindRight => art::GUST,
        Tile::Updraft => art::GUST_UP,
        Tile::Soil => art::SOIL_ICON,
        Tile::Water => art::WATER_ICON,
        Tile::Bubble => art::BUBBLE,
        Tile::Switch => art::RED_SWITCH,
        Tile::RedBlock => art::RED_BLOCK,
        Tile::BlueBlock => art::BLUE_BLOCK,
        Tile::Moss => art::MOSS_ICON,
        Tile::Ice => art::ICE_ICON,
        Tile::BeltLeft => art::BELT_LEFT_ICON,
        Tile::BeltRight => art::BELT[0],
        Tile::Gate => art::GATE,
        Tile::Dangler => art::SPIDER[0],
        Tile::Leaper => art::FISH[0],
        Tile::Swimmer => art::PIKE[1],
        Tile::Swooper => art::BAT[1],
        Tile::Charger => art::GOAT_STANDING,
        Tile::Orbiter => art::CLOCKWORK_BIRD[0],
    })
}
