use fairground_rules::Status;

use crate::game_window::{GameWindow, wait_for};

/// The step cannot be passed without a jump, and the low roof keeps a jump from missing the carrot or the goal.
const ONE_STEP: &str = r#"(format: 1, game: "platformer", name: "One step", grid: [
    "......######",
    ".......c...G",
    "S...########",
    "====########",
])"#;

#[test]
fn running_and_jumping_with_the_keys_wins_and_the_recording_shows_it() {
    let mut window = GameWindow::new();
    window.user.write("level.ron", ONE_STEP);
    window.play("level.ron");
    window.xdotool("keydown Right");
    let recording = wait_for("the run to end", || {
        window.press("Up");
        window.recording()
    });
    window.xdotool("keyup Right");
    window.quit();
    let outcome = recording.outcome();
    assert_eq!((outcome.status, outcome.score), (Status::Won, 850));
    assert_eq!(window.user.run(&["replay", "run.replay"]).out, format!("{outcome}\n"));
}
