use std::{fs, path::Path};

use fairground_rules::Status;

use crate::game_window::{GameWindow, wait_for};

const PASSWORD: &str = "swordfish77";
const WRONG: &str = "barracuda";
const ONE_QUESTION: &str = r#"(format: 1, game: "quiz", name: "One",
    questions: [(text: "Which is longer?", answers: ["This one", "This"])])"#;

/// Opens the game, gets past the splash, and enters each line.
fn open_and_enter(window: &mut GameWindow, lines: &[&str]) {
    window.open(&["play", "level.ron", "--seed", "1", "--record", "run.replay"]);
    // If the splash has ended by itself, this sends an empty name, which is harmless.
    window.press("Return");
    enter(window, lines);
}

fn enter(window: &GameWindow, lines: &[&str]) {
    for line in lines {
        window.xdotool(&format!("type {line}"));
        window.press("Return");
    }
}

fn accounts(window: &GameWindow) -> String {
    fs::read_to_string(window.user.home().join("quiz-accounts.ron")).unwrap_or_default()
}

/// Waits for the red banner of the game-over card.
fn wait_for_lock(window: &GameWindow) {
    wait_for("the game-over screen", || {
        let [red, green, blue] = window.color_at(640, 165);
        (red > 190 && green < 90 && blue < 90).then_some(())
    });
}

/// Moves the end of the one lock in the accounts to so many milliseconds after 1970.
fn end_lock_at(window: &GameWindow, moment: u64) {
    let accounts = accounts(window);
    let (before, after) = accounts.split_once("locked_until: ").unwrap();
    let edited = format!("{before}locked_until: {moment}{}", after.trim_start_matches(char::is_numeric));
    fs::write(window.user.home().join("quiz-accounts.ron"), edited).unwrap();
}

fn assert_no_file_holds(folder: &Path, secret: &str) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            assert_no_file_holds(&path, secret);
        } else {
            assert!(
                !String::from_utf8_lossy(&fs::read(&path).unwrap()).contains(secret),
                "{}",
                path.display()
            );
        }
    }
}

#[test]
fn four_wrong_guesses_lock_a_restart_does_not_unlock_and_the_right_password_lets_in() {
    let mut window = GameWindow::new();
    window.user.write("level.ron", ONE_QUESTION);
    open_and_enter(&mut window, &["Ada", PASSWORD, PASSWORD]);
    wait_for("the account", || accounts(&window).contains("$argon2id$").then_some(()));
    window.quit();
    // There is one if the start card had opened by then.
    fs::remove_file(window.user.folder().join("run.replay")).ok();

    open_and_enter(&mut window, &["ada", WRONG, WRONG, WRONG, WRONG]);
    wait_for_lock(&window);
    window.quit();

    // However slowly the game restarts, the minute is not over.
    end_lock_at(&window, u64::MAX);
    open_and_enter(&mut window, &["ADA"]);
    wait_for_lock(&window);
    window.quit();
    assert!(window.recording().is_none() && accounts(&window).contains("wrong_guesses: 4"));

    end_lock_at(&window, 1);
    open_and_enter(&mut window, &["Ada", PASSWORD]);
    let recording = wait_for("the round to end", || {
        window.press("Return");
        window.recording()
    });
    window.quit();
    assert_ne!(recording.outcome().status, Status::Playing);
    assert!(fs::read_to_string(window.user.home().join("profile.ron")).unwrap().contains("@ada"));
    for secret in [PASSWORD, WRONG] {
        assert_no_file_holds(window.user.0.path(), secret);
    }
}
