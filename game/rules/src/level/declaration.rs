//! What a game's levels may hold. Validation and the format's reference both come from this.

use glam::{IVec2, Vec2};

use super::{Level, Piece, Problems, Setting, Settings, decorations, medals};

/// The schema of one game's levels.
#[derive(Debug)]
pub struct Declaration {
    /// The name in a level's `game` field and on the command line.
    pub id: &'static str,
    /// Its own settings.
    pub settings: &'static [Setting],
    /// The tiles of its grid, the empty one first. With none, it has no grid.
    pub tiles: &'static [Tile],
    /// Pixels along a cell's side, in the coordinates that pieces use.
    pub cell_size: f32,
    /// What its tracks are, if it has any.
    pub tracks: Option<Tracks>,
    /// What may be placed.
    pub pieces: &'static [PieceKind],
    /// The list that it draws on, if any.
    pub list: Option<List>,
    /// Finds the problems that only this game knows of, in a level that has no other errors.
    pub check: fn(&Level, &mut Problems),
    /// Fills in what a new level begins with.
    pub starter: fn(&mut Level),
    /// Changes a level so that its run begins at a point, for a test. A start tile is moved without this.
    pub start_at: Option<fn(&mut Level, Vec2)>,
    /// The piece that does what a tile does in a cell and has settings of its own, and the tile to leave under it.
    pub piece_for_tile: fn(&Level, char, IVec2) -> Option<(Piece, char)>,
    /// The two ends of the stretch that a piece patrols, if nothing is in its way.
    pub range_of: fn(&Piece) -> Option<[Vec2; 2]>,
}

impl Declaration {
    /// A game whose levels hold nothing, to be filled in with `..`.
    pub(crate) const fn new(id: &'static str) -> Self {
        Self {
            id,
            settings: &[],
            tiles: &[],
            cell_size: 48.0,
            tracks: None,
            pieces: &[],
            list: None,
            check: |_, _| {},
            starter: |_| {},
            start_at: None,
            piece_for_tile: |_, _, _| None,
            range_of: |_| None,
        }
    }

    /// Its usual settings, the medal scores that every game has, and then its other groups.
    pub fn all_settings(&self) -> impl Iterator<Item = &'static Setting> + Clone {
        let usual = self.settings.iter().take_while(|setting| setting.group.is_empty()).count();
        let (usual, others) = self.settings.split_at(usual);
        usual.iter().chain(medals::SETTINGS).chain(others)
    }

    /// The tile with this symbol.
    pub fn tile(&self, symbol: char) -> Option<&'static Tile> {
        self.tiles.iter().find(|tile| tile.symbol == symbol)
    }

    /// Its own kinds of piece, then the decorations, unless its levels are only lists.
    pub fn all_pieces(&self) -> impl Iterator<Item = &'static PieceKind> + Clone + use<> {
        self.pieces.iter().chain(if self.list.is_none() { &decorations::KINDS[..] } else { &[] })
    }

    /// Those of them that a palette offers. A picture comes from a file instead.
    pub fn placeable_pieces(&self) -> Vec<&'static PieceKind> {
        self.all_pieces().filter(|kind| !kind.has_picture).collect()
    }

    /// The tile that a level has exactly one of, which is where its run begins.
    pub fn start_tile(&self) -> Option<&'static Tile> {
        self.tiles.iter().find(|tile| (tile.at_least, tile.at_most) == (1, 1))
    }

    /// The kind of piece with this name.
    pub fn piece(&self, name: &str) -> Option<&'static PieceKind> {
        self.all_pieces().find(|kind| kind.name == name)
    }

    /// From the middle of a kind of piece to its place, which is its foot if it stands.
    pub fn foot_offset(&self, kind: &str) -> Vec2 {
        Vec2::Y * if self.piece(kind).is_some_and(|kind| kind.stands) { self.cell_size / 2.0 } else { 0.0 }
    }

    /// Whether a piece's outline bends through its points, and does not run straight between them.
    pub fn is_smooth(&self, piece: &Piece) -> bool {
        self.piece(&piece.kind).and_then(|kind| kind.smooth_if).is_none_or(|flag| piece.settings.get(flag))
    }
}

/// A list in a level. A game that has one needs at least one item in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// The `words` field.
    Words,
    /// The `questions` field.
    Questions,
}

