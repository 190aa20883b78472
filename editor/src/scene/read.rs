//! From nodes back to a level.

use fairground_rules::{
    Level,
    geometry::{FIELD, Rect},
    level::{Declaration, Piece, Span, Track},
    limits,
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node, tilemap::TileMap},
};
use glam::{Affine2, USizeVec2, Vec2};

use super::{
    Corner, Line, Role, grid,
    space::{self, PIXELS_PER_UNIT},
};

/// A scale within this of what it should be has not been changed.
const UNSCALED: f32 = 0.001;

/// The level that a scene holds, and which node is what.
pub struct Reading {
    /// What saving would write.
    pub level: Level,
    /// The scene's pixel for the level's (0, 0). It is the grid's corner, which moves as the grid grows.
    pub origin: Vec2,
    /// The node with the name and the settings.
    pub header: Option<Handle<Node>>,
    /// The tile map.
    pub map: Option<Handle<Node>>,
    /// In the level's order.
    pub tracks: Vec<Line>,
    /// In the level's order.
    pub pieces: Vec<Line>,
    /// What saving would leave out.
    pub strays: Vec<Stray>,
}

/// A node, or something about one, that a level cannot hold.
pub struct Stray {
    /// The culprit.
    pub node: Handle<Node>,
    /// What is not saved, and what to do about it.
    pub complaint: String,
}

/// A part of a level that has a node. Indices are the level's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Subject {
    Map,
    Track(usize),
    TrackPoint { track: usize, corner: usize },
    Span { track: usize, span: usize },
    Piece(usize),
    PiecePoint { piece: usize, corner: usize },
}

/// A node with a role, placed in the scene's pixels, and for a track or a piece the points and spans below it.
struct Found {
    node: Handle<Node>,
    role: Role,
    placement: Affine2,
    parts: Vec<Found>,
}

impl Found {
    fn rank(&self) -> f64 {
        match self.role {
            Role::Track { rank }
            | Role::Point { rank, .. }
            | Role::Span { rank, .. }
            | Role::Piece { rank, .. } => rank,
            Role::Level { .. } | Role::Map { .. } => f64::NEG_INFINITY,
        }
    }
}

impl Reading {
    /// Reads the nodes from `root` down. What has no node, such as a list of words, is taken from `opened`.
    pub fn of(graph: &Graph, root: Handle<Node>, game: &Declaration, opened: &Level) -> Self {
        let level = Level { grid: Vec::new(), tracks: Vec::new(), pieces: Vec::new(), ..opened.clone() };
        let (tracks, pieces, strays) = (Vec::new(), Vec::new(), Vec::new());
        let mut reading = Self { level, origin: Vec2::ZERO, header: None, map: None, tracks, pieces, strays };
        let mut all: Vec<Found> = Vec::new();
        reading.gather(graph, root, Affine2::IDENTITY, &mut all);
        // This puts the map, and so the origin, before all that counts from it.
        all.sort_by(|a, b| a.rank().total_cmp(&b.rank()));
        all.into_iter().for_each(|found| reading.take(graph, game, found));

        // Past the limit, curves would take all of memory.
        let is_short = reading.lines().map(Line::rough_length).sum::<f64>() <= 2.0 * limits::TRACK_LENGTH;
        reading.tracks.iter_mut().for_each(|line| line.trace(is_short));
        for (line, piece) in reading.pieces.iter_mut().zip(&reading.level.pieces) {
            line.trace(is_short && game.is_smooth(piece));
        }
        reading
    }

    /// Tracks, then pieces.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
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

    /// What a node is in the level, if anything.
    pub fn subject(&self, node: Handle<Node>) -> Option<Subject> {
        let corner = |line: &Line| line.corners.iter().position(|corner| corner.node == node);
        let in_track = |(track, line): (usize, &Line)| {
            let span =
                line.spans.iter().position(|span| span.0 == node).map(|span| Subject::Span { track, span });
            let point = corner(line).map(|corner| Subject::TrackPoint { track, corner });
            span.or(point).or((line.node == node).then_some(Subject::Track(track)))
        };
        let in_piece = |(piece, line): (usize, &Line)| {
            corner(line).map(|corner| {
                if corner == 0 { Subject::Piece(piece) } else { Subject::PiecePoint { piece, corner } }
            })
        };
        (self.map == Some(node))
            .then_some(Subject::Map)
            .or_else(|| self.tracks.iter().enumerate().find_map(in_track))
            .or_else(|| self.pieces.iter().enumerate().find_map(in_piece))
    }

