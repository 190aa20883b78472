//! What a node stands for. It is kept as text in the node's tag, so that copying, pasting and undoing
//! carry it along.

use fairground_rules::{
    level::{Piece, Settings, Span},
    text,
};
use fyrox::scene::node::Node;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// A node's part in a level.
///
/// Things of a kind are sorted by `order`, and not as in the tree, where undoing a deletion puts a
/// node last. Positions and angles here are those of the file, and count only until the node is moved.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are those of a level")]
pub enum NodeRole {
    Level {
        name: String,
        author: String,
        description: String,
        closing: String,
        settings: Settings,
    },
    /// The cells in each row, before any are painted beyond them.
    Map {
        row_lengths: Vec<usize>,
    },
    Track {
        order: f64,
    },
    /// A point of the track or the piece above it.
    Point {
        order: f64,
        at: Vec2,
    },
    /// When its track gains or loses points, it gets [new ends](super::span_roles).
    Span {
        order: f64,
        span: Span,
    },
    /// Its points are nodes of their own.
    Piece {
        order: f64,
        piece: Piece,
    },
}

impl NodeRole {
    /// A node's, if it has one.
    pub fn of(node: &Node) -> Option<Self> {
        text::parse(node.tag()).ok()
    }

    /// As a node's tag.
    pub fn tag(&self) -> String {
        text::one_line(self).unwrap_or_default()
    }
}