/// One kind of cell.
#[derive(Debug)]
pub struct Tile {
    /// Its character in the grid.
    pub symbol: char,
    /// What a person calls it.
    pub name: &'static str,
    /// What it does.
    pub help: &'static str,
    /// The fewest that a level may have.
    pub at_least: usize,
    /// The most that a level may have.
    pub at_most: usize,
    /// Whether things stand on it.
    pub footing: Footing,
    /// The symbol that it becomes when left and right change places.
    pub mirrored: char,
    /// The symbol that it becomes when top and bottom change places.
    pub flipped: char,
    /// The symbol that it becomes after a quarter turn clockwise.
    pub turned: char,
    /// The heading that a palette shows it under, if not that of all tiles.
    pub group: Option<&'static str>,
}

/// What a tile is to something above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Nothing stands on it.
    None,
    /// Pieces settle on it.
    Ledge,
    /// Pieces settle on it, and a floor of it is carried on when the map is widened.
    Ground,
}

impl Tile {
    /// A tile that a level may have any number of.
    pub const fn new(symbol: char, name: &'static str, help: &'static str) -> Self {
        let (mirrored, flipped, turned) = (symbol, symbol, symbol);
        Self {
            symbol,
            name,
            help,
            at_least: 0,
            at_most: usize::MAX,
            footing: Footing::None,
            mirrored,
            flipped,
            turned,
            group: None,
        }
    }

    /// The same tile, under a heading of the palette.
    pub const fn in_group(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }

    /// The same tile, as [`Footing::Ground`].
    pub const fn ground(self) -> Self {
        Self { footing: Footing::Ground, ..self }
    }

    /// The same tile, as [`Footing::Ledge`].
    pub const fn ledge(self) -> Self {
        Self { footing: Footing::Ledge, ..self }
    }

    /// The same tile, with its counterpart from left to right. That one names this one in turn.
    pub const fn mirrors_to(self, mirrored: char) -> Self {
        Self { mirrored, ..self }
    }

    /// The same tile, with its counterpart from top to bottom. That one names this one in turn.
    pub const fn flips_to(self, flipped: char) -> Self {
        Self { flipped, ..self }
    }

    /// The same tile, with the next of a ring of two or four that a quarter turn clockwise leads round.
    pub const fn turns_to(self, turned: char) -> Self {
        Self { turned, ..self }
    }
}

/// A game's tracks. A level has at least one.
#[derive(Debug)]
pub struct Tracks {
    /// What they are for.
    pub help: &'static str,
    /// How stretches of them may be marked.
    pub spans: &'static [SpanKind],
}

/// One way to mark a stretch of track.
#[derive(Debug)]
pub struct SpanKind {
    /// The name in a span's `kind` field.
    pub name: &'static str,
    /// What it does.
    pub help: &'static str,
}

/// One kind of placed thing.
#[derive(Debug)]
pub struct PieceKind {
    /// The name in a piece's `kind` field.
    pub name: &'static str,
    /// What it does.
    pub help: &'static str,
    /// Whether its `angle` means anything.
    pub turns: bool,
    /// Whether it has `points`.
    pub outline: Outline,
    /// The flag without which its outline is straight from point to point. With no such flag, it is smooth.
    pub smooth_if: Option<&'static Setting<bool>>,
    /// Its own settings.
    pub settings: &'static [Setting],
    /// Whether a run goes the same without it.
    pub is_cosmetic: bool,
    /// Whether it has `text`.
    pub has_text: bool,
    /// Whether it needs a `picture`.
    pub has_picture: bool,
    /// Whether its place is its foot, which an editor settles on the ground.
    pub stands: bool,
    /// Whether one with these settings flies or swims, and so is not settled.
    pub is_airborne: fn(&Settings) -> bool,
    /// Changes its own settings, such as which way it faces, when left and right change places.
    pub mirror: fn(&mut Settings),
    /// Whether a level has at most one, so that mirror mode makes no second.
    pub is_single: bool,
    /// The heading that a palette shows it under, if not that of all pieces.
    pub group: Option<&'static str>,
}

impl PieceKind {
    /// A piece with a place and nothing more, to be filled in with `..`.
    pub const fn new(name: &'static str, help: &'static str) -> Self {
        Self {
            name,
            help,
            turns: false,
            outline: Outline::Never,
            smooth_if: None,
            settings: &[],
            is_cosmetic: false,
            has_text: false,
            has_picture: false,
            stands: false,
            is_airborne: |_| false,
            mirror: |_| {},
            is_single: false,
            group: None,
        }
    }
}

/// Whether a kind of piece has further points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// It is a single point.
    Never,
    /// It may have some, such as a route.
    Optional,
    /// It needs at least one, as a wall does.
    Required,
}
