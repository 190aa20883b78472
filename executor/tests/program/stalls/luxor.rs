use fairground_rules::Status;

use crate::game_window::{GameWindow, wait_for};

/// With a seed of 1 its four spheres are alike. They come to rest near x = 560 and creep on for minutes.
const ONE_MATCH: &str = r#"(format: 1, game: "luxor", name: "One match",
    settings: {"spheres": 4, "colors": 2, "clumping": 0.9, "speed": 5, "roll_in": 0},
    tracks: [(points: [(440, 500), (1200, 500)])])"#;

/// Clicks at a place in the window until the run ends, and requires that the recording shows a win.
fn shoot_to_a_win(window: &mut GameWindow, x: u32) {
    let recording = wait_for("the run to end", || {
        window.click(x, 200);
        window.recording()
    });
    window.quit();
    let outcome = recording.outcome();
    assert!(outcome.status == Status::Won && outcome.score >= 250, "{outcome}");
    assert_eq!(window.user.run(&["replay", "run.replay"]).out, format!("{outcome}\n"));
    assert!(recording.to_string().contains(",(540,0),"), "the shooter stood beneath the mouse");
}

#[test]
fn shooting_with_the_mouse_scores_and_the_recording_shows_it() {
    let mut window = GameWindow::new();
    window.user.write("level.ron", ONE_MATCH);
    window.play("level.ron");
    shoot_to_a_win(&mut window, 540);

    let mut left: Vec<_> =
        std::fs::read_dir(window.user.folder()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    left.sort();
    assert_eq!(left, ["level.ron", "run.replay"]);
}

#[test]
fn clicks_land_true_in_a_window_of_another_size_and_shape() {
    let mut window = GameWindow::new();
    window.user.write("level.ron", ONE_MATCH);
    window.open(&["play", "level.ron", "--seed", "1", "--record", "run.replay"]);
    // The field is now half its size, with 200 px to spare on each side.
    window.xdotool("windowsize --sync %window 1040 360");
    // The curtains repeat every 80 px at this size, so only they look the same a whole repeat apart.
    wait_for("the curtains", || {
        let [near, far] = ["80x360+100+0", "80x360+900+0"].map(|part| window.picture(Some(part)));
        (!near.is_empty() && near.iter().zip(&far).all(|(near, far)| near.abs_diff(*far) < 4)).then_some(())
    });
    window.click(200 + 250, 278);
    shoot_to_a_win(&mut window, 200 + 270);
}
