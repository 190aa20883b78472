//! What is drawn around a level's nodes: the game's own picture behind them, and curves and marks on it.

use fairground_app::jobs::ProofStatus;
use fairground_rules::{
    geometry::FIELD,
    level::{Declaration, Severity, Span},
};
use fairground_ui::draw::Color;
use fairground_views::{
    art_export,
    art_export::{AMBER, CREAM, GOLD, GREEN, INK, PINK, RED, SKY, VIOLET},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    material::MaterialResource,
    scene::{base::BaseBuilder, graph::Graph, node::Node},
};
use glam::Vec2;

use crate::scene::{
    ArtCache, SceneLevel, ScenePath, SceneProblem, coordinates,
    coordinates::depth,
    mesh_shapes,
    mesh_shapes::{CIRCLE_SIDES, Shapes},
};

/// For the kinds of span, in the order of the declaration.
const SPAN_COLORS: [Color; 3] = [PINK, SKY, GREEN];
const LINE_WIDTH: f32 = 3.0;
const SPAN_WIDTH: f32 = 9.0;
/// The dark edge that lets a line be seen on any backdrop.
const EDGE: f32 = 3.0;
const ARROW_SPACING: f32 = 96.0;
const ARROW_SIZE: f32 = 8.0;
const SPAN_END_RADIUS: f32 = 13.0;
const PIN_RADIUS: f32 = 4.0;
const SELECTION_RADIUS: f32 = 15.0;
const PROBLEM_RADIUS: f32 = 34.0;
/// The steps of the prover's route that are drawn, which bounds its cost.
const MAX_ROUTE_STEPS: usize = 3_000;
/// A route with more steps than this is drawn fainter, so that the level shows through.
const UNCROWDED_STEPS: f32 = 600.0;
/// The engine sorts what it draws by thousandths of a unit.
const LAYER_STEP: f32 = 0.002;

/// Meshes among the editor's own objects, so that they are no part of the scene that is edited.
pub struct Overlay {
    parent: Handle<Node>,
    meshes: Vec<Handle<Node>>,
}

impl Overlay {
    pub fn new(editor_objects: Handle<Node>) -> Self {
        Self { parent: editor_objects, meshes: Vec::new() }
    }

    pub fn redraw(
        &mut self,
        graph: &mut Graph,
        art: &mut ArtCache,
        game: &Declaration,
        scene_level: &SceneLevel,
        selected: &[Handle<Node>],
    ) {
        self.clear(graph);
        let mut add = |shapes: Shapes, depth: f32, material: MaterialResource| {
            self.add(graph, shapes, (scene_level.origin, depth), material)
        };
        // A game with a grid shows it through a camera of its own, so its picture would not line up.
        if game.tiles.is_empty() {
            for (index, layer) in art_export::picture(game, &scene_level.level).into_iter().enumerate() {
                let depth = (depth::PICTURE - index as f32 * LAYER_STEP).max(depth::MARKS + LAYER_STEP);
                add(Shapes { vertices: layer.vertices }, depth, art.material(layer.atlas));
            }
        } else {
            add(board(game, scene_level), depth::BOARD, art.plain.clone());
        }
        add(marks(game, scene_level, selected), depth::MARKS, art.plain.clone());
    }

    /// Draws only where the problems are, the way that the prover went, and what it could not reach.
    pub fn redraw_analysis(
        &mut self,
        graph: &mut Graph,
        art: &ArtCache,
        origin: Vec2,
        status: ProofStatus,
        problems: &[SceneProblem],
    ) {
        self.clear(graph);
        let mut shapes = Shapes::default();
        for problem in problems {
            if let Some(at) = problem.at {
                let color = if problem.severity == Severity::Error { RED } else { AMBER };
                shapes.ring(at, PROBLEM_RADIUS, LINE_WIDTH + 1.0, CIRCLE_SIDES, color);
            }
        }
        draw_route(&mut shapes, status);
        self.add(graph, shapes, (origin, depth::MARKS - LAYER_STEP), art.plain.clone());
    }

    fn clear(&mut self, graph: &mut Graph) {
        self.meshes.drain(..).for_each(|mesh| graph.remove_node(mesh));
    }

    fn add(
        &mut self,
        graph: &mut Graph,
        shapes: Shapes,
        (origin, depth): (Vec2, f32),
        material: MaterialResource,
    ) {
        if !shapes.vertices.is_empty() {
            let mut mesh = mesh_shapes::mesh(
                BaseBuilder::new().with_frustum_culling(false),
                shapes.surface(0.0, material),
            );
            mesh.set_position(coordinates::to_scene(origin, depth));
            let mesh = graph.add_node(mesh);
            graph.link_nodes(mesh, self.parent);
            self.meshes.push(mesh);
        }
    }
}

