use fairground_rules::{Status, games::bounce::Bounce};

use crate::game_window::{GameWindow, wait_for};

/// He comes down far to the left of the trampoline, and only a bounce takes him up to the balloon.
const ONE_BOUNCE: &str = r#"(format: 1, game: "bounce", name: "One bounce",
    settings: {"gravity": 100, "launch_speed": 600, "steering": 0, "wobble": 0},
    pieces: [(kind: "start", at: (150, 250)), (kind: "balloon", at: (150, 120))])"#;

/// Plays with `steer` until a run is won, and gives where the trampoline then stood.
fn win(steer: impl Fn(&GameWindow)) -> f32 {
    let mut window = GameWindow::new();
    window.user.write("level.ron", ONE_BOUNCE);
    window.play("level.ron");
    let recording = wait_for("a win", || {
        steer(&window);
        let recording = window.recording()?;
        if recording.outcome().status == Status::Lost {
            // On a busy machine he may be down before the first event arrives. Enter plays again.
            window.press("Return");
        }
        (recording.outcome().status == Status::Won).then_some(recording)
    });
    window.quit();
    assert_eq!(recording.outcome().score, 101);
    recording.run().game::<Bounce>().unwrap().state.trampoline.position.now.x
}

#[test]
fn the_mouse_brings_the_trampoline_under_the_ninja_and_he_pops_the_balloon() {
    let x = win(|window| {
        window.xdotool("mousemove --window %window 180 90 mousemove --window %window 180 100");
    });
    assert_eq!(x, 180.0);
}

#[test]
fn the_left_arrow_does_the_same() {
    let x = win(|window| {
        window.xdotool("keydown Left sleep 0.4 keyup Left");
    });
    assert!(x <= 270.0, "{x}");
}
