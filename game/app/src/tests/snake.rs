//! Snake's screens, with no window: the menu, the readouts and the freeze.

use fairground_rules::{
    Replay, Status, TICK_SECONDS,
    games::snake::{Cell, DifficultyParams, Phase, Snake},
};
use fairground_ui::{
    draw::{Canvas, Color},
    input::{
        Action::{Back, Confirm, Down, Left, Primary, Restart, Right, Up},
        Event,
    },
};
use fairground_views::stalls::snake::pixel_font;
use glam::Vec2;
use tempfile::{TempDir, tempdir};

use crate::tests::{AppTester, start_screen};

/// Two apples, and then a wall with more apples round the corner.
const CORNER: [&str; 2] = ["..S..#", "####.."];
const FULL_OF_APPLES: &str = r#""apples": 9, "apples_at_once": 9, "ready_seconds": 0"#;
const OPEN: [&str; 5] = ["............", "............", "..S.........", "............", "............"];

/// Someone who has just pressed Start Game.
fn begin(settings: &str, grid: &[&str]) -> (AppTester, TempDir) {
    let home = tempdir().unwrap();
    let source =
        format!(r#"(format: 1, game: "snake", name: "Test", settings: {{{settings}}}, grid: {grid:?})"#);
    let mut tester = AppTester::launch(home.path(), start_screen(&source));
    tester.press(&[Confirm]);
    (tester, home)
}

/// Every vertex of the frame.
fn picture(tester: &AppTester) -> Vec<(Vec2, Vec2, Color)> {
    let vertices = tester.app.context.ui.canvas.list.vertices().into_iter();
    vertices.map(|vertex| (vertex.position, vertex.texture_position, vertex.tint)).collect()
}

/// The frame's letters of the pixel font, in the order in which they are drawn.
fn pixel_text(tester: &AppTester) -> String {
    let mut font = Canvas::default();
    let letters: Vec<char> = ('0'..=':').chain('A'..='Z').chain(['/']).collect();
    letters.iter().for_each(|&letter| pixel_font::sprite(letter).unwrap().at(Vec2::ONE).draw(&mut font));
    let corners = |canvas: &Canvas| -> Vec<[Vec2; 2]> {
        canvas
            .list
            .vertices()
            .chunks(4)
            .map(|quad| [quad[0].texture_position, quad[2].texture_position])
            .collect()
    };
    let known = corners(&font);
    let drawn = corners(&tester.app.context.ui.canvas).into_iter();
    drawn.filter_map(|quad| Some(letters[known.iter().position(|&letter| letter == quad)?])).collect()
}

fn at_the_end<T>(replay: &Replay, read: impl Fn(&Snake) -> T) -> T {
    read(replay.run().game().unwrap())
}

/// Stops on the first frame that says that the game is over.
fn crash() -> (AppTester, TempDir) {
    let (mut tester, home) = begin(FULL_OF_APPLES, &CORNER);
    let has_crashed = (0..600).any(|_| {
        tester.wait(TICK_SECONDS);
        pixel_text(&tester).contains("GAMEOVER")
    });
    assert!(has_crashed);
    (tester, home)
}

#[test]
fn the_score_and_a_timer_are_shown_in_the_pixel_font() {
    let (mut tester, _home) = begin(&format!(r#"{FULL_OF_APPLES}, "speed": 1"#), &CORNER);
    tester.wait(1.7);
    assert_eq!(pixel_text(&tester), "2/9SCORE20TIME0:01");
}

#[test]
fn death_freezes_game_over_and_the_score_for_two_seconds_and_then_a_game_started_alone_quits() {
    let (mut tester, _home) = crash();
    assert!(pixel_text(&tester).ends_with("SCORE20TIME0:00GAMEOVERSCORE20"));
    let frozen = picture(&tester);
    for _ in 0..119 {
        tester.wait(TICK_SECONDS);
        assert!(picture(&tester) == frozen && !tester.app.has_quit());
    }
    tester.wait(2.0 * TICK_SECONDS);
    assert!(tester.app.has_quit());
}

#[test]
fn after_the_freeze_a_game_started_from_the_menu_goes_back_to_it() {
    let (mut tester, _home) = crash();
    tester.app.context.navigation.has_seen_menu = true;
    tester.wait(1.9);
    assert!(tester.app.is_in_motion());
    tester.wait(0.2);
    assert!(!tester.app.has_quit() && !tester.app.is_in_motion());
    assert_eq!(pixel_text(&tester), "");
}

#[test]
fn only_quitting_works_during_the_freeze() {
    let (mut tester, _home) = crash();
    let frozen = picture(&tester);
    tester.press(&[Back, Confirm, Primary, Restart, Up]);
    tester.type_text("r");
    tester.click(1245.0, 20.0);
    tester.send(&[Event::FocusLost]);
    assert!(picture(&tester) == frozen);
    let outcome = tester.quit().outcome();
    assert_eq!((outcome.status, outcome.score), (Status::Lost, 20));
}

#[test]
fn the_difficulty_buttons_go_once_one_is_pressed_and_the_replay_holds_the_choice() {
    let (mut tester, _home) = begin("", &OPEN);
    tester.wait(3.0);
    assert!(pixel_text(&tester).contains("SPEED"));
    tester.click(570.0, 420.0);
    assert!(!pixel_text(&tester).contains("SPEED"));
    tester.click(570.0, 265.0);
    assert_eq!(at_the_end(&tester.quit(), |game| game.state.params.goal), Some(50));
}

#[test]
fn keys_alone_set_the_speed_of_infinite_which_stops_at_its_limit() {
    for (presses, speed) in [(3, 11.0), (30, 20.0)] {
        let (mut tester, _home) = begin("", &OPEN);
        tester.press(&[Down, Down, Down, Right, Right]);
        tester.press(&vec![Confirm; presses]);
        tester.press(&[Left, Left, Confirm]);
        assert_eq!(
            at_the_end(&tester.quit(), |game| game.state.params),
            DifficultyParams { goal: None, speed }
        );
    }
}

#[test]
fn the_key_that_started_the_game_does_not_choose_a_difficulty_while_it_is_held() {
    let (mut tester, _home) = begin("", &OPEN);
    tester.send(&[Event::KeyDown { action: Some(Confirm), letter: None, is_repeat: true }; 5]);
    assert_eq!(at_the_end(&tester.quit(), |game| game.state.phase), Phase::Choosing);
}

#[test]
fn two_turns_within_one_frame_are_both_taken() {
    let (mut tester, _home) = begin(r#""apples": 9, "speed": 1, "ready_seconds": 0"#, &OPEN);
    let turns = [Up, Left];
    tester.send(&turns.map(|action| Event::KeyDown { action: Some(action), letter: None, is_repeat: false }));
    tester.wait(2.2);
    assert_eq!(at_the_end(&tester.quit(), |game| game.state.body.head().cell), Cell::new(2, 1));
}

#[test]
fn a_frame_of_the_largest_board_draws_no_more_than_one_of_a_small_board() {
    let quads = |side: usize| {
        let mut rows: Vec<String> = vec![".#".repeat(side / 2); side];
        rows[0] = format!("..S{}", ".".repeat(side - 3));
        let (tester, _home) = begin(r#""apples": 9"#, &Vec::from_iter(rows.iter().map(String::as_str)));
        picture(&tester).len() / 4
    };
    assert!(quads(1_024) < quads(64) * 11 / 10);
}
