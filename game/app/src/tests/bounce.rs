//! Circus Bounce through its screens, with no window.

use fairground_rules::{Status, games::bounce::Bounce};
use fairground_ui::input::{Action, Event};
use glam::Vec2;
use tempfile::tempdir;

use crate::tests::{AppTester, start_screen};

const EMPTY_TENT: &str = r#"(format: 1, game: "bounce", name: "Empty", settings: {"target_score": 1})"#;

#[test]
fn the_ninja_waits_for_start_game_and_then_falls() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(EMPTY_TENT));
    tester.wait(3.0);
    tester.press(&[Action::Confirm]);
    tester.send(&[Event::PointerMoved(Vec2::new(200.0, 300.0))]);
    tester.wait(0.5);
    let run = tester.quit().run();
    assert!(run.status() == Status::Playing && run.ticks() < 60);
    assert!(run.game::<Bounce>().unwrap().ninja().1.velocity.y > 0.0);
}

#[test]
fn a_held_key_takes_the_trampoline_from_under_him() {
    let home = tempdir().unwrap();
    let mut tester = AppTester::launch(home.path(), start_screen(EMPTY_TENT));
    tester.press(&[Action::Confirm]);
    tester.send(&[Event::KeyDown { action: Some(Action::Left), letter: None, is_repeat: false }]);
    tester.wait(4.0);
    let outcome = tester.quit().outcome();
    assert_eq!((outcome.status, outcome.score), (Status::Lost, 0));
}
