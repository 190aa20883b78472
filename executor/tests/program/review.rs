//! `review`, and the review in the editor's window.

use fairground_platform::desktop::Disk;
use fairground_rules::solver::review::Medal;
use fairground_storage::levels;

use crate::{
    User,
    editor::wait_until_editing,
    game_window::{GameWindow, wait_for},
};

const PIT: [&str; 7] = [
    "............",
    "S..........G",
    "####..######",
    "####..######",
    "####..######",
    "####..######",
    "############",
];

fn meadow(settings: &str, grid: &[&str]) -> String {
    format!(r#"(format: 1, game: "platformer", name: "Meadow", settings: {{{settings}}}, grid: {grid:?})"#)
}

/// The exit status, and the first word of each line that is not a detail.
fn review(user: &User, names: &[&str]) -> (i32, String) {
    let result = user.run(&[&["review"], names].concat());
    let words = result.out.lines().filter_map(|line| line.split(' ').next()).filter(|word| !word.is_empty());
    (result.status.unwrap(), Vec::from_iter(words).join(" "))
}

#[test]
fn only_a_beatable_level_with_no_trap_and_no_unfair_medal_passes() {
    let user = User::new();
    let roofed = ["############", "Sccc......#G", "############"];
    for (source, status, words) in [
        (meadow("", &["S.c.G", "#####"]), 0, "beatable difficulty"),
        (meadow("", &PIT), 1, "beatable difficulty trap"),
        (meadow(r#""three_star_score": 90000"#, &["S.c.G", "#####"]), 1, "beatable difficulty medal"),
        (
            meadow(r#""two_star_score": 2, "three_star_score": 1"#, &["S.c.G", "#####"]),
            1,
            "beatable difficulty medal",
        ),
        (meadow(r#""target_score": 1"#, &roofed), 0, "beatable difficulty unreached"),
        (meadow("", &roofed), 1, "unbeatable difficulty"),
    ] {
        user.write("level.ron", &source);
        assert_eq!(review(&user, &["level.ron"]), (status, words.to_owned()), "{source}");
    }
}

#[test]
fn every_level_of_a_pack_or_a_list_is_reviewed_and_named_though_one_cannot_be_read() {
    let user = User::new();
    user.write("pit.ron", meadow("", &PIT));
    assert_eq!(user.run(&["pack", "snake/four-beds", "pit.ron", "--out", "a.fairpack"]).status, Some(0));
    let result = user.run(&["review", "missing.ron", "a.fairpack"]);
    assert!(result.status == Some(1) && result.err.contains("missing.ron"), "{result:?}");
    let labels: Vec<&str> = result.out.lines().filter_map(|line| Some(line.split_once('\t')?.1)).collect();
    assert_eq!(labels, ["a.fairpack, level 1, Four Beds", "a.fairpack, level 2, Meadow"]);
}

#[test]
fn a_review_that_runs_out_of_time_does_not_pass() {
    let result = User::new().run(&["review", "luxor/first-steps", "--seconds", "0"]);
    assert!(result.status == Some(1) && result.err.contains("--seconds"), "{result:?}");
}

#[test]
fn one_press_on_the_review_page_gives_a_level_fair_medals() {
    const REVIEW_TAB: (u32, u32) = (1236, 84);
    const SET_FAIR_MEDALS: (u32, u32) = (1140, 290);
    let mut window = GameWindow::new();
    window.user.write("mine.ron", meadow(r#""three_star_score": 90000"#, &["S.c.G", "#####"]));
    window.open(&["edit", "mine.ron"]);
    wait_until_editing(&window, true);
    window.click(REVIEW_TAB.0, REVIEW_TAB.1);
    let file = window.user.folder().join("mine.ron");
    wait_for("a gold that can be had", || {
        window.click(SET_FAIR_MEDALS.0, SET_FAIR_MEDALS.1);
        window.press("ctrl+s");
        Medal::Gold.score_in(&levels::read(&Disk::default(), &file).ok()?).filter(|&gold| gold < 90_000)
    });
    window.quit();
    assert_eq!(review(&window.user, &["mine.ron"]).0, 0);
}
