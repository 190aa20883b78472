use fairground_rules::{Status, games::falling_sky::FallingSky};

use crate::game_window::{GameWindow, wait_for};

/// One slow cloud comes down right above the ninja. Only hits score.
const OVERHEAD: &str = r#"(format: 1, game: "falling-sky", name: "Overhead", settings: {"spread": 0,
    "fall_speed": 10, "push": 20, "until_seconds": 1, "survive_seconds": 4, "points_a_second": 0, "hit_points": 5,
    "bonus_height": 720})"#;

#[test]
fn space_throws_the_star_at_a_cloud_and_lasting_the_time_wins() {
    let mut window = GameWindow::new();
    window.user.write("level.ron", OVERHEAD);
    window.play("level.ron");
    // On a slow machine a run may pass with no throw in it. Space then presses Restart on the ending card.
    let recording = wait_for("a run with a hit", || {
        window.press("space");
        window.recording().filter(|run| run.outcome().score > 0)
    });
    window.quit();
    let run = recording.run();
    assert_eq!((run.status(), run.ticks()), (Status::Won, 240));
    assert_eq!(run.game::<FallingSky>().unwrap().state.ninja.x(), 640.0);
}
