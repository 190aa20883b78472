//! From nodes back to a level.

use std::collections::BTreeSet;

use fairground_rules::{
    Level,
    edit::{Owner, Part, Selection},
    geometry::{FIELD, Rect},
    level::{Declaration, Piece, Span, Track},
    limits,
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node, tilemap::TileMap},
};
use glam::{Affine2, USizeVec2, Vec2};

use super::{NodeRole, PathPoint, ScenePath, coordinates, coordinates::PIXELS_PER_UNIT, tile_map};

/// A scale within this of what it should be has not been changed.
const UNSCALED: f32 = 0.001;

/// The level that a scene holds, and which node is what.
pub struct SceneLevel {
    /// What saving would write.
    pub level: Level,
    /// The scene's pixel for the level's (0, 0). It is the grid's corner, which moves as the grid grows.
    pub origin: Vec2,
    /// The node with the name and the settings.
    pub header: Option<Handle<Node>>,
    /// The tile map.
    pub map: Option<Handle<Node>>,
    /// In the level's order.
    pub tracks: Vec<ScenePath>,
    /// In the level's order.
    pub pieces: Vec<ScenePath>,
    /// What saving would leave out.
    pub unsavable: Vec<Unsavable>,
    /// Whether its paths are so far past the limit that curves would take all of memory. They are then drawn straight.
    pub is_too_long: bool,
}

/// A node, or something about one, that a level cannot hold.
pub struct Unsavable {
    /// The node.
    pub node: Handle<Node>,
    /// What is not saved, and what to do about it.
    pub message: String,
}

/// A node with a role, placed in the scene's pixels, and for a track or a piece the points and spans below it.
struct RoleNode {
    node: Handle<Node>,
    role: NodeRole,
    transform: Affine2,
    parts: Vec<RoleNode>,
}

impl RoleNode {
    fn order(&self) -> f64 {
        match self.role {
            NodeRole::Track { order }
            | NodeRole::Point { order, .. }
            | NodeRole::Span { order, .. }
            | NodeRole::Piece { order, .. } => order,
            NodeRole::Level { .. } | NodeRole::Map { .. } => f64::NEG_INFINITY,
        }
    }
}

impl SceneLevel {
    /// Reads the nodes from `root` down. What has no node, such as a list of words, is taken from `opened`.
    pub fn of(graph: &Graph, root: Handle<Node>, game: &Declaration, opened: &Level) -> Self {
        let level = Level { grid: Vec::new(), tracks: Vec::new(), pieces: Vec::new(), ..opened.clone() };
        let (tracks, pieces, unsavable) = (Vec::new(), Vec::new(), Vec::new());
        let mut scene_level = Self {
            level,
            origin: Vec2::ZERO,
            header: None,
            map: None,
            tracks,
            pieces,
            unsavable,
            is_too_long: false,
        };
        let mut all: Vec<RoleNode> = Vec::new();
        scene_level.gather(graph, root, Affine2::IDENTITY, &mut all);
        // This puts the map, and so the origin, before all that counts from it.
        all.sort_by(|a, b| a.order().total_cmp(&b.order()));
        all.into_iter().for_each(|found| scene_level.take(graph, game, found));

        let is_short =
            scene_level.paths().map(ScenePath::straight_length).sum::<f64>() <= 2.0 * limits::TRACK_LENGTH;
        scene_level.is_too_long = !is_short;
        scene_level.tracks.iter_mut().for_each(|path| path.sample(is_short));
        for (path, piece) in scene_level.pieces.iter_mut().zip(&scene_level.level.pieces) {
            path.sample(is_short && game.is_smooth(piece));
        }
        scene_level
    }

    /// Tracks, then pieces.
    pub fn paths(&self) -> impl Iterator<Item = &ScenePath> {
        self.tracks.iter().chain(&self.pieces)
    }

    /// What the level covers: its grid, or else the field.
    pub fn area(&self, game: &Declaration) -> Rect {
        let size = self.grid_size().as_vec2() * game.cell_size;
        if game.tiles.is_empty() || size.min_element() == 0.0 {
            FIELD
        } else {
            Rect { min: Vec2::ZERO, max: size }
        }
    }

    /// The grid's columns and rows.
    pub fn grid_size(&self) -> USizeVec2 {
        USizeVec2::new(self.level.columns(), self.level.grid.len())
    }

    /// The path of a track or a piece.
    pub fn path(&self, owner: Owner) -> &ScenePath {
        match owner {
            Owner::Track(track) => &self.tracks[track],
            Owner::Piece(piece) => &self.pieces[piece],
        }
    }

    /// Which part of a track or a piece a node is, if any.
    pub fn part_of(&self, node: Handle<Node>) -> Option<(Owner, Part)> {
        self.parts().find(|part| part.0 == node).map(|(_, owner, part)| (owner, part))
    }

    /// The parts that some nodes are.
    pub fn selection(&self, nodes: &[Handle<Node>]) -> Selection {
        let nodes: BTreeSet<&Handle<Node>> = nodes.iter().collect();
        let parts = self.parts().filter(|part| nodes.contains(&part.0)).map(|(_, owner, part)| (owner, part));
        Selection { parts: parts.collect(), ..Selection::default() }
    }

    fn parts(&self) -> impl Iterator<Item = (Handle<Node>, Owner, Part)> {
        let owners = (0..self.tracks.len()).map(Owner::Track).chain((0..self.pieces.len()).map(Owner::Piece));
        owners.zip(self.paths()).flat_map(|(owner, path)| {
            let points = path.points.iter().zip(0..).filter(|(point, _)| point.node != path.node);
            let points = points.map(|(point, index)| (point.node, Part::Point(index)));
            let spans = path.spans.iter().zip(0..).map(|(span, index)| (span.0, Part::Span(index)));
            let all = [(path.node, Part::Whole)].into_iter().chain(points).chain(spans);
            all.map(move |(node, part)| (node, owner, part))
        })
    }

