//! What can be drawn with: everything that a game declares, and the player's stamps.

use fairground_rules::level::{Declaration, Outline, PieceKind, SpanKind, Tile, Tracks};
use fairground_views::api::Element;

/// One entry of the palette.
#[derive(Clone, Copy)]
pub(in crate::editor) enum Brush {
    Tile(&'static Tile),
    Track(&'static Tracks),
    Span(&'static SpanKind),
    Piece(&'static PieceKind),
    /// The toolbox's stamp with this index.
    Stamp(usize),
}

impl Brush {
    /// The empty tile is left to the eraser.
    pub fn all(game: &'static Declaration) -> Vec<Self> {
        let tiles = game.tiles.iter().skip(1).map(Self::Tile);
        let spans = game.tracks.iter().flat_map(|tracks| tracks.spans).map(Self::Span);
        tiles
            .chain(game.tracks.iter().map(Self::Track))
            .chain(spans)
            .chain(game.placeable_pieces().into_iter().map(Self::Piece))
            .collect()
    }

    /// What its game has a picture of.
    pub fn element(self) -> Option<Element<'static>> {
        match self {
            Self::Tile(tile) => Some(Element::Tile(tile.symbol)),
            Self::Track(_) => Some(Element::Track),
            Self::Span(kind) => Some(Element::Span(kind.name)),
            Self::Piece(kind) => Some(Element::Piece(kind.name)),
            Self::Stamp(_) => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tile(Tile { name, .. })
            | Self::Span(SpanKind { name, .. })
            | Self::Piece(PieceKind { name, .. }) => name,
            Self::Track(_) => "track",
            Self::Stamp(_) => "stamp",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Tile(Tile { help, .. })
            | Self::Track(Tracks { help, .. })
            | Self::Span(SpanKind { help, .. })
            | Self::Piece(PieceKind { help, .. }) => help,
            Self::Stamp(_) => "A selection that you kept.",
        }
    }

    /// The heading that the whole palette shows it under.
    pub fn group(self) -> &'static str {
        match self {
            Self::Tile(tile) => tile.group.unwrap_or("Tiles"),
            Self::Track(_) | Self::Span(_) => "Tracks",
            Self::Piece(kind) => kind.group.unwrap_or("Pieces"),
            Self::Stamp(_) => "Stamps",
        }
    }

    pub fn symbol(self) -> Option<char> {
        if let Self::Tile(tile) = self { Some(tile.symbol) } else { None }
    }

    /// Whether it is drawn as a line.
    pub fn is_path(self) -> bool {
        matches!(self, Self::Track(_) | Self::Piece(PieceKind { outline: Outline::Required, .. }))
    }

    /// How to draw with it.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Tile(_) => {
                "<click|tap> or drag to paint. <The right button erases|Two fingers move the view>."
            }
            Self::Span(_) => "drag along a track, or drag the handle at either end of one.",
            Self::Stamp(_) => "<click|tap> to place it.",
            _ if self.is_path() => "drag to draw one, or <click|tap> it out point by point.",
            _ => "<click|tap> to place one, or drag for a row.",
        }
    }
}

/// A declared name as people write it: `run_speed` becomes `Run speed`.
pub fn display_name(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
