//! The level editor in a real window, worked with the mouse.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use fairground_platform::desktop::Disk;
use fairground_rules::Level;
use fairground_storage::levels;

use crate::{
    User,
    game_window::{GameWindow, wait_for},
};

/// A place on the Play button, which is green only while the editor is shown.
const PLAY_BUTTON: (u32, u32) = (1140, 29);

/// Drags with the left button through some places in the window.
pub fn drag(window: &GameWindow, places: &[(u32, u32)]) {
    let moves: Vec<String> =
        places.iter().map(|(x, y)| format!("mousemove --window %window {x} {y}")).collect();
    window.xdotool(&format!("{} mousedown 1 {} mouseup 1", moves[0], moves[1..].join(" ")));
}

fn wait_for_green(window: &GameWindow, (x, y): (u32, u32), is_green: bool) {
    wait_for("a sign to change its colour", || {
        let [red, green, blue] = window.color_at(x, y);
        ((green > 150 && red < 140 && blue < 140) == is_green).then_some(())
    });
}

pub fn wait_until_editing(window: &GameWindow, is_editing: bool) {
    wait_for_green(window, PLAY_BUTTON, is_editing);
}

/// The level files in a folder of the player's.
pub fn files_in(window: &GameWindow, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(window.user.home().join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
}

/// Builds a level from nothing, plays it, saves it, and opens it again to change its name. Gives what was built.
fn make(game: &str, build: impl FnOnce(&GameWindow)) -> Level {
    let mut window = GameWindow::new();
    window.open(&["edit", game]);
    wait_until_editing(&window, true);
    build(&window);
    window.press("Tab");
    wait_until_editing(&window, false);
    window.press("Tab ctrl+s");
    let file = wait_for("the saved level", || files_in(&window, &format!("levels/{game}")).pop());
    window.quit();
    let built = levels::read(&Disk::default(), &file).unwrap();
    assert_eq!(fairground_rules::registry::problems(&built).0, []);
    assert!(files_in(&window, "unsaved").is_empty() && !window.user.home().join("profile.ron").exists());

    window.open(&["edit", file.to_str().unwrap()]);
    wait_until_editing(&window, true);
    window.click(150, 29);
    window.press("M i n e Return ctrl+s");
    let reopened = wait_for("the new name", || {
        levels::read(&Disk::default(), &file).ok().filter(|level| level.name == "Mine")
    });
    window.quit();
    assert_eq!(Level { name: built.name.clone(), ..reopened }, built);
    built
}

#[test]
fn a_luxor_track_is_drawn_freehand_given_a_tunnel_played_saved_and_reopened() {
    let wave = |x: u32| (x, (278.0 + 110.0 * (x as f32 / 90.0).sin()) as u32);
    let level = make("luxor", |window| {
        drag(window, &(120..900).step_by(12).map(wave).collect::<Vec<(u32, u32)>>());
        window.press("2");
        drag(window, &[440, 470, 500, 530].map(wave));
    });
    let [track] = &level.tracks[..] else { panic!("{level}") };
    assert!(
        (6..20).contains(&track.points.len()) && track.spans.len() == 1 && track.spans[0].kind == "tunnel",
        "{level}"
    );
}

#[test]
fn a_platformer_map_is_painted_played_saved_and_reopened() {
    let level = make("platformer", |window| {
        drag(window, &[(300, 378), (400, 378)]);
        window.press("5");
        drag(window, &[(300, 353), (400, 353)]);
        window.press("1 u");
        drag(window, &[(600, 378), (650, 428)]);
    });
    let rows = level.grid.join("\n");
    assert!(
        rows.contains(".ccccc.") && rows.contains(".#####.") && rows.matches(".###.").count() == 3,
        "{rows}"
    );
}

#[test]
fn a_bounce_arena_is_laid_out_played_saved_and_reopened() {
    let level = make("bounce", |window| {
        drag(window, &[(200, 198), (420, 198)]);
        window.click(210, 683);
        window.click(700, 278);
        window.click(850, 338);
        window.click(280, 683);
        window.click(300, 318);
    });
    let count = |kind: &str| level.pieces.iter().filter(|piece| piece.kind == kind).count();
    assert_eq!([count("balloon"), count("wall"), count("bumper")], [6, 1, 1], "{level}");
}

#[test]
fn the_ghost_and_the_verdict_follow_a_stroke_and_play_goes_on_from_the_timeline() {
    // Places on the shapes of the ghost's ending and of the verdict, which are green for a win.
    const ENDING: (u32, u32) = (773, 621);
    const VERDICT: (u32, u32) = (1076, 563);
    let mut window = GameWindow::new();
    let grid = ["..........", "S........G", "##########"];
    window
        .user
        .write("mine.ron", format!(r#"(format: 1, game: "platformer", name: "Mine", grid: {grid:?})"#));
    window.open(&["edit", "mine.ron"]);
    wait_for_green(&window, VERDICT, true);
    window.press("Tab");
    wait_until_editing(&window, false);
    window.xdotool("keydown Right");
    wait_for_green(&window, ENDING, true);
    window.xdotool("keyup Right");

    window.xdotool("mousemove --window %window 556 281 mousedown 1 mousemove --window %window 556 329");
    wait_for_green(&window, ENDING, false);
    wait_for_green(&window, VERDICT, false);
    window.xdotool("mouseup 1");
    window.press("ctrl+z");
    wait_for_green(&window, ENDING, true);

    window.click(400, 626);
    window.press("Return");
    wait_until_editing(&window, false);
    window.quit();
}

#[test]
fn work_is_offered_back_after_the_game_is_killed_in_mid_stroke() {
    let mut window = GameWindow::new();
    let empty = ".".repeat(20);
    let source = format!(
        r#"(format: 1, game: "snake", name: "Mine", grid: ["S{}", {empty:?}, {empty:?}])"#,
        &empty[1..]
    );
    window.user.write("mine.ron", &source);
    let game = window.command(&["edit", "mine.ron"]).spawn().unwrap();
    let process = game.id().to_string();
    window.attach(game);
    wait_until_editing(&window, true);
    window.xdotool("mousemove --window %window 300 329 mousedown 1 mousemove --window %window 700 329");
    let has_wall = |level: &Level| level.grid[1].contains("#########");
    let kept = wait_for("the unsaved work", || {
        levels::read(&Disk::default(), &files_in(&window, "unsaved").pop()?).ok().filter(has_wall)
    });
    assert!(Command::new("kill").args(["-KILL", &process]).stderr(Stdio::null()).status().unwrap().success());
    window.xdotool("mouseup 1");
    wait_for("the window to go", || window.xdotool("search --name ^Fairground$").is_empty().then_some(()));
    let file = window.user.folder().join("mine.ron");
    assert_eq!(fs::read_to_string(&file).unwrap(), source);

    window.open(&["edit", "./mine.ron"]);
    window.press("Return ctrl+s");
    wait_for("the recovered work", || {
        levels::read(&Disk::default(), &file).ok().filter(|level| *level == kept)
    });
    window.quit();
    assert!(files_in(&window, "unsaved").is_empty());
}

#[test]
fn a_level_that_cannot_be_opened_is_named_before_any_window_opens() {
    let user = User::new();
    user.write("broken.ron", "(format: 1,\ngame: )");
    user.write("other.ron", r#"(format: 1, game: "pinball", name: "")"#);
    for (name, words) in
        [("broken.ron", "broken.ron: line 2"), ("other.ron", "no game `pinball`"), ("luxr", "`luxor`")]
    {
        let result = user.run(&["edit", name]);
        assert!(result.status == Some(1) && result.err.contains(words), "{result:?}");
    }
}
