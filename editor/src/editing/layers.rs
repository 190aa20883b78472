//! The layers of a level, which can be hidden and locked. That is the editor's state, and no part of the level.

use std::collections::BTreeSet;

use fairground_rules::{
    Level,
    edit::{Owner, Selection},
    level::{Declaration, Piece, decorations},
};

/// From the top of the picture to the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Decorations over the play.
    Front,
    /// The game's own pieces.
    Pieces,
    /// Its tracks.
    Tracks,
    /// Its grid.
    Map,
    /// Decorations under the play.
    Behind,
    /// The picture behind everything.
    Backdrop,
}

impl Layer {
    /// Those that a game's levels have.
    pub fn all(game: &Declaration) -> Vec<Self> {
        let has = |layer: &Self| match layer {
            Self::Front | Self::Behind => game.list.is_none(),
            Self::Pieces => !game.pieces.is_empty(),
            Self::Tracks => game.tracks.is_some(),
            Self::Map => !game.tiles.is_empty(),
            Self::Backdrop => true,
        };
        [Self::Front, Self::Pieces, Self::Tracks, Self::Map, Self::Behind, Self::Backdrop]
            .into_iter()
            .filter(has)
            .collect()
    }

    /// The one that a piece lies in.
    pub fn of_piece(piece: &Piece) -> Self {
        match decorations::is_decoration(piece).then(|| piece.settings.get(&decorations::LAYER)) {
            None => Self::Pieces,
            Some(decorations::Layer::Front) => Self::Front,
            Some(decorations::Layer::Behind) => Self::Behind,
        }
    }

    /// The one that a track or a piece lies in.
    pub fn of(owner: Owner, level: &Level) -> Self {
        match owner {
            Owner::Track(_) => Self::Tracks,
            Owner::Piece(piece) => Self::of_piece(&level.pieces[piece]),
        }
    }

    /// Its tracks or pieces, in the level's order.
    pub fn owners(self, level: &Level) -> Vec<Owner> {
        let tracks = (0..level.tracks.len()).map(Owner::Track);
        let all = tracks.chain((0..level.pieces.len()).map(Owner::Piece));
        all.filter(|&owner| Self::of(owner, level) == self).collect()
    }

    /// What a designer sees it called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Front => "Art in front",
            Self::Pieces => "Pieces",
            Self::Tracks => "Tracks",
            Self::Map => "Map",
            Self::Behind => "Art behind",
            Self::Backdrop => "Backdrop",
        }
    }
}

/// How the layers of one level stand.
#[derive(Debug, Default)]
pub struct Layers {
    /// Neither drawn nor changed.
    pub hidden: BTreeSet<Layer>,
    /// Drawn, and not changed.
    pub locked: BTreeSet<Layer>,
    /// The one whose contents are listed. New art goes in front if that is the one, and otherwise behind.
    pub open: Option<Layer>,
}

impl Layers {
    /// Whether it is drawn.
    pub fn is_shown(&self, layer: Layer) -> bool {
        !self.hidden.contains(&layer)
    }

    /// Whether it can be selected and changed.
    pub fn is_editable(&self, layer: Layer) -> bool {
        self.is_shown(layer) && !self.locked.contains(&layer)
    }

    /// Where new art goes.
    pub fn for_art(&self) -> Layer {
        if self.open == Some(Layer::Front) { Layer::Front } else { Layer::Behind }
    }

    /// Less all that cannot be changed.
    pub(super) fn editable_part(&self, mut selection: Selection, level: &Level) -> Selection {
        selection.parts.retain(|part| self.is_editable(Layer::of(part.0, level)));
        if self.is_editable(Layer::Map) {
            selection
        } else {
            Selection { cells: None, floating: None, ..selection }
        }
    }
}
