use std::time::{Duration, Instant};

use fairground_rules::{
    Status,
    games::snake::{Cell, Snake},
};

use crate::game_window::{GameWindow, wait_for};

/// The snake waits at the difficulty menu. Left alone after that, it eats two apples and meets the wall.
const CORNER: &str = r#"(format: 1, game: "snake", name: "Corner",
    settings: {"apples_at_once": 9, "ready_seconds": 0}, grid: ["..S..#", "....##"])"#;

#[test]
fn a_death_freezes_the_picture_against_every_key_and_then_closes_the_window() {
    let mut window = GameWindow::new();
    window.user.write("level.ron", CORNER);
    window.play("level.ron");
    let before_death = Instant::now();
    window.press("Return");
    let outcome = wait_for("the snake to die", || window.recording()).outcome();
    assert_eq!((outcome.status, outcome.score), (Status::Lost, 20));

    // On a slow machine the window may close at any point of this, and then the screen is black.
    let mut pictures: Vec<Vec<u8>> = Vec::new();
    for key in ["Escape", "r", "Return", "Up"] {
        window.press(key);
        pictures.push(window.screenshot());
    }
    window.wait_for_exit();
    assert!(before_death.elapsed() >= Duration::from_secs(2));
    assert_eq!(window.recording().unwrap().outcome(), outcome, "no key began another run");

    // The recording is written just before the frame of the crash is shown, so one picture may be older.
    pictures.retain(|picture| picture.iter().any(|&channel| channel > 0));
    pictures.dedup();
    assert!(pictures.len() <= 2, "{} different pictures", pictures.len());
}

#[test]
fn the_mouse_chooses_a_difficulty_and_leads_the_snake() {
    let mut window = GameWindow::new();
    // A wall is ahead, and two apples below the head win Hard.
    window.user.write(
        "level.ron",
        r#"(format: 1, game: "snake", name: "Down", grid: ["..S#", "....", "...."],
            settings: {"hard_apples": 2, "apples_at_once": 9, "ready_seconds": 5})"#,
    );
    window.play("level.ron");
    // The Hard button, and then a place below the board.
    window.click(570, 420);
    let mut x: u32 = 670;
    let recording = wait_for("the run to end", || {
        x ^= 1;
        window.xdotool(&format!("mousemove --window %window {x} 700"));
        window.recording()
    });
    window.quit();
    let session = recording.run();
    assert_eq!(session.status(), Status::Won);
    assert_eq!(session.game::<Snake>().unwrap().state.body.head().cell, Cell::new(2, 2));
}
