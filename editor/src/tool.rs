//! What a click in the viewport does.

use fairground_rules::level::{Declaration, Outline};

/// One entry of the palette. Indices are those of the game's declaration.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Move,
    Points,
    Track,
    Span(usize),
    Piece(usize),
    Tile(usize),
}

impl Tool {
    /// A game's palette.
    pub fn all(game: &Declaration) -> Vec<Self> {
        let has_points =
            game.tracks.is_some() || game.pieces.iter().any(|kind| kind.outline != Outline::Never);
        let mut tools = vec![Self::Move];
        tools.extend(has_points.then_some(Self::Points));
        if let Some(tracks) = &game.tracks {
            tools.push(Self::Track);
            tools.extend((0..tracks.spans.len()).map(Self::Span));
        }
        tools.extend((0..game.placeable_pieces().len()).map(Self::Piece));
        tools.extend((0..game.tiles.len()).map(Self::Tile));
        tools
    }

    /// The name and the help of what it makes, or of itself.
    pub fn describe(self, game: &Declaration) -> (&'static str, &'static str) {
        match (self, &game.tracks) {
            (Self::Points, _) => ("points", "Shapes tracks, outlines and routes."),
            (Self::Track, Some(tracks)) => ("new track", tracks.help),
            (Self::Span(kind), Some(tracks)) => (tracks.spans[kind].name, tracks.spans[kind].help),
            (Self::Piece(kind), _) => {
                let kind = game.placeable_pieces()[kind];
                (kind.name, kind.help)
            }
            (Self::Tile(tile), _) => (game.tiles[tile].name, game.tiles[tile].help),
            _ => ("move", "Selects things and moves them."),
        }
    }

    pub fn how_to(self) -> &'static str {
        match self {
            Self::Move => {
                "Ctrl adds to the selection, and Delete deletes it. The wheel zooms, and the right button pans."
            }
            Self::Points => {
                "Click to add a point to what is selected, or on a line to insert one. Escape ends."
            }
            Self::Track => "Click where it begins, then at each further point.",
            Self::Span(_) => "Drag along a track.",
            Self::Piece(_) => "Click to place one.",
            Self::Tile(0) => "Drag to erase.",
            Self::Tile(_) => "Drag to paint. Painting past an edge makes the grid larger.",
        }
    }
}
