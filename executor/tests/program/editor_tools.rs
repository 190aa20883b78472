//! The editor's tools for arranging a level, in a real window. Each test goes through several.

use fairground_platform::desktop::Disk;
use fairground_rules::{Level, level::Value};
use fairground_storage::levels;

use crate::{
    editor::{drag, wait_until_editing},
    game_window::{GameWindow, wait_for},
};

const FILE: &str = "mine.ron";
/// The middle of the viewport, where a small level is shown at its own size.
const MIDDLE: (u32, u32) = (532, 329);
const CELL: u32 = 48;
/// The first of the buttons over the viewport.
const CONTEXT_BUTTON: (u32, u32) = (117, 115);

fn edit(fields: &str) -> GameWindow {
    let mut window = GameWindow::new();
    window.user.write(FILE, format!(r#"(format: 1, name: "Mine", {fields})"#));
    open(&mut window);
    window
}

fn open(window: &mut GameWindow) {
    window.open(&["edit", FILE]);
    wait_until_editing(window, true);
}

/// Saves a level that has changed, and gives it.
fn save(window: &GameWindow) -> Level {
    let read = || levels::read(&Disk::default(), &window.user.folder().join(FILE)).ok();
    let before = read();
    window.press("ctrl+s");
    wait_for("the saved level", || read().filter(|level| Some(level) != before.as_ref()))
}

/// The middle of a cell, in a grid of 10 columns and 4 rows.
fn cell(column: u32, row: u32) -> (u32, u32) {
    (MIDDLE.0 - 5 * CELL + column * CELL + CELL / 2, MIDDLE.1 - 2 * CELL + row * CELL + CELL / 2)
}

fn click(window: &GameWindow, (x, y): (u32, u32)) {
    window.click(x, y);
}

#[test]
fn a_maze_is_flipped_turned_mirrored_stamped_in_a_later_run_and_given_grouped_settings() {
    let mut window = edit(r#"game: "snake", grid: [".##.......", ".#........", "..........", "....S....."]"#);
    window.press("v");
    drag(&window, &[cell(1, 0), cell(2, 1)]);
    click(&window, CONTEXT_BUTTON);
    assert_eq!(save(&window).grid[..2], [".##.......", "..#......."]);
    window.press("r");
    assert_eq!(save(&window).grid[..2], ["..#.......", ".##......."]);
    window.press("k s 1 m");
    drag(&window, &[cell(0, 3), cell(1, 3)]);
    assert_eq!(save(&window).grid, [".##.......", "..#.......", "..........", "##..S...##"]);
    window.quit();

    open(&mut window);
    window.press("a");
    // The palette's third group, after the tiles and the decorations.
    window.click(220, 254);
    click(&window, (cell(7, 0).0 + CELL / 2, cell(7, 0).1 + CELL / 2));
    assert_eq!(save(&window).grid[..2], [".##....##.", "..#.....#."]);
    click(&window, CONTEXT_BUTTON);

    // Under the usual three settings are the medals, the size, and the first group.
    window.click(1220, 358);
    window.press("9 0 0 Return");
    window.click(1100, 455);
    window.click(1220, 392);
    window.press("2 Return");
    let settings = save(&window).settings.0;
    assert_eq!(
        [&settings["three_star_score"], &settings["apples_at_once"]],
        [900.0, 2.0].map(Value::Number).each_ref()
    );
    window.quit();
    assert!(!std::fs::read_to_string(window.user.home().join("stamps.ron")).unwrap().contains("snake"));
}

#[test]
fn a_sign_settles_and_is_typed_into_place_an_enemy_gets_its_own_speed_and_the_floor_goes_on() {
    let grid = ["..........", "..........", "S......e.G", "##########"];
    let mut window =
        edit(&format!(r#"game: "platformer", grid: {grid:?}, pieces: [(kind: "sign", at: (120, 48))]"#));
    window.press("v");
    drag(&window, &[cell(2, 0), cell(4, 0)]);
    let above_column = || window.color_at(cell(4, 0).0 - 18, 84);
    wait_for("the ruler's mark", || (above_column() == [0x7a, 0x5a, 0xd0]).then_some(()));
    assert_eq!(save(&window).pieces[0].at, (216.0, 144.0).into());
    window.click(1060, 303);
    window.press("1 0 0 Return Return");
    assert_eq!(save(&window).pieces[0].at, (100.0, 144.0).into());

    click(&window, cell(7, 2));
    window.press("c");
    window.click(1220, 337);
    window.press("7 Return Escape");
    window.click(1100, 132);
    window.press("c o l u m n s Return");
    window.click(1060, 193);
    window.press("1 4 Return Return");
    let level = save(&window);
    assert_eq!(level.grid[2..], ["S........G....", "##############"]);
    assert_eq!(level.pieces[1].settings.0["speed"], Value::Number(7.0));
    window.quit();
}

#[test]
fn the_end_of_a_tunnel_is_dragged_along_its_track() {
    let spans = r#"[(kind: "tunnel", from: 0.25, to: 0.5)]"#;
    let mut window =
        edit(&format!(r#"game: "luxor", tracks: [(points: [(0, 360), (1280, 360)], spans: {spans})]"#));
    window.press("v");
    // The track is 843 pixels long in the window, and the handle is below it.
    drag(&window, &[(MIDDLE.0, MIDDLE.1 + 32), (MIDDLE.0 + 211, MIDDLE.1 + 32)]);
    let span = save(&window).tracks.remove(0).spans.remove(0);
    assert_eq!((span.from, span.to), (0.25, 0.75));
    window.quit();
}

#[test]
fn a_quiz_is_typed_by_keys_alone_and_its_questions_are_put_in_order() {
    let mut window = edit(r#"game: "quiz""#);
    let question = |text: char| format!("{text} Return y Return n Return Return Return");
    window.press(&format!("n {} Return", ['a', 'b', 'c'].map(question).join(" ")));
    let order = |level: Level| {
        assert!(level.questions.iter().all(|question| question.answers == ["y", "n"]), "{level}");
        String::from_iter(level.questions.into_iter().map(|question| question.text))
    };
    assert_eq!(order(save(&window)), "abc");
    drag(&window, &[(34, 168), (34, 256)]);
    assert_eq!(order(save(&window)), "bca");
    window.press("shift+Up");
    assert_eq!(order(save(&window)), "bac");
    window.quit();
}