    /// Finds the nodes with roles. Points and spans are handed up to the nearest track or piece.
    fn gather(&mut self, graph: &Graph, node: Handle<Node>, outer: Affine2, all: &mut Vec<Found>) {
        let (placement, first_below) = (outer * space::placement(&graph[node]), all.len());
        graph[node].children().iter().for_each(|&child| self.gather(graph, child, placement, all));
        let Some(role) = Role::of(&graph[node]) else {
            return self.complain(graph, node, "is not saved: a level has no such thing; use the palette");
        };
        if graph[node].has_scripts_assigned() {
            self.complain(graph, node, "has a script, which is not saved; remove it");
        }
        let is_part = |found: &mut Found| {
            matches!(
                (&role, &found.role),
                (Role::Track { .. }, Role::Point { .. } | Role::Span { .. })
                    | (Role::Piece { .. }, Role::Point { .. })
            )
        };
        let mut parts: Vec<Found> = all.extract_if(first_below.., is_part).collect();
        parts.sort_by(|a, b| a.rank().total_cmp(&b.rank()));
        all.push(Found { node, role, placement, parts });
    }

    fn take(&mut self, graph: &Graph, game: &Declaration, found: Found) {
        match (&found.role, graph[found.node].cast::<TileMap>()) {
            (Role::Level { name, settings }, _) => {
                if let Some(inner) = self.header.replace(found.node) {
                    self.complain(graph, inner, "is a second level, whose settings are not saved; delete it");
                }
                (self.level.name, self.level.settings) = (name.clone(), settings.clone());
            }
            (Role::Map { row_lengths }, Some(map)) if self.map.is_none() => {
                let painted = grid::painted(game, map, row_lengths);
                (self.map, self.level.grid) = (Some(found.node), painted.rows);
                self.origin = space::showable(
                    found.placement.transform_point2(painted.corner.as_vec2() * PIXELS_PER_UNIT),
                );
                if painted.too_far > 0 {
                    self.complain(graph, found.node, "has tiles too far off to be saved; erase them");
                }
                if !found.placement.x_axis.abs_diff_eq(Vec2::X * game.cell_size / PIXELS_PER_UNIT, UNSCALED) {
                    self.complain(graph, found.node, "is turned or scaled, which is not saved; undo that");
                }
            }
            (Role::Map { .. }, _) => {
                self.complain(graph, found.node, "is not saved: a level has one tile map; delete it")
            }
            (Role::Track { .. }, _) => self.take_track(&found),
            (Role::Piece { piece, .. }, _) => {
                let scales = Vec2::new(found.placement.x_axis.length(), found.placement.y_axis.length());
                if !scales.abs_diff_eq(Vec2::ONE, UNSCALED) {
                    self.complain(
                        graph,
                        found.node,
                        "has a scale, which only its points keep; use its settings",
                    );
                }
                self.take_piece(&found, piece);
            }
            (Role::Point { .. } | Role::Span { .. }, _) => {
                self.complain(
                    graph,
                    found.node,
                    "is not saved: it is on no track or piece; drag it onto one in the World Viewer",
                );
            }
        }
    }

    fn take_track(&mut self, found: &Found) {
        let (points, mut line) = self.line(found, self.origin);
        let (mut spans, mut nodes): (Vec<Span>, Vec<(Handle<Node>, f64)>) = (Vec::new(), Vec::new());
        let place = line.placer();
        for part in &found.parts {
            if let Role::Span { rank, kind, from, to } = &part.role {
                spans.push(Span { kind: kind.clone(), from: place(*from), to: place(*to) });
                nodes.push((part.node, *rank));
            }
        }
        drop(place);
        line.spans = nodes;
        self.level.tracks.push(Track { points, spans });
        self.tracks.push(line);
    }

    fn take_piece(&mut self, found: &Found, written: &Piece) {
        let (points, mut line) = self.line(found, found.placement.translation);
        let shown = space::showable(found.placement.translation - self.origin);
        let rank = line.corners.first().map_or(0.0, |first| first.rank) - 1.0;
        line.corners.insert(0, Corner { node: found.node, rank, at: shown });
        let (at, angle) =
            (space::settle(written.at, shown), space::settle_angle(written.angle, found.placement));
        self.level.pieces.push(Piece { at, angle, points, ..written.clone() });
        self.pieces.push(line);
    }

    /// The points of a track or a piece, counted from `zero`, and the line through them.
    fn line(&self, found: &Found, zero: Vec2) -> (Vec<Vec2>, Line) {
        let (mut points, mut corners): (Vec<Vec2>, Vec<Corner>) = (Vec::new(), Vec::new());
        for part in &found.parts {
            if let Role::Point { rank, at } = part.role {
                let shown = part.placement.translation;
                points.push(space::settle(at, shown - zero));
                corners.push(Corner { node: part.node, rank, at: space::showable(shown - self.origin) });
            }
        }
        (points, Line { node: found.node, rank: found.rank(), corners, spans: Vec::new(), path: Vec::new() })
    }

    fn complain(&mut self, graph: &Graph, node: Handle<Node>, complaint: &str) {
        self.strays.push(Stray { node, complaint: format!("\"{}\" {complaint}", graph[node].name()) });
    }
}
