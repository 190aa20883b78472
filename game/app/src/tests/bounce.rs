//! Circus Bounce through its screens, with no window.

use fairground_rules::{Status, games::bounce::Bounce};
use fairground_ui::input::{Action, Event};
use glam::Vec2;
use tempfile::tempdir;

use crate::tests::{Visitor, start_screen};

const EMPTY_TENT: &str = r#"(format: 1, game: "bounce", name: "Empty", settings: {"target_score": 1})"#;

#[test]
fn the_ninja_waits_for_start_game_and_then_falls() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), start_screen(EMPTY_TENT));
    visitor.wait(3.0);
    visitor.press(&[Action::Confirm]);
    visitor.send(&[Event::PointerMoved(Vec2::new(200.0, 300.0))]);
    visitor.wait(0.5);
    let run = visitor.quit().run();
    assert!(run.status() == Status::Playing && run.ticks() < 60);
    assert!(run.game::<Bounce>().unwrap().ninja().1.velocity.y > 0.0);
}

#[test]
fn a_held_key_takes_the_trampoline_from_under_him() {
    let home = tempdir().unwrap();
    let mut visitor = Visitor::arrive(home.path(), start_screen(EMPTY_TENT));
    visitor.press(&[Action::Confirm]);
    visitor.send(&[Event::KeyDown { action: Some(Action::Left), letter: None, is_repeat: false }]);
    visitor.wait(4.0);
    let outcome = visitor.quit().outcome();
    assert_eq!((outcome.status, outcome.score), (Status::Lost, 0));
}
