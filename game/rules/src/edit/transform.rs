//! Flips and quarter turns, which suit tiles as well as tracks and pieces.

use glam::{IVec2, Vec2};

use super::{Draft, Edit, Floating, Owner, Part, Selection, Splice, snap_to_pixel};
use crate::{
    geometry::{Rect, in_bounds},
    level::{Declaration, Piece, PieceKind},
};

/// A change of orientation that takes cells to cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// Left and right change places.
    FlipX,
    /// Top and bottom change places.
    FlipY,
    /// A quarter turn.
    Clockwise,
    /// A quarter turn back.
    Anticlockwise,
}

impl Transform {
    /// What becomes of an offset from the middle.
    pub(super) fn vector(self, offset: Vec2) -> Vec2 {
        match self {
            Self::FlipX => offset.with_x(-offset.x),
            Self::FlipY => offset.with_y(-offset.y),
            Self::Clockwise => offset.perp(),
            Self::Anticlockwise => -offset.perp(),
        }
    }

    /// What becomes of a size in cells.
    pub(super) fn size(self, size: IVec2) -> IVec2 {
        self.vector(size.as_vec2()).abs().as_ivec2()
    }

    /// What becomes of a cell in a rectangle of this size. Both count from the rectangle's corner.
    pub(super) fn cell(self, cell: IVec2, size: IVec2) -> IVec2 {
        let twice_from_middle = self.vector((2 * cell + 1 - size).as_vec2()).as_ivec2();
        (twice_from_middle + self.size(size) - 1) / 2
    }

    /// A tile's counterpart.
    pub(super) fn symbol(self, game: &Declaration, symbol: char) -> char {
        let Some(tile) = game.tile(symbol) else { return symbol };
        match self {
            Self::FlipX => tile.mirrored,
            Self::FlipY => tile.flipped,
            Self::Clockwise => tile.turned,
            Self::Anticlockwise => {
                game.tiles.iter().find(|other| other.turned == symbol).map_or(symbol, |other| other.symbol)
            }
        }
    }

    /// What becomes of a point, when the middle of what is transformed goes from one place to another.
    pub(super) fn point(self, point: Vec2, [from, to]: [Vec2; 2]) -> Vec2 {
        snap_to_pixel(to + self.vector(in_bounds(point) - from))
    }

    /// The same of a piece, with its angle, its path and the way that it faces.
    pub(super) fn piece(self, game: &Declaration, piece: &Piece, middles: [Vec2; 2]) -> Piece {
        let (mut piece, kind) = (piece.clone(), game.piece(&piece.kind));
        // One that stands goes with the cell that it is in, and stays at the foot of it.
        let foot = game.foot_offset(&piece.kind);
        piece.at = in_bounds(self.point(piece.at - foot, middles) + foot);
        piece.points.iter_mut().for_each(|point| *point = self.point(*point, [Vec2::ZERO; 2]));
        let Some(kind) = kind else { return piece };
        if kind.turns {
            piece.angle = whole_angle(match self {
                Self::FlipX => -piece.angle,
                Self::FlipY => 180.0 - piece.angle,
                Self::Clockwise => piece.angle + 90.0,
                Self::Anticlockwise => piece.angle - 90.0,
            });
        }
        // To flip from top to bottom is to flip from left to right, and then to make a half turn.
        if self == Self::FlipX || (self == Self::FlipY && kind.turns) {
            mirror_settings(kind, &mut piece);
        }
        piece
    }
}

impl Draft {
    /// Flips or turns what is selected about its middle, and gives it as it then is. Cells stay on the grid, and
    /// nothing is done if they cannot.
    pub fn transform(&mut self, selection: &Selection, transform: Transform) -> Option<Selection> {
        let floating = match self.floating(selection) {
            Some(floating) => Some(self.transform_floating(&floating, transform)?),
            None => None,
        };
        let cells = floating.as_ref().map(Floating::area);
        let middles = match selection.cells.zip(cells) {
            Some((before, after)) => [before, after].map(|area| self.pixels(area).center()),
            None => [self.middle_of(selection, transform); 2],
        };
        for owner in selection.by_owner().into_keys() {
            match owner {
                Owner::Track(_) => {
                    self.move_points(owner, &[Part::Whole], |point| transform.point(point, middles))
                }
                Owner::Piece(index) => {
                    let piece = transform.piece(self.game(), &self.level().pieces[index], middles);
                    self.apply(Edit::Pieces(Splice::replace(index, piece)));
                }
            }
        }
        Some(Selection { parts: selection.parts.clone(), cells, floating })
    }

    /// Of the selected tracks and pieces, such that a lone piece stays where it is.
    fn middle_of(&self, selection: &Selection, transform: Transform) -> Vec2 {
        let places = selection.by_owner().into_keys().flat_map(|owner| {
            let foot = match owner {
                Owner::Piece(index) => self.game().foot_offset(&self.level().pieces[index].kind),
                Owner::Track(_) => Vec2::ZERO,
            };
            self.places(owner).map(move |place| place - foot)
        });
        let middle = Rect::enclosing(places).unwrap_or_default().center();
        // A turn about half a pixel would take points off whole pixels.
        if matches!(transform, Transform::FlipX | Transform::FlipY) { middle } else { middle.round() }
    }
}

/// To the nearest degree, and less than a full turn.
pub(super) fn whole_angle(degrees: f32) -> f32 {
    (degrees.round() as i64 % 360) as f32
}

/// A setting that this brings back to its default is left out.
fn mirror_settings(kind: &PieceKind, piece: &mut Piece) {
    let before = piece.settings.clone();
    (kind.mirror)(&mut piece.settings);
    for setting in kind.settings {
        let value = piece.settings.0.get(setting.name);
        if value != before.0.get(setting.name) && value == Some(&setting.default_value()) {
            piece.settings.replace(setting.name, None);
        }
    }
}
