//! From a level to a scene and back, untouched or changed as the editor's own tools change it.

use std::{cell::RefCell, fs};

use fairground_editor::{
    built_in_files,
    level_file::LevelFile,
    scene,
    scene::{ArtCache, SceneBuilder, SceneLevel, coordinates},
};
use fairground_platform::desktop::Disk;
use fairground_rules::{
    Level,
    level::{Backdrop, Declaration, PictureName, Piece, Question, Settings, Span, Track, Value},
    registry,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{Scene, base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder, tilemap::TileMap},
};
use glam::Vec2;
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

const TRACK: &str = r#"(format: 1, game: "luxor", name: "", tracks: [(
    points: [(0.1, 100.25), (300, 100), (600, 200), (900, 100)],
    spans: [(kind: "tunnel", from: 1.5, to: 2.333)],
)])"#;
const ARENA: &str = r#"(format: 1, game: "bounce", name: "", pieces: [
    (kind: "hoop", at: (200.5, 300), angle: 33.3, points: [(100, 0)]),
    (kind: "balloon", at: (400, 300)),
])"#;
const MAP: &str = r#"(format: 1, game: "platformer", name: "", grid: ["S.G", "===", "..."],
    pieces: [(kind: "platform", at: (48, 96), points: [(96, 0)])])"#;

thread_local! {
    static ART: RefCell<ArtCache> = RefCell::default();
}

/// A level in its scene.
struct Opened {
    game: &'static Declaration,
    level: Level,
    scene: Scene,
}

impl Opened {
    fn new(level: Level) -> Self {
        let game = registry::find(&level.game).unwrap();
        Self { game, scene: ART.with_borrow_mut(|art| scene::build(game, &level, art)), level }
    }

    fn parse(source: &str) -> Self {
        Self::new(Level::parse(source).unwrap())
    }

    fn read(&self) -> SceneLevel {
        SceneLevel::of(&self.scene.graph, self.scene.graph.get_root(), self.game, &self.level)
    }

    fn graph(&mut self) -> &mut Graph {
        &mut self.scene.graph
    }

    fn nudge(&mut self, node: Handle<Node>, pixels: Vec2) {
        self.graph()[node].local_transform_mut().offset(coordinates::to_scene(pixels, 0.0));
    }

    fn remap_spans(&mut self, before: &SceneLevel) {
        for (node, role) in scene::span_roles(before, &self.read()) {
            match role {
                Some(role) => drop(self.graph()[node].set_tag(role.tag())),
                None => self.graph().remove_node(node),
            }
        }
    }

    fn map(&mut self) -> &mut TileMap {
        let map = self.read().map.unwrap();
        self.graph()[map].cast_mut().unwrap()
    }
}

#[test]
fn every_shipped_level_comes_back_from_its_scene_byte_for_byte() {
    for game in registry::all() {
        let files = built_in_files::list(&Disk::default(), game.id);
        assert!(!files.is_empty(), "{}", game.id);
        for file in files {
            let source = fs::read_to_string(&file).unwrap();
            let scene_level = Opened::parse(&source).read();
            assert_eq!(scene_level.level.to_string(), source, "{}", file.display());
            assert!(scene_level.unsavable.is_empty(), "{}", file.display());
        }
    }
}

#[test]
fn a_blank_level_of_any_game_has_nothing_to_save() {
    for game in registry::all() {
        let file = LevelFile::blank(game);
        assert!(!file.differs_from(&Opened::new(file.level.clone()).read().level), "{}", game.id);
    }
}

fn any_number() -> impl Strategy<Value = f32> {
    prop_oneof![4 => -2_000.0..2_000.0_f32, 2 => -100_000.0..100_000.0_f32, 1 => prop::num::f32::ANY]
}

fn any_points() -> impl Strategy<Value = Vec<Vec2>> {
    prop::collection::vec((any_number(), any_number()).prop_map(Vec2::from), 0..4)
}

/// Names come in lower case and trimmed, as they are once a file has been read.
fn any_name() -> impl Strategy<Value = String> {
    "tunnel|wall|hoop|platform|speed|[a-zé\"\\\\]{0,5}"
}

fn any_settings() -> impl Strategy<Value = Settings> {
    let number = prop::num::f64::ANY.prop_map(Value::Number);
    let value = prop_oneof![number, any::<bool>().prop_map(Value::Flag), any_name().prop_map(Value::Name)];
    prop::collection::btree_map(any_name(), value, 0..3).prop_map(Settings)
}

