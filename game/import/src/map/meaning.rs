//! What something in a map may become: any tile or piece that the platformer declares.

use std::sync::LazyLock;

use fairground_rules::{
    games::platformer::{DECLARATION, Tile, declaration::PLATFORM},
    level::{Footing, PieceKind},
};
use glam::IVec2;

use crate::legend::NOTHING;

const MOVING_PLATFORM: &str = "moving platform";

/// Each kind of piece, with its name as it is written in a sentence.
static PIECE_NAMES: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    DECLARATION.pieces.iter().map(|kind| (kind.name, kind.name.replace('_', " "))).collect()
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    Tile(Tile),
    /// By the name of its kind.
    Piece(&'static str),
    /// Scenery, and whatever else a level has no use for.
    Nothing,
    /// Ground, or one-way if it is a thin object in a map that has other ground.
    Platform,
    /// Spikes, or ground if the map has no other.
    Obstacle,
    /// The start, unless something else is named as the player.
    Spawn,
    /// All that is known is whether it is solid.
    Collides(bool),
}

impl Meaning {
    /// Those that a user may choose.
    pub fn offered() -> impl Iterator<Item = Self> {
        let tiles = DECLARATION.tiles.iter().skip(1).map(|tile| Self::Tile(Tile::of(tile.symbol)));
        [Self::Nothing]
            .into_iter()
            .chain(tiles)
            .chain(DECLARATION.pieces.iter().map(|kind| Self::Piece(kind.name)))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tile(tile) => DECLARATION.tile(tile.symbol()).map_or("", |declared| declared.name),
            Self::Piece(name) if name == PLATFORM.name => MOVING_PLATFORM,
            Self::Piece(name) => PIECE_NAMES.iter().find(|it| it.0 == name).map_or(name, |it| &it.1),
            Self::Nothing | Self::Collides(false) => NOTHING,
            Self::Platform | Self::Collides(true) => Self::Tile(Tile::Ground).name(),
            Self::Obstacle => Self::Tile(Tile::Spikes).name(),
            Self::Spawn => Self::Tile(Tile::Start).name(),
        }
    }

    /// Whether it is something to stand on, of which a tile's properties may say more.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Platform | Self::Collides(true))
            || matches!(self, Self::Tile(tile) if is_floor(tile))
    }

    pub fn piece_kind(self) -> Option<&'static PieceKind> {
        if let Self::Piece(name) = self { DECLARATION.piece(name) } else { None }
    }
}

/// Whether things stand on it.
pub(super) fn is_floor(tile: Tile) -> bool {
    DECLARATION.tile(tile.symbol()).is_some_and(|declared| declared.footing != Footing::None)
}

/// Whether it fills the cells that it is drawn over. Anything else takes one cell.
pub(super) fn is_terrain(tile: Tile) -> bool {
    is_floor(tile)
        || tile.is_solid()
        || tile.wind() != IVec2::ZERO
        || matches!(tile, Tile::Spikes | Tile::Ladder | Tile::Water | Tile::FalseWall)
}

/// Such as ``ground `#` ``.
pub(super) fn describe(tile: Tile) -> String {
    format!("{} `{}`", Meaning::Tile(tile).name(), tile.symbol())
}
