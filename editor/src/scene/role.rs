//! What a node stands for. It is kept as text in the node's tag, so that copying, pasting and undoing
//! carry it along.

use fairground_rules::{
    level::{Piece, Settings},
    text,
};
use fyrox::scene::node::Node;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A node's part in a level.
///
/// Things of a kind are in the order of their `rank`, and not of the tree, where undoing a deletion puts a
/// node last. Places and angles here are those of the file, and count only until the node is moved.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are those of a level")]
pub enum Role {
    Level {
        name: String,
        settings: Settings,
    },
    /// The cells in each row, before any are painted beyond them.
    Map {
        row_lengths: Vec<usize>,
    },
    Track {
        rank: f64,
    },
    /// A point of the track or the piece above it.
    Point {
        rank: f64,
        at: Vec2,
    },
    /// Its ends are ranks of points, so it stays where it is when points are added. A deletion gives it [new ones](super::span_roles).
    Span {
        rank: f64,
        kind: String,
        from: f64,
        to: f64,
    },
    /// Its points are nodes of their own.
    Piece {
        rank: f64,
        piece: Piece,
    },
}

impl Role {
    /// A node's, if it has one.
    pub fn of(node: &Node) -> Option<Self> {
        text::parse(node.tag()).ok()
    }

    /// As a node's tag.
    pub fn tag(&self) -> String {
        text::one_line(self).unwrap_or_default()
    }
}