    /// Finds the nodes with roles. Points and spans are handed up to the nearest track or piece.
    fn gather(&mut self, graph: &Graph, node: Handle<Node>, outer: Affine2, all: &mut Vec<RoleNode>) {
        let (transform, first_below) = (outer * coordinates::transform(&graph[node]), all.len());
        graph[node].children().iter().for_each(|&child| self.gather(graph, child, transform, all));
        let Some(role) = NodeRole::of(&graph[node]) else {
            return self.add_unsavable(
                graph,
                node,
                "is not saved: a level has no such thing; use the palette",
            );
        };
        if graph[node].has_scripts_assigned() {
            self.add_unsavable(graph, node, "has a script, which is not saved; remove it");
        }
        let is_part = |found: &mut RoleNode| {
            matches!(
                (&role, &found.role),
                (NodeRole::Track { .. }, NodeRole::Point { .. } | NodeRole::Span { .. })
                    | (NodeRole::Piece { .. }, NodeRole::Point { .. })
            )
        };
        let mut parts: Vec<RoleNode> = all.extract_if(first_below.., is_part).collect();
        parts.sort_by(|a, b| a.order().total_cmp(&b.order()));
        all.push(RoleNode { node, role, transform, parts });
    }

    fn take(&mut self, graph: &Graph, game: &Declaration, found: RoleNode) {
        match (&found.role, graph[found.node].cast::<TileMap>()) {
            (NodeRole::Level { name, author, description, closing, settings }, _) => {
                if let Some(inner) = self.header.replace(found.node) {
                    self.add_unsavable(
                        graph,
                        inner,
                        "is a second level, whose settings are not saved; delete it",
                    );
                }
                (self.level.name, self.level.settings) = (name.clone(), settings.clone());
                [self.level.author, self.level.description, self.level.closing] =
                    [author, description, closing].map(String::clone);
            }
            (NodeRole::Map { row_lengths }, Some(map)) if self.map.is_none() => {
                let grid = tile_map::read_grid(game, map, row_lengths);
                (self.map, self.level.grid) = (Some(found.node), grid.rows);
                self.origin = coordinates::displayable(
                    found.transform.transform_point2(grid.corner.as_vec2() * PIXELS_PER_UNIT),
                );
                if grid.too_far > 0 {
                    self.add_unsavable(graph, found.node, "has tiles too far off to be saved; erase them");
                }
                if !found.transform.x_axis.abs_diff_eq(Vec2::X * game.cell_size / PIXELS_PER_UNIT, UNSCALED) {
                    self.add_unsavable(
                        graph,
                        found.node,
                        "is turned or scaled, which is not saved; undo that",
                    );
                }
            }
            (NodeRole::Map { .. }, _) => {
                self.add_unsavable(graph, found.node, "is not saved: a level has one tile map; delete it")
            }
            (NodeRole::Track { .. }, _) => self.take_track(&found),
            (NodeRole::Piece { piece, .. }, _) => {
                let scales = Vec2::new(found.transform.x_axis.length(), found.transform.y_axis.length());
                if !scales.abs_diff_eq(Vec2::ONE, UNSCALED) {
                    self.add_unsavable(
                        graph,
                        found.node,
                        "has a scale, which only its points keep; use its settings",
                    );
                }
                self.take_piece(&found, piece);
            }
            (NodeRole::Point { .. } | NodeRole::Span { .. }, _) => {
                self.add_unsavable(
                    graph,
                    found.node,
                    "is not saved: it is on no track or piece; drag it onto one in the World Viewer",
                );
            }
        }
    }

    fn take_track(&mut self, found: &RoleNode) {
        let (points, mut path) = self.read_path(found, self.origin);
        let mut spans: Vec<Span> = Vec::new();
        for part in &found.parts {
            if let NodeRole::Span { order, span } = &part.role {
                spans.push(span.clone());
                path.spans.push((part.node, *order));
            }
        }
        self.level.tracks.push(Track { points, spans });
        self.tracks.push(path);
    }

    fn take_piece(&mut self, found: &RoleNode, written: &Piece) {
        let (points, mut path) = self.read_path(found, found.transform.translation);
        let shown = coordinates::displayable(found.transform.translation - self.origin);
        let order = path.order_for_index(0);
        path.points.insert(0, PathPoint { node: found.node, order, at: shown });
        let (at, angle) = (
            coordinates::read_position(written.at, shown),
            coordinates::read_angle(written.angle, found.transform),
        );
        self.level.pieces.push(Piece { at, angle, points, ..written.clone() });
        self.pieces.push(path);
    }

    /// The points of a track or a piece, counted from `zero`, and the path through them.
    fn read_path(&self, found: &RoleNode, zero: Vec2) -> (Vec<Vec2>, ScenePath) {
        let (mut positions, mut points): (Vec<Vec2>, Vec<PathPoint>) = (Vec::new(), Vec::new());
        for part in &found.parts {
            if let NodeRole::Point { order, at } = part.role {
                let shown = part.transform.translation;
                positions.push(coordinates::read_position(at, shown - zero));
                points.push(PathPoint {
                    node: part.node,
                    order,
                    at: coordinates::displayable(shown - self.origin),
                });
            }
        }
        (
            positions,
            ScenePath {
                node: found.node,
                order: found.order(),
                points,
                spans: Vec::new(),
                samples: Vec::new(),
            },
        )
    }

    fn add_unsavable(&mut self, graph: &Graph, node: Handle<Node>, message: &str) {
        self.unsavable.push(Unsavable { node, message: format!("\"{}\" {message}", graph[node].name()) });
    }
}
