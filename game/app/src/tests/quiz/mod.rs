//! The quiz's screens, driven by events with no window.

mod accounts;
mod round;
mod sign_in;
mod touch;

use std::path::Path;

use fairground_ui::input::Action;
use glam::Vec2;

use crate::tests::{AppTester, start_screen};

const PASSWORD: &str = "Warm sardines 7";

/// At the splash of a level with one question, whose right answer is the longer.
fn launch(home: &Path, settings: &str) -> AppTester {
    let question = r#"(text: "Which is longer?", answers: ["This one", "This"], explanation: "By a word.")"#;
    let level = format!(
        r#"(format: 1, game: "quiz", name: "One", settings: {{{settings}}}, questions: [{question}])"#
    );
    AppTester::launch(home, start_screen(&level))
}

/// Types each line, and presses Enter after it. An empty first line skips the splash.
fn enter(tester: &mut AppTester, lines: &[&str]) {
    for line in lines {
        tester.type_text(line);
        tester.press(&[Action::Confirm]);
    }
}

/// At the start card, as the new player Ada.
fn sign_up(home: &Path, settings: &str) -> AppTester {
    let mut tester = launch(home, settings);
    enter(&mut tester, &["", "Ada", PASSWORD, PASSWORD]);
    tester
}

fn player(tester: &AppTester) -> Option<&str> {
    tester.app.context.progress.player.as_deref()
}

/// Where every corner of every quad is.
fn picture(tester: &AppTester) -> Vec<Vec2> {
    tester.app.context.ui.canvas.list.vertices().into_iter().map(|vertex| vertex.position).collect()
}

fn assert_moves(tester: &mut AppTester) {
    tester.wait(1.0);
    let before = picture(tester);
    tester.wait(0.2);
    assert_ne!(picture(tester), before);
}
