//! From a level to nodes.

use fairground_rules::{
    Level,
    level::{Declaration, Piece, Span, Track},
};
use fairground_views::art_export;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        Scene,
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        pivot::PivotBuilder,
        tilemap::{TileMap, TileMapBuilder},
    },
};
use glam::Vec2;

use super::{
    ArtCache, NodeRole, coordinates,
    coordinates::{PIXELS_PER_UNIT, depth},
    mesh_shapes, tile_map,
};

/// The scene of a level, whatever its problems.
pub fn build(game: &'static Declaration, level: &Level, art: &mut ArtCache) -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.clear_color = Some(mesh_shapes::engine_color(art_export::INK).srgb_to_linear());
    let root = scene.graph.get_root();
    scene.graph[root].set_name("Level");
    let [name, author, description, closing] =
        [&level.name, &level.author, &level.description, &level.closing].map(String::clone);
    let settings = level.settings.clone();
    scene.graph[root].set_tag(NodeRole::Level { name, author, description, closing, settings }.tag());

    let mut builder = SceneBuilder { graph: &mut scene.graph, art, game };
    if !game.tiles.is_empty() || !level.grid.is_empty() {
        builder.map(root, level);
    }
    for (order, track) in level.tracks.iter().enumerate() {
        builder.track(root, order as f64, track);
    }
    for (order, piece) in level.pieces.iter().enumerate() {
        builder.piece(root, order as f64, piece);
    }
    scene
}

/// Adds parts of a level to a graph. Positions are those of the level, wherever the parent stands.
pub struct SceneBuilder<'a> {
    /// Where they go.
    pub graph: &'a mut Graph,
    /// What they look like.
    pub art: &'a mut ArtCache,
    /// Whose they are.
    pub game: &'static Declaration,
}

impl SceneBuilder<'_> {
    /// Adds a level's grid.
    pub fn map(&mut self, parent: Handle<Node>, level: &Level) -> Handle<Node> {
        let role = NodeRole::Map { row_lengths: level.grid.iter().map(|row| row.chars().count()).collect() };
        let mut node = TileMapBuilder::new(base("Map", &role))
            .with_tiles(&tile_map::tiles(self.game, level.cells()))
            .build_node();
        let scale = self.game.cell_size / PIXELS_PER_UNIT;
        node.set_position(coordinates::to_scene(Vec2::ZERO, depth::TILES));
        node.set_scale_xyz(scale, scale, 1.0);
        if let Some(map) = node.cast_mut::<TileMap>() {
            let brush = self.art.brush(self.game);
            map.set_tile_set(brush.data_ref().tile_set.clone());
            map.set_active_brush(Some(brush));
        }
        self.add(parent, node)
    }

    /// Adds a track, with its points and spans.
    pub fn track(&mut self, parent: Handle<Node>, order: f64, track: &Track) -> Handle<Node> {
        let node =
            self.add(parent, PivotBuilder::new(base("Track", &NodeRole::Track { order })).build_node());
        for (order, &point) in track.points.iter().enumerate() {
            self.point(node, order as f64, point);
        }
        for (order, span) in track.spans.iter().enumerate() {
            add_span(self.graph, node, order as f64, span.clone());
        }
        node
    }

    /// Adds a piece, with its points.
    pub fn piece(&mut self, parent: Handle<Node>, order: f64, piece: &Piece) -> Handle<Node> {
        let role = NodeRole::Piece { order, piece: Piece { points: Vec::new(), ..piece.clone() } };
        let mut node = mesh_shapes::mesh(base(&piece.kind, &role), self.art.piece(self.game, &piece.kind).1);
        node.set_position(coordinates::to_scene(coordinates::displayable(piece.at), 0.0));
        node.set_rotation(coordinates::rotation(piece.angle));
        let node = self.add(parent, node);
        for (order, &point) in piece.points.iter().enumerate() {
            self.point(node, order as f64, point);
        }
        node
    }

    /// Adds a point, which counts from where its owner stands but does not rotate with it.
    pub fn point(&mut self, owner: Handle<Node>, order: f64, at: Vec2) -> Handle<Node> {
        let mut node =
            mesh_shapes::mesh(base("Point", &NodeRole::Point { order, at }), self.art.point.clone());
        let unrotated = self.graph[owner].local_transform().rotation().inverse();
        node.set_position(unrotated * coordinates::to_scene(coordinates::displayable(at), 0.0));
        self.add(owner, node)
    }

    fn add(&mut self, parent: Handle<Node>, node: Node) -> Handle<Node> {
        let node = self.graph.add_node(node);
        self.graph.link_nodes(node, parent);
        node
    }
}

/// Adds a span to a track.
pub fn add_span(graph: &mut Graph, track: Handle<Node>, order: f64, span: Span) -> Handle<Node> {
    let name = span.kind.clone();
    let node = graph.add_node(PivotBuilder::new(base(&name, &NodeRole::Span { order, span })).build_node());
    graph.link_nodes(node, track);
    node
}

fn base(name: &str, role: &NodeRole) -> BaseBuilder {
    BaseBuilder::new().with_name(name).with_tag(role.tag())
}
