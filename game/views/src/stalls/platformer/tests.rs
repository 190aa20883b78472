//! The view and its camera, with no window.

use super::*;
use fairground_rules::{Level, Session, TICK_SECONDS, games::platformer::Cell, registry, solver::bot::Skill};
use fairground_storage::BuiltIn;
use glam::{IVec2, Vec2};

fn source(grid: &[&str]) -> String {
    format!(r#"(format: 1, game: "platformer", name: "Test", grid: {grid:?})"#)
}

fn session(grid: &[&str]) -> Session {
    Session::start(&registry::playable(Level::parse(&source(grid)).unwrap()).unwrap(), 1)
}

/// Where the corners of all quads are in a run's picture.
fn picture(session: &Session, draw: impl Fn(&Platformer, &Scene, &mut Canvas)) -> Vec<Vec2> {
    let mut canvas = Canvas::default();
    let scene = Scene {
        level: session.level(),
        ticks: 0,
        score: 0,
        blend: 1.0,
        time: 0.0,
        delta: 0.0,
        since_end: None,
    };
    draw(session.game().unwrap(), &scene, &mut canvas);
    canvas.list.vertices().into_iter().flat_map(|vertex| [vertex.position, vertex.texture_position]).collect()
}

#[test]
fn the_hotbar_stays_put_and_shows_carrots_and_hearts() {
    let mut session = session(&[&format!("S{}c....^....G", ".".repeat(40)), &"#".repeat(52)]);
    let mut hotbars: Vec<Vec<Vec2>> = Vec::new();
    while session.game::<Platformer>().unwrap().state.rabbit.hearts == 3 {
        session.tick(fairground_rules::Input::hold(fairground_rules::Buttons::RIGHT));
        hotbars.push(picture(&session, |game, scene, canvas| {
            hud::draw(game, &AnimationTimers::default(), scene, canvas)
        }));
    }
    hotbars.dedup();
    assert_eq!(hotbars.len(), 3, "it changes for the carrot and for the heart, and for nothing else");
}

#[test]
fn the_camera_looks_ahead_keeps_the_rabbit_in_view_and_stays_inside_the_map() {
    for level in BuiltIn::of_game(DECLARATION.id) {
        let replay = registry::play_bot(&level.load(), 1, Skill::EXPERT, 10_000).replay();
        let mut session = replay.start();
        let mut camera = Camera::on(&session.game::<Platformer>().unwrap().state.rabbit);
        let mut furthest_ahead: f32 = 0.0;
        while let Some(input) = replay.next_input(&session) {
            session.tick(input);
            let game: &Platformer = session.game().unwrap();
            camera.follow(&game.state.rabbit, 1.0, TICK_SECONDS);
            let (view, map, feet) = (camera.view(game, 1.0), game.map.area(), game.state.rabbit.feet.now);
            assert!(map.contains(view.min) && map.contains(view.max) && view.contains(feet), "{}", level.id);
            if view.min.x > 0.0 {
                furthest_ahead = furthest_ahead.max(view.center().x - feet.x);
            }
        }
        assert!(furthest_ahead > 140.0, "{}", level.id);
    }
}

#[test]
fn a_frame_of_the_widest_map_is_the_same_as_one_of_a_small_map() {
    let [small, wide] = [12, 1_023].map(|blocks| {
        let session = session(&[&format!("S..{}G", ".ce.".repeat(blocks)), &"####".repeat(blocks + 1)]);
        picture(&session, |game, scene, canvas| {
            let view = PlatformerView::new(game, scene.level);
            View::draw(&view, game, scene, &Effects::default(), canvas);
        })
    });
    // The wide one's count of carrots has two more digits.
    assert_eq!(wide.len(), small.len() + 2 * 8);
}

#[test]
fn ground_takes_its_edges_and_corners_from_its_neighbours() {
    let session = session(&["S...G", ".###.", ".###.", ".###.", "....."]);
    let map = &session.game::<Platformer>().unwrap().map;
    let top_left_of = |x: i32, y: i32| ground::source_of(map, Cell::new(x, y), IVec2::NEG_ONE).to_array();
    let sources = [top_left_of(1, 1), top_left_of(2, 1), top_left_of(1, 2), top_left_of(2, 2)];
    assert_eq!(sources, [[0, 0], [1, 0], [0, 1], [1, 1]]);
    assert_eq!(ground::source_of(map, Cell::new(3, 3), IVec2::ONE).to_array(), [2, 2]);
}
