//! What can stand in a chain.

use serde::{Deserialize, Serialize};

/// A colour of sphere, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Color(pub u8);

impl Color {
    /// How many there are.
    pub const COUNT: usize = 7;

    /// Every one, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }
}

/// How a thing in a chain behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    /// It drives the train ahead of it.
    Pusher,
    /// An ordinary sphere.
    Plain,
    /// It has no colour. A shot, or a match beside it, cracks it.
    Stone,
    /// A stone that the next shot or neighbouring match crumbles.
    CrackedStone,
    /// It matches nothing until a shot, or a match beside it, thaws the stretch of ice that it is in.
    Ice,
    /// It changes colour every few seconds, until a shot goes in beside it.
    Chameleon,
}

/// A sphere or a pusher, wherever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(in crate::games::luxor) struct Marble {
    pub kind: Kind,
    /// A pusher and a stone have none.
    pub color: Option<Color>,
}

impl Marble {
    pub const PUSHER: Self = Self { kind: Kind::Pusher, color: None };
    pub const STONE: Self = Self { kind: Kind::Stone, color: None };

    pub const fn plain(color: Color) -> Self {
        Self { kind: Kind::Plain, color: Some(color) }
    }

    /// The colour that it counts as in a run.
    pub fn matching_color(self) -> Option<Color> {
        self.color.filter(|_| self.kind != Kind::Ice)
    }

    /// Whether a shot is spent on it, and does not go in beside it.
    pub fn stops_shots(self) -> bool {
        matches!(self.kind, Kind::Stone | Kind::CrackedStone | Kind::Ice)
    }
}
