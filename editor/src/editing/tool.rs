//! What a press in the viewport does.

use fairground_rules::level::{Declaration, Outline, PieceKind, SpanKind, Tile};
use fairground_views::api::Element;

/// One entry of the palette.
#[derive(Clone, Copy, Debug, Default)]
pub enum Tool {
    /// Selects and moves.
    #[default]
    Move,
    /// Adds points to a track, an outline or a route.
    Points,
    /// Rotates the selection.
    Turn,
    /// Begins a track.
    Track,
    /// Marks a stretch of track.
    Span(&'static SpanKind),
    /// Places a piece.
    Piece(&'static PieceKind),
    /// Paints the grid.
    Tile(&'static Tile),
    /// Places the editor's stamp with this index.
    Stamp(usize),
}

impl PartialEq for Tool {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Stamp(one), Self::Stamp(other)) => one == other,
            _ => self.element() == other.element() && self.name() == other.name(),
        }
    }
}

impl Tool {
    /// Those that work on what is there.
    pub fn editing(game: &Declaration) -> Vec<Self> {
        let has_points =
            game.tracks.is_some() || game.pieces.iter().any(|kind| kind.outline != Outline::Never);
        [Self::Move].into_iter().chain(has_points.then_some(Self::Points)).chain([Self::Turn]).collect()
    }

    /// Those that make something: all that the game declares.
    pub fn making(game: &'static Declaration) -> Vec<Self> {
        let tracks = game
            .tracks
            .iter()
            .flat_map(|it| [Self::Track].into_iter().chain(it.spans.iter().map(Self::Span)));
        let pieces = game.placeable_pieces().into_iter().map(Self::Piece);
        game.tiles.iter().map(Self::Tile).chain(tracks).chain(pieces).collect()
    }

    /// What it makes.
    pub fn element(self) -> Option<Element<'static>> {
        match self {
            Self::Move | Self::Points | Self::Turn | Self::Stamp(_) => None,
            Self::Track => Some(Element::Track),
            Self::Span(kind) => Some(Element::Span(kind.name)),
            Self::Piece(kind) => Some(Element::Piece(kind.name)),
            Self::Tile(tile) => Some(Element::Tile(tile.symbol)),
        }
    }

    /// The heading that the palette shows it under.
    pub fn group(self) -> &'static str {
        match self {
            Self::Move | Self::Points | Self::Turn => "",
            Self::Track | Self::Span(_) => "Tracks",
            Self::Stamp(_) => "Stamps",
            Self::Piece(kind) => kind.group.unwrap_or("Pieces"),
            Self::Tile(tile) => tile.group.unwrap_or("Tiles"),
        }
    }

    /// What its button says.
    pub fn name(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Points => "points",
            Self::Turn => "turn",
            Self::Track => "new track",
            Self::Stamp(_) => "stamp",
            Self::Span(SpanKind { name, .. })
            | Self::Piece(PieceKind { name, .. })
            | Self::Tile(Tile { name, .. }) => name,
        }
    }

    /// What it makes, and how to use it.
    pub fn help(self) -> String {
        match self {
            Self::Move => {
                "Click or drag a box to select, and drag to move. Ctrl adds to the selection.".to_owned()
            }
            Self::Points => {
                "Click to add a point to what is selected, or on a line to insert one. Escape ends."
                    .to_owned()
            }
            Self::Turn => "Drag round the selection to turn it. Shift turns in steps.".to_owned(),
            Self::Track => "Click where the track begins, then at each further point.".to_owned(),
            Self::Stamp(_) => "A selection that you kept. Click to place it.".to_owned(),
            Self::Span(kind) => format!("{} Drag along a track.", kind.help),
            Self::Piece(kind) => format!("{} Click to place one.", kind.help),
            Self::Tile(tile) => format!("{} Drag to paint.", tile.help),
        }
    }
}

/// How a tile is applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TileMode {
    /// Along the way of the mouse.
    #[default]
    Brush,
    /// From the press to the release.
    Line,
    /// Between the same two corners.
    Rectangle,
    /// In place of all like cells that touch.
    Fill,
    /// Not at all: the tile that is clicked becomes the tool.
    Pick,
}