fn any_picture() -> impl Strategy<Value = Option<PictureName>> {
    prop::option::of(any::<(u128, bool)>().prop_map(|(hash, is_png)| PictureName::new(hash, is_png)))
}

prop_compose! {
    fn any_track()(
        points in any_points(),
        spans in prop::collection::vec((any_name(), prop_oneof![0.0..3.0_f32, any_number()], any_number()), 0..3),
    ) -> Track {
        Track { points, spans: spans.into_iter().map(|(kind, from, to)| Span { kind, from, to }).collect() }
    }
}

prop_compose! {
    fn any_piece()(
        (kind, settings) in (any_name(), any_settings()),
        (x, y, angle) in (any_number(), any_number(), any_number()),
        points in any_points(),
        (text, picture) in (".{0,5}", any_picture()),
    ) -> Piece {
        Piece { kind, at: Vec2::new(x, y), angle, points, settings, text, picture }
    }
}

prop_compose! {
    /// Of any game, with parts that it does not have, ragged rows, unknown tiles and numbers that are not finite.
    fn any_level()(
        game in prop::sample::select(Vec::from_iter(registry::all())),
        (name, settings) in (".{0,9}", any_settings()),
        grid in prop::collection::vec("[.#=Sc]{0,40}|.{0,4}", 0..5),
        tracks in prop::collection::vec(any_track(), 0..3),
        pieces in prop::collection::vec(any_piece(), 0..5),
        words in prop::collection::vec(".{0,5}", 0..3),
        (author, description, closing, picture) in (".{0,5}", ".{0,5}", ".{0,5}", any_picture()),
    ) -> Level {
        let questions = words.iter().map(|text| Question { text: text.clone(), picture: picture.clone(), ..Question::default() }).collect();
        let hints = words.iter().map(|word| (word.clone(), closing.clone())).collect();
        let (game, backdrop) = (game.id.to_owned(), picture.map(|picture| Backdrop { picture, settings: settings.clone() }));
        Level { game, name, author, description, closing, backdrop, settings, grid, tracks, pieces, words, hints, questions, ..Level::default() }
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_level_at_all_comes_back_from_its_scene_byte_for_byte(level in any_level()) {
        let scene_level = Opened::new(level.clone()).read();
        prop_assert_eq!(scene_level.level.to_string(), level.to_string());
        prop_assert!(scene_level.unsavable.is_empty());
    }
}

#[test]
fn a_moved_point_lands_on_a_whole_pixel_and_keeps_the_number_that_did_not_change() {
    let mut opened = Opened::parse(TRACK);
    opened.nudge(opened.read().tracks[0].points[0].node, Vec2::new(20.3, 0.0));
    opened.level.tracks[0].points[0] = Vec2::new(20.0, 100.25);
    assert_eq!(opened.read().level, opened.level);
}

#[test]
fn a_span_stays_where_it_is_when_a_point_is_inserted_or_deleted() {
    let mut opened = Opened::parse(TRACK);
    let ends = |opened: &Opened| {
        let scene_level = opened.read();
        let span = &scene_level.level.tracks[0].spans[0];
        [span.from, span.to].map(|place| scene_level.tracks[0].position(place))
    };
    let (before, start, game) = (opened.read(), ends(&opened), opened.game);
    let path = &before.tracks[0];
    ART.with_borrow_mut(|art| {
        SceneBuilder { graph: opened.graph(), art, game }.point(
            path.node,
            path.order_for_index(2),
            path.position(1.25),
        )
    });
    opened.remap_spans(&before);
    let inserted = ends(&opened);
    assert!((0..2).all(|end| start[end].distance(inserted[end]) < 2.0), "{start:?} {inserted:?}");
    let before = opened.read();
    assert_eq!(before.level.tracks[0].spans[0].to, 3.333);
    opened.graph().remove_node(path.points[0].node);
    opened.remap_spans(&before);
    let (old, new) = (&before.level.tracks[0].spans[0], opened.read().level.tracks.remove(0).spans.remove(0));
    assert!((old.from - 1.0 - new.from).abs() < 0.001 && new.to == 2.333, "{new:?}");
}

#[test]
fn a_span_between_uneven_legs_stays_put_when_points_are_deleted_and_goes_with_its_part_of_the_track() {
    let source = r#"(format: 1, game: "luxor", name: "", tracks: [(
        points: [(0, 0), (200, 0), (300, 0), (1200, 0)],
        spans: [(kind: "tunnel", from: 1.5, to: 2), (kind: "bridge", from: 0.25, to: 0.5)],
    )])"#;
    let mut opened = Opened::parse(source);
    let before = opened.read();
    [0, 2].into_iter().for_each(|point| opened.graph().remove_node(before.tracks[0].points[point].node));
    opened.remap_spans(&before);
    assert_eq!(
        opened.read().level.tracks[0].spans,
        [Span { kind: "tunnel".to_owned(), from: 0.05, to: 0.1 }]
    );
}

