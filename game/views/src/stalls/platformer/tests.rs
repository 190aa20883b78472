//! The view, its camera and its hints, with no window.

use std::collections::BTreeSet;

use fairground_rules::{
    Buttons, Input, Level, Session, TICK_SECONDS, TICKS_PER_SECOND,
    games::platformer::{TILE, declaration, declaration::Hint},
    level::Named,
};
use fairground_storage::BuiltIn;
use fairground_ui::{
    audio::Audio,
    draw::{Sprite, Texture},
    input::TouchLayout,
};

use super::*;

const RIGHT: Input = Input::hold(Buttons::RIGHT);

pub(super) fn session(grid: &[&str]) -> Session {
    session_with(grid, "")
}

/// `more` is further fields of the level.
fn session_with(grid: &[&str], more: &str) -> Session {
    let source = format!(r#"(format: 1, game: "platformer", name: "Test", grid: {grid:?}, {more})"#);
    Session::start(&registry::playable(Level::parse(&source).unwrap()).unwrap(), 1)
}

/// A start, a row of tiles and a burrow, on a floor.
fn flat(row: &str, more: &str) -> Session {
    session_with(&[&format!("S{row}G"), &"#".repeat(row.len() + 2)], more)
}

/// A run that is being watched.
struct Watched {
    session: Session,
    view: PlatformerView,
    effects: Effects,
    /// One for the whole run, since a new one rasterises its letters afresh.
    canvas: Canvas,
}

impl Watched {
    fn new(session: Session, saves: &Saves) -> Self {
        let mut view = PlatformerView::new(session.game().unwrap(), session.level());
        view.load_saves(saves);
        Self { session, view, effects: Effects::default(), canvas: Canvas::default() }
    }

    fn game(&self) -> &Platformer {
        self.session.game().unwrap()
    }

    fn tick(&mut self, input: Input) {
        self.session.tick(input);
        let (game, mut audio) = (self.session.game().unwrap(), Audio::default());
        let mut feedback = Feedback { effects: &mut self.effects, audio: &mut audio };
        self.view.react(game, &mut feedback);
        self.view.animate(
            game,
            &Scene { delta: TICK_SECONDS, ..Scene::at_rest(&self.session) },
            &mut feedback,
        );
    }

    fn canvas(&mut self) -> &Canvas {
        let (game, scene) = (self.session.game().unwrap(), Scene::at_rest(&self.session));
        self.canvas.clear();
        self.view.draw(game, &scene, &Effects::default(), &mut self.canvas);
        &self.canvas
    }

    fn hint_quads(&mut self) -> usize {
        self.canvas.clear();
        self.view.hints.draw(&mut self.canvas);
        self.canvas.list.quads.len()
    }
}

fn drawn(draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    canvas
}

/// Where the corners of all quads are, on the field and on their textures.
fn corners(canvas: &Canvas) -> Vec<Vec2> {
    canvas.list.vertices().into_iter().flat_map(|vertex| [vertex.position, vertex.texture_position]).collect()
}

/// How many quads show one of some sprites.
fn count(canvas: &Canvas, sprites: &[Sprite]) -> usize {
    let textures = |canvas: &Canvas| -> Vec<(&'static str, [Vec2; 2])> {
        let paths = canvas.list.batches.iter().flat_map(|batch| {
            let path = if let Texture::Atlas(atlas, _) = batch.texture { atlas.asset.path } else { "" };
            std::iter::repeat_n(path, batch.quads)
        });
        paths.zip(canvas.list.quads.iter().map(|quad| quad.texture_corners)).collect()
    };
    let wanted =
        textures(&drawn(|canvas| sprites.iter().for_each(|it| it.at(Vec2::splat(300.0)).draw(canvas))));
    textures(canvas).iter().filter(|texture| wanted.contains(texture)).count()
}

#[test]
fn the_hotbar_stays_put_and_shows_carrots_the_golden_carrot_and_hearts() {
    let mut session = flat(&format!("{}c..$....^....", ".".repeat(40)), "");
    let (mut hotbars, mut canvas) = (Vec::<Vec<Vec2>>::new(), Canvas::default());
    while session.game::<Platformer>().unwrap().state.rabbit.hearts == 3 {
        session.tick(RIGHT);
        let (game, scene) = (session.game().unwrap(), Scene::at_rest(&session));
        canvas.clear();
        hud::draw(game, &AnimationTimers::at_rest(game), &scene, &mut canvas);
        hotbars.push(corners(&canvas));
    }
    hotbars.dedup();
    assert_eq!(hotbars.len(), 4, "it changes for each of the three, and for nothing else");
}

#[test]
fn the_camera_keeps_the_rabbit_in_view_and_stays_inside_the_map_through_every_proof() {
    const TICKS_A_FRAME: u32 = 6;
    for level in BuiltIn::of_game(DECLARATION.id) {
        let path = format!("{}/../rules/tests/proofs/{}.replay", env!("CARGO_MANIFEST_DIR"), level.id);
        let replay = registry::parse_replay(&std::fs::read_to_string(path).unwrap()).unwrap();
        let mut session = replay.start();
        let mut camera = Camera::on(session.game().unwrap());
        while let Some(input) = replay.next_input(&session) {
            session.tick(input);
            if session.ticks().is_multiple_of(TICKS_A_FRAME) {
                let game: &Platformer = session.game().unwrap();
                camera.follow(game, 1.0, TICKS_A_FRAME as f32 * TICK_SECONDS);
                let (view, map) = (camera.view(game, 1.0), game.map.area());
                let feet = game.state.rabbit.feet.now.clamp(map.min, map.max);
                assert!(view.within(map) == view && view.grown(1.0).contains(feet), "{}", level.id);
            }
        }
    }
}

#[test]
fn the_camera_looks_ahead_hides_thick_ground_and_looks_down_to_a_lower_floor() {
    let (air, ground) = (".".repeat(80), "#".repeat(80));
    let (start, ledge) = (format!("S{}G", ".".repeat(78)), format!("{}{}", "#".repeat(40), ".".repeat(40)));
    let grid = [vec![&air[..]; 16], vec![&start[..]], vec![&ledge[..]; 4], vec![&ground[..]; 10]].concat();
    let mut run = Watched::new(session(&grid), &Saves::scratch());
    let mut view_at = |column: f32| {
        while run.game().state.rabbit.feet.now.x < column * TILE {
            run.tick(RIGHT);
        }
        let (view, feet) = (run.view.camera.view(run.game(), 1.0), run.game().state.rabbit.feet.now);
        (view.center().x - feet.x, (view.max.y - feet.y) / TILE)
    };
    let (ahead, rows_below) = view_at(25.0);
    assert!(ahead > 140.0 && rows_below < 2.5, "{ahead} {rows_below}");
    assert!(view_at(40.0).1 > 5.0, "the floor below the ledge shows before the rabbit drops to it");
}

#[test]
fn on_a_touch_screen_the_floor_lies_above_the_jump_button() {
    let (air, start, ground) = (".".repeat(40), format!("S{}G", ".".repeat(38)), "#".repeat(40));
    let session = session(&[vec![&air[..]; 16], vec![&start[..]], vec![&ground[..]; 8]].concat());
    let (game, mut canvas): (&Platformer, Canvas) = (session.game().unwrap(), Canvas::default());
    let layout = TouchLayout { scheme: STALL.touch, can_rewind: false, target: 90.0 };
    canvas.touch_target = Some(layout.target);
    let floor = game.state.rabbit.feet.now.y - Camera::on(game).view_on(&canvas, game, 1.0).min.y;
    let jump = layout.buttons().find(|button| button.action == Action::Primary).unwrap();
    assert!(floor < jump.area.min.y, "{floor}");
}

#[test]
fn a_frame_of_the_widest_map_is_the_same_as_one_of_a_small_map() {
    let [small, wide] = [12, 1_023].map(|blocks| {
        corners(Watched::new(flat(&format!("..{}", ".ce.".repeat(blocks)), ""), &Saves::scratch()).canvas())
    });
    // The wide one's count of carrots has two more digits.
    assert_eq!(wide.len(), small.len() + 2 * 8);
}

#[test]
fn a_hint_comes_as_its_thing_nears_outlasts_it_and_is_not_given_again_after_a_win() {
    let saves = Saves::scratch();
    let play = || {
        let mut run = Watched::new(flat(&format!("{}H{}", ".".repeat(29), ".".repeat(70)), ""), &saves);
        let mut columns: Vec<f32> = Vec::new();
        while !run.session.is_over() {
            run.tick(RIGHT);
            columns.extend((run.hint_quads() > 0).then_some(run.game().state.rabbit.feet.now.x / TILE));
        }
        run.view.on_run_end(run.session.game().unwrap(), &saves);
        columns
    };
    let columns = play();
    assert!((18.0..24.0).contains(&columns[0]), "it comes a second before the ladder: {}", columns[0]);
    assert!((4..7).contains(&(columns.len() as u32 / TICKS_PER_SECOND)), "{} ticks", columns.len());
    assert!(play().is_empty());
}

#[test]
fn a_sign_that_is_passed_at_a_run_stays_up_until_it_can_be_read() {
    let sign = r#"pieces: [(kind: "sign", at: (600, 48), text: "Mind the gap, and the one after it too.")]"#;
    let mut run = Watched::new(flat(&".".repeat(90), sign), &Saves::scratch());
    let ticks = (0..500).filter(|_| {
        run.tick(RIGHT);
        run.hint_quads() > 0
    });
    assert!((4..6).contains(&(ticks.count() as u32 / TICKS_PER_SECOND)));
}

#[test]
fn every_hint_names_its_controls_on_each_device() {
    use fairground_ui::{input::Device, widgets::prompt::fill_placeholders};
    for device in [Device::Keyboard, Device::Pad, Device::Touch] {
        let mut canvas = Canvas::default();
        canvas.bindings.device = device;
        for words in Hint::ALL.iter().map(|&hint| fill_placeholders(&canvas, hints::text_of(hint))) {
            let is_filled = !words.contains(['{', '<', '|']) && !words.contains("Primary");
            assert!(is_filled && !words.contains("(not set)"), "{device:?}: {words}");
        }
    }
}

#[test]
fn each_world_has_a_long_tune_of_its_own_and_loads_no_other_worlds_art() {
    let mut tunes = BTreeSet::<&str>::new();
    for world in declaration::Scenery::NAMES {
        let mut run = Watched::new(
            flat("......", &format!(r#"settings: {{"scenery": "{world}"}}"#)),
            &Saves::scratch(),
        );
        let tune = run.view.music(run.game()).unwrap().tune;
        assert!(tune.frames >= 90 * 44_100 && tunes.insert(tune.asset.path), "{world}");
        let paths: BTreeSet<&str> = run.canvas().atlases().map(|(atlas, _)| atlas.asset.path).collect();
        let own = Vec::from_iter(paths.into_iter().filter(|path| path.starts_with("platformer-")));
        assert!(own.len() == 2 && own.contains(&&format!("platformer-{world}/art/atlas.png")[..]), "{own:?}");
    }
}

#[test]
fn the_backdrop_changes_on_a_climb_unless_motion_is_reduced() {
    let session = flat("......", "");
    let scenery = Scenery::of(session.level());
    for reduced_motion in [false, true] {
        let [low, high] = [3_280.0, 0.0].map(|top| {
            let canvas = drawn(|canvas| {
                canvas.reduced_motion = reduced_motion;
                scenery.draw_backdrop(
                    session.level(),
                    (Rect::new(0.0, top, 1_280.0, 720.0), &[FIELD]),
                    4_000.0,
                    0.0,
                    canvas,
                );
            });
            (corners(&canvas), canvas.new_static_layer.unwrap().quads[0].tint)
        });
        assert_eq!([low.0 == high.0, low.1 == high.1], [reduced_motion; 2], "the layers, and the sky");
    }
}

#[test]
fn what_lies_in_a_false_wall_shows_only_from_inside() {
    let mut run = Watched::new(flat("..???????$??....", ""), &Saves::scratch());
    assert_eq!(count(run.canvas(), &[art::GOLDEN_CARROT]), 0);
    (0..50).for_each(|_| run.tick(RIGHT));
    assert_eq!(count(run.canvas(), &[art::GOLDEN_CARROT]), 1);
}

#[test]
fn each_way_of_moving_has_frames_of_its_own() {
    let piece = |kind: &str, rest: &str| format!(r#"pieces: [(kind: "{kind}", {rest})]"#);
    let scenes: [([&str; 3], String, &[Sprite]); 8] = [
        (["S~~~~~~~~~~G", "#~~~~~~~~~~#", "############"], String::new(), &art::RABBIT_SWIM),
        (["S.%%%%%%%%.G", "############", "############"], String::new(), &art::RABBIT_DIG),
        (["S.O........G", "############", "############"], String::new(), &art::RABBIT_CURL),
        (["S..M.......G", "#..M########", "#..M########"], String::new(), &art::RABBIT_CLING),
        (["S..........G", "IIIIIIIIIIII", "############"], String::new(), &art::RABBIT_SKATE),
        (["Sd.........G", "##.........#", "##.........#"], String::new(), &art::RABBIT_GLIDE),
        (
            ["S..........G", "############", "############"],
            piece("cannon", "at: (140, 24)"),
            &[art::RABBIT_PEEK],
        ),
        (
            ["S..........G", "##.........#", "############"],
            piece("zip_line", "at: (90, 4), points: [(300, 20)]"),
            &art::RABBIT_HANG,
        ),
    ];
    for (grid, more, frames) in scenes {
        let mut run = Watched::new(session_with(&grid, &more), &Saves::scratch());
        let is_shown = (0..15).any(|_| {
            (0..4).for_each(|_| run.tick(Input::hold(Buttons::RIGHT | Buttons::PRIMARY)));
            count(run.canvas(), frames) > 0
        });
        assert!(is_shown, "{grid:?} {more}");
    }
}

#[test]
fn a_chaser_is_warned_of_until_it_shows_and_tightens_the_tune_as_it_nears() {
    let chaser = r#"pieces: [(kind: "chaser", at: (-500, 24), points: [(2000, 0)])]"#;
    let mut run = Watched::new(flat(&".".repeat(40), chaser), &Saves::scratch());
    let figure = run.view.scenery.world.chaser.figure;
    let state = |run: &Watched| {
        let scene = Scene::at_rest(&run.session);
        let view = run.view.camera.view(run.game(), 1.0);
        let canvas = drawn(|canvas| {
            canvas.shifted(-view.min, |canvas| {
                chasers::draw(run.game(), run.view.scenery.world.chaser, view, &scene, canvas)
            })
        });
        (
            [count(&canvas, &[art::WARNING]), count(&canvas, &figure)],
            run.view.music(run.game()).unwrap().tension,
        )
    };
    let (far, calm) = state(&run);
    while !run.session.is_over() {
        run.tick(Input::IDLE);
    }
    let (near, tense) = state(&run);
    assert!([far, near] == [[1, 0], [0, 1]] && calm < 0.2 && tense > 0.9, "{far:?} {near:?} {calm} {tense}");
}