/// The extent of the grid, with every other row and column a shade lighter.
fn board(game: &Declaration, scene_level: &SceneLevel) -> Shapes {
    let (mut shapes, area) = (Shapes::default(), scene_level.area(game));
    shapes.quad(area.corners(), INK.mixed(VIOLET, 0.45));
    for (across, along) in [(Vec2::X, Vec2::Y), (Vec2::Y, Vec2::X)] {
        for cell in (0..(area.max.dot(across) / game.cell_size).round() as usize).step_by(2) {
            let start = across * (cell as f32 + 0.5) * game.cell_size;
            shapes.stroke(&[start, start + along * area.max], game.cell_size, VIOLET.faded(0.1));
        }
    }
    shapes
}

fn marks(game: &Declaration, scene_level: &SceneLevel, selected: &[Handle<Node>]) -> Shapes {
    let mut shapes = Shapes::default();
    for (path, track) in scene_level.tracks.iter().zip(&scene_level.level.tracks) {
        for (span, (node, _)) in track.spans.iter().zip(&path.spans) {
            let kind =
                game.tracks.iter().flat_map(|tracks| tracks.spans).position(|kind| kind.name == span.kind);
            let color = kind.map_or(RED, |kind| SPAN_COLORS[kind % SPAN_COLORS.len()]);
            draw_span(&mut shapes, path, span, if selected.contains(node) { GOLD } else { color });
        }
    }
    for path in scene_level.paths() {
        let has_selection = |node: Handle<Node>| selected.contains(&node);
        let is_selected =
            has_selection(path.node) || path.points.iter().any(|point| has_selection(point.node));
        draw_line(&mut shapes, path, if is_selected { GOLD } else { CREAM });
        for point in path.points.iter().filter(|point| has_selection(point.node)) {
            shapes.ring(point.at, SELECTION_RADIUS + 1.0, LINE_WIDTH + EDGE, CIRCLE_SIDES, INK);
            shapes.ring(point.at, SELECTION_RADIUS, LINE_WIDTH + 1.0, CIRCLE_SIDES, GOLD);
        }
    }
    for piece in &scene_level.pieces {
        draw_pin(&mut shapes, piece.points[0].at, PIN_RADIUS, CIRCLE_SIDES, CREAM);
    }
    shapes
}

fn draw_route(shapes: &mut Shapes, status: ProofStatus) {
    let Some(result) = status.result() else { return };
    let steps = result.route.steps(FIELD.grown(f32::MAX), 0.0, MAX_ROUTE_STEPS);
    let color = status.color().faded((UNCROWDED_STEPS / steps.len() as f32).max(0.35));
    steps.iter().for_each(|step| shapes.stroke(&step.map(|dot| dot.at), LINE_WIDTH + EDGE, color));
    if let Some(end) = result.route.end() {
        draw_pin(shapes, end, ARROW_SIZE, 4, status.color());
    }
    for &place in result.unreached.iter().take(MAX_ROUTE_STEPS) {
        shapes.ring(place, PROBLEM_RADIUS, LINE_WIDTH + 1.0, 4, PINK);
    }
}

fn draw_edged(shapes: &mut Shapes, points: &[Vec2], width: f32, color: Color) {
    shapes.stroke(points, width + EDGE, INK);
    shapes.stroke(points, width, color);
}

fn draw_pin(shapes: &mut Shapes, at: Vec2, radius: f32, sides: usize, color: Color) {
    shapes.ring(at, radius + EDGE, radius + EDGE, sides, INK);
    shapes.ring(at, radius, radius, sides, color);
}

/// A path, with arrowheads to show which way it runs.
fn draw_line(shapes: &mut Shapes, path: &ScenePath, color: Color) {
    let points: Vec<Vec2> = path.samples.iter().map(|step| step.1).collect();
    draw_edged(shapes, &points, LINE_WIDTH, color);
    let mut since_arrow = ARROW_SPACING / 2.0;
    for (&from, &to) in points.iter().zip(points.iter().skip(1)) {
        since_arrow += from.distance(to);
        if since_arrow >= ARROW_SPACING {
            let (tip, back) = (from.midpoint(to), (from - to).normalize_or_zero() * ARROW_SIZE);
            draw_edged(shapes, &[tip + back + back.perp(), tip, tip + back - back.perp()], LINE_WIDTH, color);
            since_arrow = 0.0;
        }
    }
}

fn draw_span(shapes: &mut Shapes, path: &ScenePath, span: &Span, color: Color) {
    draw_edged(shapes, &path.line_between(span.from, span.to), SPAN_WIDTH + EDGE, color);
    for end in [span.from, span.to] {
        draw_pin(shapes, path.position(end), SPAN_END_RADIUS, 4, color);
    }
}
