//! The quiz's screens, driven by events with no window.

mod accounts;
mod gate;
mod round;

use std::path::Path;

use fairground_ui::input::Action;
use glam::Vec2;

use crate::tests::{Visitor, start_screen};

const PASSWORD: &str = "Warm sardines 7";

/// At the splash of a level with one question, whose right answer is the longer.
fn arrive(home: &Path, settings: &str) -> Visitor {
    let question = r#"(text: "Which is longer?", answers: ["This one", "This"], explanation: "By a word.")"#;
    let level = format!(
        r#"(format: 1, game: "quiz", name: "One", settings: {{{settings}}}, questions: [{question}])"#
    );
    Visitor::arrive(home, start_screen(&level))
}

/// Types each line, and presses Enter after it. An empty first line skips the splash.
fn enter(visitor: &mut Visitor, lines: &[&str]) {
    for line in lines {
        visitor.type_text(line);
        visitor.press(&[Action::Confirm]);
    }
}

/// At the start card, as the new player Ada.
fn sign_up(home: &Path, settings: &str) -> Visitor {
    let mut visitor = arrive(home, settings);
    enter(&mut visitor, &["", "Ada", PASSWORD, PASSWORD]);
    visitor
}

fn player(visitor: &Visitor) -> Option<&str> {
    visitor.app.context.player.as_deref()
}

/// Where every corner of every quad is.
fn picture(visitor: &Visitor) -> Vec<Vec2> {
    visitor.app.context.ui.canvas.list.vertices.iter().map(|vertex| vertex.position).collect()
}

fn assert_moves(visitor: &mut Visitor) {
    visitor.wait(1.0);
    let before = picture(visitor);
    visitor.wait(0.2);
    assert_ne!(picture(visitor), before);
}
