//! Every screen, reached and left by keyboard alone.

use std::fs;

use fairground_rules::registry;

use crate::{desk::wait_for, tour::Tour};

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
fn visit_settings(tour: &mut Tour, prefix: &str) {
    let before = tour.screen.clone();
    tour.choose("Settings", &format!("{prefix}settings"));
    tour.choose("Controls", &format!("{prefix}controls"));
    tour.go("Escape", &format!("{prefix}settings"));
    tour.go("Escape", &before);
}

fn play_to_the_end(tour: &mut Tour, game: &str, keys: &str) {
    let ending = format!("{game}/ending");
    wait_for(&ending, || {
        tour.tap(keys);
        tour.pass(120);
        (tour.screen == ending).then_some(())
    });
}

fn start_short_level(tour: &mut Tour, (game, contents, _): (&str, &str, &str)) {
    tour.user.write("short.ron", format!(r#"(format: 1, game: "{game}", name: "Short", {contents})"#));
    tour.open(&["play", "short.ron", "--seed", "1"]);
    tour.pass_gate(game);
    tour.choose("Start Game", &format!("{game}/play"));
}

#[test]
fn keys_lead_from_the_menu_through_each_game_and_its_editor_and_back() {
    let mut tour = Tour::new();
    tour.open(&[]);
    assert_eq!(tour.screen, "menu");
    visit_settings(&mut tour, "");
    for (place, game) in registry::all().enumerate() {
        let screen = |part: &str| format!("{}/{part}", game.id);
        tour.enter_booth(place);
        tour.go("Return", &screen("start"));
        tour.go("Return", &screen("play"));
        tour.go("Escape", &screen("pause"));
        tour.go("Return", &screen("play"));
        tour.go("Escape", &screen("pause"));
        visit_settings(&mut tour, &screen(""));
        tour.choose("Levels", &screen("levels"));
        tour.choose("New", &screen("editor"));
        tour.go("F1", &screen("help"));
        tour.go("Escape", &screen("editor"));
        tour.go("ctrl+w", "my-levels");
        tour.go("Escape", &screen("levels"));
        tour.go("Escape", "menu");
    }
    tour.choose("Quit", "menu");
    assert!(!tour.is_open());
}

#[test]
fn keys_lead_to_each_ending_and_through_the_viewer() {
    let mut tour = Tour::new();
    for level @ (game, _, keys) in SHORT_LEVELS {
        start_short_level(&mut tour, level);
        play_to_the_end(&mut tour, game, keys);
        tour.choose("Watch this run", &format!("{game}/viewer"));
        tour.go("Escape", &format!("{game}/ending"));
        tour.go("Escape", &format!("{game}/levels"));
    }
    tour.close();
}

#[test]
fn keys_lead_to_show_me_after_three_losses() {
    let (mut tour, level @ (game, _, keys)) = (Tour::new(), SHORT_LEVELS[0]);
    start_short_level(&mut tour, level);
    for _ in 0..2 {
        play_to_the_end(&mut tour, game, keys);
        tour.choose("Restart", "luxor/play");
    }
    play_to_the_end(&mut tour, game, keys);
    tour.find("Show me");
    tour.press("Return");
    // One tick, so that even the quickest search has not yet led on to the viewer.
    tour.await_screen("luxor/show-me");
    tour.go("Escape", "luxor/ending");
    tour.close();
}

#[test]
fn keys_lead_through_the_gate_to_its_lock() {
    let mut tour = Tour::new();
    tour.open(&["play", "quiz"]);
    tour.pass_gate("quiz");
    assert_eq!(tour.screen, "quiz/start");
    tour.open(&["play", "quiz"]);
    tour.go("Return", "quiz/sign-in");
    for line in ["A d a Return", "n o Return", "n o Return", "n o Return"] {
        tour.go(line, "quiz/sign-in");
    }
    tour.go("n o Return", "quiz/locked");
    tour.choose("Menu", "menu");
    tour.close();
}

#[test]
fn keys_lead_through_each_dialog_of_the_editor_and_each_view_of_my_levels() {
    const EDITOR: &str = "word-scramble/editor";
    let mut tour = Tour::new();
    let folder = tour.user.folder().join("drafts");
    fs::create_dir(&folder).unwrap();
    tour.user.write("drafts/mine.ron", r#"(format: 1, game: "word-scramble", name: "Mine", words: ["one"])"#);
    tour.open(&["edit", "drafts/mine.ron"]);
    tour.go("t w o Return Escape", EDITOR);
    tour.tap("Tab");
    tour.await_screen("word-scramble/test");
    tour.go("Tab", EDITOR);
    tour.go("ctrl+w", "word-scramble/save-first");
    tour.choose("Keep editing", EDITOR);

    tour.open(&["edit", "drafts/mine.ron"]);
    assert_eq!(tour.screen, "word-scramble/unsaved-work");
    tour.choose("Bring back", EDITOR);
    tour.user.write("drafts/mine.ron", "changed");
    tour.go("ctrl+s", "word-scramble/changed-elsewhere");
    fs::remove_dir_all(&folder).unwrap();
    tour.user.write("drafts", "no longer a folder");
    tour.choose("Overwrite", "word-scramble/not-saved");
    tour.choose("Save a copy", EDITOR);
    tour.go("ctrl+e ctrl+w", "my-levels");

    // A level's picture is followed by Edit, Play, Rename, Duplicate, Copy code and Delete.
    tour.go("Tab Tab Tab Tab Return", "rename");
    tour.go("Return", "my-levels");
    tour.go("Tab Tab Tab Tab Tab Tab Tab Return", "my-levels");
    tour.choose("Deleted", "deleted-levels");
    tour.go("Escape", "my-levels");
    tour.go("Escape", "word-scramble/levels");
    tour.go("Escape", "menu");
    tour.choose("Make", "new-level");
    tour.tap("ctrl+v");
    tour.await_screen("import-report");
    tour.choose("Play", "word-scramble/start");
    tour.close();
}
