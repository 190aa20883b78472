//! How a playtest begins and ends.

use fairground_platform::memory::Memory;
use fairground_rules::{Level, Status};
use fairground_ui::{audio::Audio, input::Action};

use super::{Editor, Harness, LevelToEdit, key};
use crate::{App, Launch, context::Screen};

#[test]
fn a_run_that_ends_past_its_target_score_is_called_cleared_and_not_lost() {
    let grid = ["S.c........G", "####......##"];
    for (target, word, status) in [(1, "Cleared, ", Status::Won), (0, "Lost, ", Status::Lost)] {
        let mut harness = Harness::of_file(&format!(
            r#"game: "platformer", settings: {{"target_score": {target}}}, grid: {grid:?}"#
        ));
        harness.run_right(Action::Next, 120);
        assert!(harness.status().starts_with(word), "{}", harness.status());
        assert_eq!(harness.ghost().1.status, status);
    }
}

#[test]
fn a_job_builds_a_large_level_for_its_start_and_its_restart_while_frames_go_on() {
    let mut rows = vec![".".repeat(400); 100];
    rows[0].replace_range(..1, "S");
    let level =
        Level::parse(&format!(r#"(format: 1, game: "snake", name: "Large", grid: {rows:?})"#)).unwrap();
    let mut app = App::new(Launch::new(Memory::default().platform()), Audio::default());
    let context = &mut app.context;
    let mut editor = Editor::new(LevelToEdit::copy_of(&level).unwrap(), context);
    editor.analysis.prover.stop();
    for action in [Action::Next, Action::Restart] {
        context.ui.input.push(key(action));
        for _ in 0..3 {
            context.ui.canvas.clear();
            editor.frame(context);
            assert!(editor.ghost.is_start_pending() && !context.ui.canvas.list.quads.is_empty());
            assert_eq!(editor.playtest.is_some(), action == Action::Restart);
        }
        context.platform.wait_until_idle();
        editor.frame(context);
        assert!(editor.playtest.is_some() && !editor.ghost.is_start_pending());
    }
}
