//! Every screen, reached and left by keyboard alone.

use std::fs;

use fairground_rules::registry;

use crate::{game_window::wait_for, stepped_game::SteppedGame};

/// A level of each game that soon ends, and the keys to tap until it does.
const SHORT_LEVELS: [(&str, &str, &str); 8] = [
    ("luxor", "tracks: [(points: [(440, 500), (840, 500)])]", "Left"),
    ("platformer", r###"grid: ["S.", "..", "..", "..", "G.", "##"]"###, "Left"),
    ("bounce", r#"pieces: [(kind: "start", at: (640, 150)), (kind: "balloon", at: (640, 300))]"#, "Up"),
    (
        "snake",
        r###"grid: ["..S#", "....", "...."], settings: {"apples": 2, "apples_at_once": 9}"###,
        "Return Down",
    ),
    ("endless-run", r#"settings: {"survive_seconds": 1}"#, "Left"),
    ("falling-sky", r#"settings: {"survive_seconds": 1}"#, "Left"),
    ("word-scramble", r#"words: ["banana"]"#, "b a n"),
    ("quiz", r#"questions: [(text: "Up?", answers: ["Yes", "No"])]"#, "Return"),
];

/// From the menu or a pause card, and back. In a game, each screen's name has a prefix.
fn visit_settings(stepped: &mut SteppedGame, prefix: &str) {
    let before = stepped.screen.clone();
    stepped.choose("Settings", &format!("{prefix}settings"));
    stepped.choose("Controls", &format!("{prefix}controls"));
    stepped.go("Escape", &format!("{prefix}settings"));
    stepped.go("Escape", &before);
}

fn play_to_the_end(stepped: &mut SteppedGame, game: &str, keys: &str) {
    let ending = format!("{game}/ending");
    wait_for(&ending, || {
        stepped.tap(keys);
        stepped.advance(120);
        (stepped.screen == ending).then_some(())
    });
}

fn start_short_level(stepped: &mut SteppedGame, (game, contents, _): (&str, &str, &str)) {
    stepped.user.write("short.ron", format!(r#"(format: 1, game: "{game}", name: "Short", {contents})"#));
    stepped.open(&["play", "short.ron", "--seed", "1"]);
    stepped.sign_in(game);
    stepped.choose("Start Game", &format!("{game}/play"));
}

#[test]
fn keys_lead_from_the_menu_through_each_game_and_its_editor_and_back() {
    let mut stepped = SteppedGame::new();
    stepped.open(&[]);
    assert_eq!(stepped.screen, "menu");
    visit_settings(&mut stepped, "");
    for (place, game) in registry::all().enumerate() {
        let screen = |part: &str| format!("{}/{part}", game.id);
        stepped.open_stall(place);
        stepped.open_focused_level(game.id);
        stepped.go("Return", &screen("play"));
        stepped.go("Escape", &screen("pause"));
        stepped.go("Return", &screen("play"));
        stepped.go("Escape", &screen("pause"));
        visit_settings(&mut stepped, &screen(""));
        stepped.choose("Levels", &screen("levels"));
        stepped.choose("New", &screen("editor"));
        stepped.go("F1", &screen("help"));
        stepped.go("Escape", &screen("editor"));
        stepped.go("ctrl+w", "my-levels");
        stepped.go("Escape", &screen("levels"));
        stepped.go("Escape", "menu");
    }
    stepped.choose("Quit", "menu");
    assert!(!stepped.is_open());
}

#[test]
fn keys_lead_to_each_ending_and_through_the_viewer() {
    let mut stepped = SteppedGame::new();
    for level @ (game, _, keys) in SHORT_LEVELS {
        start_short_level(&mut stepped, level);
        play_to_the_end(&mut stepped, game, keys);
        stepped.choose("Watch this run", &format!("{game}/viewer"));
        stepped.go("Escape", &format!("{game}/ending"));
        stepped.go("Escape", &format!("{game}/levels"));
    }
    stepped.close();
}

#[test]
fn keys_lead_to_show_me_after_three_losses() {
    let (mut stepped, level @ (game, _, keys)) = (SteppedGame::new(), SHORT_LEVELS[0]);
    start_short_level(&mut stepped, level);
    for _ in 0..2 {
        play_to_the_end(&mut stepped, game, keys);
        stepped.choose("Restart", "luxor/play");
    }
    play_to_the_end(&mut stepped, game, keys);
    stepped.find("Show me");
    stepped.press("Return");
    // One tick, so that even the quickest search has not yet led on to the viewer.
    stepped.await_screen("luxor/show-me");
    stepped.go("Escape", "luxor/ending");
    stepped.close();
}

#[test]
fn keys_lead_through_sign_in_to_its_lockout() {
    let mut stepped = SteppedGame::new();
    stepped.open(&["play", "quiz"]);
    stepped.sign_in("quiz");
    assert_eq!(stepped.screen, "quiz/start");
    stepped.open(&["play", "quiz"]);
    stepped.go("Return", "quiz/sign-in");
    for line in ["A d a Return", "n o Return", "n o Return", "n o Return"] {
        stepped.go(line, "quiz/sign-in");
    }
    stepped.go("n o Return", "quiz/locked");
    stepped.choose("Menu", "menu");
    stepped.close();
}

#[test]
fn keys_lead_through_each_dialog_of_the_editor_and_each_view_of_my_levels() {
    const EDITOR: &str = "word-scramble/editor";
    let mut stepped = SteppedGame::new();
    let folder = stepped.user.folder().join("drafts");
    fs::create_dir(&folder).unwrap();
    stepped
        .user
        .write("drafts/mine.ron", r#"(format: 1, game: "word-scramble", name: "Mine", words: ["one"])"#);
    stepped.open(&["edit", "drafts/mine.ron"]);
    stepped.go("t w o Return Escape", EDITOR);
    stepped.tap("Tab");
    stepped.await_screen("word-scramble/test");
    stepped.go("Tab", EDITOR);
    stepped.go("ctrl+w", "word-scramble/save-first");
    stepped.choose("Keep editing", EDITOR);

    stepped.open(&["edit", "drafts/mine.ron"]);
    assert_eq!(stepped.screen, "word-scramble/unsaved-work");
    stepped.choose("Bring back", EDITOR);
    stepped.user.write("drafts/mine.ron", "changed");
    stepped.go("ctrl+s", "word-scramble/changed-elsewhere");
    fs::remove_dir_all(&folder).unwrap();
    stepped.user.write("drafts", "no longer a folder");
    stepped.choose("Overwrite", "word-scramble/not-saved");
    stepped.choose("Save a copy", EDITOR);
    stepped.go("ctrl+e ctrl+w", "my-levels");

    // A level's picture is followed by Edit, Play, Rename, Duplicate, Share, Delete and Download.
    stepped.go("Tab Tab Tab Tab Return", "rename");
    stepped.go("Return", "my-levels");
    stepped.go("Tab Tab Tab Tab Tab Tab Tab Return", "my-levels");
    stepped.choose("Deleted", "deleted-levels");
    stepped.go("Escape", "my-levels");
    stepped.go("Escape", "word-scramble/levels");
    stepped.go("Escape", "menu");
    stepped.choose("Make", "new-level");
    stepped.tap("ctrl+v");
    stepped.await_screen("import-report");
    stepped.choose("Play", "word-scramble/start");
    stepped.close();
}
