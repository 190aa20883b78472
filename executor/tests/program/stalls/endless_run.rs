use fairground_rules::{
    Status,
    games::endless_run::{DeathCause, EndlessRun},
};

use crate::game_window::{GameWindow, wait_for};

/// Shurikens fall in a stream down the right side and nowhere else, so the run lasts until he goes there.
const STREAM: &str = r#"(format: 1, game: "endless-run", name: "Stream",
    settings: {"rocks": 0, "from_seconds": 3600, "target_score": 10},
    pieces: [(kind: "single", at: (1250, 0), settings: {"spread": 0, "interval_seconds": 0.2})])"#;

#[test]
fn jumping_and_running_into_a_shuriken_ends_the_run() {
    let mut window = GameWindow::new();
    window.user.write("level.ron", STREAM);
    window.play("level.ron");
    let recording = wait_for("the run to end", || {
        window.xdotool("key Up keydown Right sleep 0.3 keyup Right");
        window.recording()
    });
    window.quit();

    let (mut run, mut has_jumped) = (recording.start(), false);
    while let Some(input) = recording.next_input(&run) {
        run.tick(input);
        has_jumped |= run.game::<EndlessRun>().unwrap().state.ninja.air_ticks > 0;
    }
    let state = &run.game::<EndlessRun>().unwrap().state;
    assert_eq!((run.status(), state.mode.death_cause), (Status::Lost, Some(DeathCause::Shuriken)));
    assert!(has_jumped && state.ninja.x() > 1200.0);
}
