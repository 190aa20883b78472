//! From a level to nodes.

use fairground_rules::{
    Level,
    level::{Declaration, Piece, Track},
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
    Art, Role, grid, shapes,
    space::{self, PIXELS_PER_UNIT, depth},
};

/// The scene of a level, whatever its problems.
pub fn build(game: &'static Declaration, level: &Level, art: &mut Art) -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene.rendering_options.clear_color = Some(shapes::engine_color(art_export::INK).srgb_to_linear());
    let root = scene.graph.get_root();
    scene.graph[root].set_name("Level");
    scene.graph[root]
        .set_tag(Role::Level { name: level.name.clone(), settings: level.settings.clone() }.tag());

    let mut builder = Builder { graph: &mut scene.graph, art, game };
    if !game.tiles.is_empty() || !level.grid.is_empty() {
        builder.map(root, level);
    }
    for (rank, track) in level.tracks.iter().enumerate() {
        builder.track(root, rank as f64, track);
    }
    for (rank, piece) in level.pieces.iter().enumerate() {
        builder.piece(root, rank as f64, piece);
    }
    scene
}

/// Adds parts of a level to a graph. Places are those of the level, wherever the parent stands.
pub struct Builder<'a> {
    /// Where they go.
    pub graph: &'a mut Graph,
    /// What they look like.
    pub art: &'a mut Art,
    /// Whose they are.
    pub game: &'static Declaration,
}

impl Builder<'_> {
    /// Adds a level's grid.
    pub fn map(&mut self, parent: Handle<Node>, level: &Level) -> Handle<Node> {
        let role = Role::Map { row_lengths: level.grid.iter().map(|row| row.chars().count()).collect() };
        let mut node = TileMapBuilder::new(base("Map", &role))
            .with_tiles(&grid::tiles(self.game, level.cells()))
            .build_node();
        let scale = self.game.cell_size / PIXELS_PER_UNIT;
        node.set_position(space::to_scene(Vec2::ZERO, depth::TILES));
        node.set_scale_xyz(scale, scale, 1.0);
        if let Some(map) = node.cast_mut::<TileMap>() {
            let brush = self.art.brush(self.game);
            map.set_tile_set(brush.data_ref().tile_set.clone());
            map.set_active_brush(Some(brush));
        }
        self.add(parent, node)
    }

    /// Adds a track, with its points and spans.
    pub fn track(&mut self, parent: Handle<Node>, rank: f64, track: &Track) -> Handle<Node> {
        let node = self.add(parent, PivotBuilder::new(base("Track", &Role::Track { rank })).build_node());
        for (rank, &point) in track.points.iter().enumerate() {
            self.point(node, rank as f64, point);
        }
        for (rank, span) in track.spans.iter().enumerate() {
            self.span(node, rank as f64, &span.kind, [span.from, span.to].map(f64::from));
        }
        node
    }

    /// Adds a span between two ranks.
    pub fn span(&mut self, track: Handle<Node>, rank: f64, kind: &str, [from, to]: [f64; 2]) -> Handle<Node> {
        let role = Role::Span { rank, kind: kind.to_owned(), from, to };
        self.add(track, PivotBuilder::new(base(kind, &role)).build_node())
    }

    /// Adds a piece, with its points.
    pub fn piece(&mut self, parent: Handle<Node>, rank: f64, piece: &Piece) -> Handle<Node> {
        let role = Role::Piece { rank, piece: Piece { points: Vec::new(), ..piece.clone() } };
        let mut node = shapes::mesh(base(&piece.kind, &role), self.art.piece(self.game, &piece.kind).1);
        node.set_position(space::to_scene(space::showable(piece.at), 0.0));
        node.set_rotation(space::rotation(piece.angle));
        let node = self.add(parent, node);
        for (rank, &point) in piece.points.iter().enumerate() {
            self.point(node, rank as f64, point);
        }
        node
    }

    /// Adds a point, which counts from where its owner stands but does not turn with it.
    pub fn point(&mut self, owner: Handle<Node>, rank: f64, at: Vec2) -> Handle<Node> {
        let mut node = shapes::mesh(base("Point", &Role::Point { rank, at }), self.art.point.clone());
        let unturned = self.graph[owner].local_transform().rotation().inverse();
        node.set_position(unturned * space::to_scene(space::showable(at), 0.0));
        self.add(owner, node)
    }

    fn add(&mut self, parent: Handle<Node>, node: Node) -> Handle<Node> {
        let node = self.graph.add_node(node);
        self.graph.link_nodes(node, parent);
        node
    }
}

fn base(name: &str, role: &Role) -> BaseBuilder {
    BaseBuilder::new().with_name(name).with_tag(role.tag())
}