#[test]
fn undoing_a_deletion_puts_a_point_or_a_piece_back_in_its_old_order() {
    for source in [TRACK, ARENA] {
        let mut opened = Opened::parse(source);
        let first = opened.read().paths().next().unwrap().points[0].node;
        let deleted = opened.graph().take_reserve_sub_graph(first);
        assert_ne!(opened.read().level, opened.level);
        opened.graph().put_sub_graph_back(deleted);
        assert_eq!(opened.read().level, opened.level);
    }
}

#[test]
fn a_piece_carries_its_route_when_it_is_moved_or_turned_clockwise() {
    let mut opened = Opened::parse(ARENA);
    let hoop = opened.read().pieces[0].node;
    opened.nudge(hoop, Vec2::new(0.0, -50.0));
    opened.graph()[hoop].set_rotation(coordinates::rotation(123.3));
    let piece = opened.read().level.pieces.remove(0);
    assert_eq!(
        (piece.at, piece.angle, piece.points),
        (Vec2::new(200.5, 250.0), 123.0, vec![Vec2::new(0.0, 100.0)])
    );
}

#[test]
fn a_copied_piece_is_a_second_piece_with_the_same_route() {
    let mut opened = Opened::parse(ARENA);
    let hoop = opened.read().pieces[0].node;
    opened.graph().copy_node_inplace(hoop, &mut |_, _| true);
    opened.level.pieces.insert(0, opened.level.pieces[0].clone());
    assert_eq!(opened.read().level, opened.level);
}

#[test]
fn a_foreign_node_a_loose_point_and_a_scale_are_each_reported() {
    let mut opened = Opened::parse(ARENA);
    let (scene_level, root) = (opened.read(), opened.graph().get_root());
    let (point, balloon) = (scene_level.pieces[0].points[1].node, scene_level.pieces[1].node);
    let foreign = PivotBuilder::new(BaseBuilder::new().with_name("Lamp")).build(opened.graph()).to_base();
    opened.graph().link_nodes(point, root);
    opened.graph()[balloon].set_uniform_scale(2.0);
    let unsavable = opened.read().unsavable;
    assert_eq!(
        unsavable.iter().map(|item| item.node).collect::<Vec<Handle<Node>>>(),
        [foreign, point, balloon]
    );
    assert!(unsavable[0].message.starts_with("\"Lamp\" is not saved"));
}

#[test]
fn painting_above_and_left_of_a_grid_grows_it_and_pieces_stay_by_their_tiles() {
    let mut opened = Opened::parse(MAP);
    let plank = opened.map().tile_handle(Vector2::new(0, -2)).unwrap();
    opened.map().insert_tile(Vector2::new(-1, 0), plank);
    let level = opened.read().level;
    assert_eq!(level.grid, ["=...", ".S.G", ".===", "...."]);
    assert_eq!(
        (level.pieces[0].at, level.pieces[0].points[0]),
        (Vec2::new(96.0, 144.0), Vec2::new(96.0, 0.0))
    );
}

#[test]
fn erasing_all_of_one_chunk_of_a_map_loses_no_tile_of_another() {
    let mut opened = Opened::new(Level {
        grid: vec![format!("#{}", ".".repeat(15)).repeat(12)],
        ..Level::parse(MAP).unwrap()
    });
    for chunk in 0..12 {
        opened.map().remove_tile(Vector2::new(16 * chunk, -1));
        assert_eq!(opened.read().level.grid[0].matches('#').count(), 11 - chunk as usize);
    }
}

#[test]
fn a_track_that_runs_into_itself_is_marked_at_the_crossing() {
    let scene_level = Opened::parse(
        r#"(format: 1, game: "luxor", name: "",
            tracks: [(points: [(100, 100), (900, 500), (1100, 300), (900, 100), (100, 500)])])"#,
    )
    .read();
    let problems = scene::list_problems(
        registry::find("luxor").unwrap(),
        &scene_level,
        &registry::problems(&scene_level.level).0,
    );
    assert_eq!(problems[0].node, Some(scene_level.tracks[0].node));
    assert!(problems[0].at.is_some_and(|at| (at.y - 300.0).abs() < 30.0), "{:?}", problems[0].at);
}
